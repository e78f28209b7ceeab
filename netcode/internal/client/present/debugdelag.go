package present

import (
	"fmt"
	"slices"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// DelagDump is cg_debugDelag: for a rail shot, it prints where the client and the server each had the target.
// The zero DelagDump is ready for use.
type DelagDump struct{ pending []pendingDump }

// pendingDump is the scene that the client tested a rail shot in, kept until the server's verdict comes.
type pendingDump struct {
	shot  game.Shot
	scene game.Scene
}

// maxDumps is more rail shots than can be fired while a verdict is on its way.
const maxDumps = 8

// Fired takes a predicted shot, and the scene that it was aimed in.
func (dump *DelagDump) Fired(shot *game.Shot, scene *game.Scene) {
	if shot.Weapon != rules.Rail {
		return
	}
	kept := pendingDump{shot: *shot, scene: *scene}
	kept.scene.Players = slices.Clone(scene.Players)
	dump.pending = append(dump.pending[max(0, len(dump.pending)-maxDumps):], kept)
}

// Judged prints five lines for a verdict that has the server's half: two from the client, and three from the server.
// A sixth says what they come to.
func (dump *DelagDump) Judged(v *wire.Verdict, roster *Roster, printf Printf) {
	i := slices.IndexFunc(dump.pending, func(d pendingDump) bool { return d.shot.Command == v.Command })
	if !v.Dumped || i < 0 {
		return
	}
	scene, d := &dump.pending[i].scene, v.Dump
	if seen := scene.Find(d.Target); seen != nil {
		label := "Int"
		if scene.View.From == scene.View.To {
			label = "Ext"
		}
		printSide(printf, label, config.Yellow, config.Cyan, wire.Dump{
			At: scene.View.At, FromTime: scene.FromTime, ToTime: scene.ToTime, Frac: scene.Frac, Pos: seen.Pos, From: seen.From, To: seen.To,
		})
	}
	label := "Rec"
	if !d.Rewound {
		label = "No rec"
	}
	printSide(printf, label, config.Red, config.Green, d)
	printf(config.White, "level.time: %d, est time: %d, level.time delta: %d, est real ping: %d",
		d.LevelTime, d.RealTime, d.LevelTime-d.At, d.RealTime-d.At)
	printVerdict(printf, &dump.pending[i], v, roster.Name(d.Target))
}

// printVerdict says whether the shot met the dump's target on each end, and how far apart the two ends had that player.
func printVerdict(printf Printf, fired *pendingDump, v *wire.Verdict, target string) {
	ray := fired.scene.Cast(&fired.shot, 0)
	here, there := ray.Met(v.Dump.Target), v.Hits[0] == v.Dump.Target
	colour := config.Green
	if here != there {
		colour = config.Red
	}
	apart := fmt.Sprintf("%s was not on your screen", target)
	if seen := fired.scene.Find(v.Dump.Target); seen != nil {
		apart = fmt.Sprintf("the two ends had %s %.2f u and %d ms apart",
			target, physics.Distance(seen.Pos, v.Dump.Pos), max(v.Dump.At-fired.scene.View.At, fired.scene.View.At-v.Dump.At))
	}
	printf(colour, "verdict: %s on your screen, %s on the server; %s", hitOrMiss(here), hitOrMiss(there), apart)
}

func hitOrMiss(hit bool) string {
	if hit {
		return "hit"
	}
	return "miss"
}

func printSide(printf Printf, label string, first, second config.Colour, d wire.Dump) {
	printf(first, "%s: time: %d, j: %d, k: %d, origin: %s", label, d.At, d.FromTime, d.ToTime, point(d.Pos))
	printf(second, "frac: %.4f, origin1: %s, origin2: %s", d.Frac, point(d.From), point(d.To))
}

func point(v physics.Vec) string { return fmt.Sprintf("%.2f %.2f %.2f", v[0], v[1], v[2]) }
