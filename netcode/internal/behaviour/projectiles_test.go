package behaviour

import (
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// sighting is one projectile's life on one screen.
type sighting struct {
	first, last      physics.Vec
	shown, gone, end time.Duration // first drawn, last drawn and exploded, after the click
	at2s             float64       // how far it had flown
	blasts, most     int
}

func sight(s *stage, p *rig.Player) *sighting {
	seen, click := &sighting{}, s.Now
	watch(p, func(f *frame.Frame) {
		now := f.Time - click
		seen.most = max(seen.most, len(f.Projectiles))
		if len(f.Projectiles) > 0 {
			if seen.shown == 0 {
				seen.shown, seen.first = now, f.Projectiles[0].Pos
			}
			seen.gone, seen.last = now, f.Projectiles[0].Pos
			if now <= 2*second {
				seen.at2s = seen.last[0] - seen.first[0]
			}
		}
		if n := count(f.Events, rules.EventExplosion); n > 0 {
			seen.blasts, seen.end = seen.blasts+n, now
		}
	})
	return seen
}

// fireAtWall has a rocket fly 3000 u to the east wall, and returns what its owner and a watcher saw.
func fireAtWall(t *testing.T, settings string) (own, other *sighting, watcher *rig.Player) {
	s := newStage(t, settings)
	shooter := s.join(ping(200), 11000, 0)
	watcher = s.join(ping(200), 11000, 300)
	s.arm(shooter, rules.Rocket)
	shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
	own, other = sight(s, shooter), sight(s, watcher)
	s.Run(5 * second)
	flawless(t, s.finish())
	for _, seen := range []*sighting{own, other} {
		within(t, "where it first appears", seen.first[0], 11000, 11040)
		within(t, "where it is last drawn", seen.last[0], 13850, 14000)
		if seen.most != 1 || seen.blasts != 1 {
			t.Errorf("%d rockets at once and %d explosions, want one of each", seen.most, seen.blasts)
		}
	}
	return own, other, watcher
}

func TestOwnRocketLeavesAtTheClickAndBlendsIntoTheServers(t *testing.T) {
	own, other, _ := fireAtWall(t, "")
	within(t, "own rocket's wait", own.shown, 0, 24*ms)
	within(t, "other's wait", other.shown, 200*ms, 260*ms)
	within(t, "gap between the two after 2 s", own.at2s-other.at2s, -25, 25)
	within(t, "time in the wall", other.end-other.gone, 0, 17*ms+8*ms) // a server frame, and a drawn one
}

func TestProjectileNudgeDrawsOthersRocketsAhead(t *testing.T) {
	_, plain, _ := fireAtWall(t, "")
	for settings, lead := range map[string]float64{"cg_projectileNudge=100": 90, "cg_projectileNudge=-1": 180} {
		own, nudged, _ := fireAtWall(t, settings)
		within(t, settings+": lead", nudged.at2s-plain.at2s, lead-10, lead+10)
		within(t, settings+": own rocket's lead", own.at2s-plain.at2s, -25, 25)
	}
}

func TestEarlyTransitionDoesNotWaitForTheView(t *testing.T) {
	_, early, _ := fireAtWall(t, "cl_interp=100")
	_, late, _ := fireAtWall(t, "cl_interp=100 cg_earlyTransition=0")
	within(t, "launch shown sooner by", late.shown-early.shown, 70*ms, 110*ms)
	within(t, "explosion shown sooner by", late.end-early.end, 80*ms, 110*ms)
}

func TestDebugProjectilesPrintsEachLaunch(t *testing.T) {
	for settings, want := range map[string]int{"": 0, "cg_debugProjectiles=1": 1} {
		_, _, watcher := fireAtWall(t, settings)
		within(t, settings+": lines", printed(watcher, "first drawn at"), want, want)
	}
}

func TestOwnRocketExplodesOnThePlayerThatItHits(t *testing.T) {
	s := newStage(t, "g_damage=0")
	shooter := s.join(ping(600), 13300, 0)
	s.join(ping(20), 13700, 0)
	s.arm(shooter, rules.Rocket)
	shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
	var blasts []float64
	watch(shooter, func(f *frame.Frame) {
		for _, e := range f.Events {
			if e.Kind == rules.EventExplosion {
				blasts = append(blasts, e.Pos[0])
			}
		}
	})
	s.Run(3 * second)
	if len(blasts) != 1 || blasts[0] != 13685 {
		t.Errorf("explosions at %v, want one on the target and none on the wall behind", blasts)
	}
}
