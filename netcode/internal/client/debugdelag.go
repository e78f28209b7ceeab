package client

import (
	"fmt"
	"slices"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// pendingDump is the scene that a rail was tested in here, kept until the server says where it had the target.
type pendingDump struct {
	command rules.CommandID
	scene   game.Scene
}

// maxDumps is more rails than can be fired while one's verdict is on its way.
const maxDumps = 8

func (p *play) keepDump(shot *game.Shot, scene *game.Scene) {
	if !p.vars.DebugDelag || shot.Weapon != rules.Rail {
		return
	}
	kept := pendingDump{command: shot.Command, scene: *scene}
	kept.scene.Players = slices.Clone(scene.Players)
	p.dumps = append(p.dumps[max(0, len(p.dumps)-maxDumps):], kept)
}

// printDump prints cg_debugDelag's five lines: two from this end, three from the server.
func (p *play) printDump(v *wire.Verdict) {
	i := slices.IndexFunc(p.dumps, func(d pendingDump) bool { return d.command == v.Command })
	if !v.Dumped || i < 0 {
		return
	}
	scene, d := &p.dumps[i].scene, v.Dump
	if seen := scene.Find(d.Target); seen != nil {
		label := "Int"
		if scene.View.From == scene.View.To {
			label = "Ext"
		}
		p.printSide(label, config.Yellow, config.Cyan, wire.Dump{
			At: scene.View.At, FromTime: scene.FromTime, ToTime: scene.ToTime, Frac: scene.Frac, Pos: seen.Pos, From: seen.From, To: seen.To,
		})
	}
	label := "Rec"
	if !d.Rewound {
		label = "No rec"
	}
	p.printSide(label, config.Red, config.Green, d)
	p.printf(config.White, "level.time: %d, est time: %d, level.time delta: %d, est real ping: %d",
		d.LevelTime, d.RealTime, d.LevelTime-d.At, d.RealTime-d.At)
}

func (p *play) printSide(label string, first, second config.Colour, d wire.Dump) {
	p.printf(first, "%s: time: %d, j: %d, k: %d, origin: %s", label, d.At, d.FromTime, d.ToTime, point(d.Pos))
	p.printf(second, "frac: %.4f, origin1: %s, origin2: %s", d.Frac, point(d.From), point(d.To))
}

func point(v physics.Vec) string { return fmt.Sprintf("%.2f %.2f %.2f", v[0], v[1], v[2]) }
