package behaviour

import (
	"fmt"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// sighting is one projectile's life on one screen.
type sighting struct {
	first, last      physics.Vec
	shown, gone, end time.Duration // first drawn, last drawn and exploded, after the click
	at2s             float64       // where it was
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
				seen.at2s = seen.last[0]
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
		within(t, "where it is last drawn", seen.last[0], 13850, 14000)
		if seen.most != 1 || seen.blasts != 1 {
			t.Errorf("%d rockets at once and %d explosions, want one of each", seen.most, seen.blasts)
		}
	}
	within(t, "where its owner first sees it", own.first[0], 11000, 11040)
	return own, other, watcher
}

func TestOwnRocketLeavesAtTheClickAndIsTheServers(t *testing.T) {
	// Backdated, it never has to wait for the server's, so after 2 s it is a round trip further on.
	for settings, flown := range map[string]float64{"": 1850, "g_maxDelagProjectile=0": 1650} {
		own, other, _ := fireAtWall(t, "cg_projectileNudge=0 "+settings)
		within(t, "own rocket's wait", own.shown, 0, 24*ms)
		within(t, "other's wait", other.shown, 200*ms, 260*ms)
		within(t, "where the other first sees it", other.first[0], 11000, 11040)
		within(t, settings+": flown after 2 s", own.at2s-11000, flown-25, flown+25)
		within(t, "gap between the two after 2 s", own.at2s-other.at2s, -25, 25)
		within(t, "time in the wall", other.end-other.gone, 0, 17*ms+8*ms) // a server frame, and a drawn one
	}
}

func TestProjectileNudgeDrawsOthersRocketsAhead(t *testing.T) {
	_, plain, _ := fireAtWall(t, "cg_projectileNudge=0")
	for settings, lead := range map[string]float64{"cg_projectileNudge=100": 90, "": 185, "cg_autoNudge=0": 0} {
		own, nudged, _ := fireAtWall(t, settings)
		within(t, settings+": lead", nudged.at2s-plain.at2s, lead-10, lead+10)
		within(t, settings+": own rocket's lead", own.at2s-plain.at2s, -25, 25)
	}
}

func TestEarlyTransitionDoesNotWaitForTheView(t *testing.T) {
	const settings = "cl_interp=100 cg_projectileNudge=0 g_maxDelagProjectile=0 "
	_, early, _ := fireAtWall(t, settings)
	_, late, _ := fireAtWall(t, settings+"cg_earlyTransition=0")
	within(t, "launch shown sooner by", late.shown-early.shown, 70*ms, 110*ms)
	within(t, "explosion shown sooner by", late.end-early.end, 80*ms, 110*ms)
}

func TestDebugProjectilesPrintsEachLaunch(t *testing.T) {
	for settings, want := range map[string]int{"": 0, "cg_debugProjectiles=1": 1} {
		_, _, watcher := fireAtWall(t, settings)
		within(t, settings+": lines", printed(watcher, "first drawn at"), want, want)
	}
}

// withoutTiming makes a client that the server sends no timing, as a server of the first release does not.
func withoutTiming(m *wire.Message) {
	if m.Settings != nil {
		m.Settings.Features &^= wire.FeatureTiming
	}
}

func TestOwnRocketExplodesOnThePlayerThatItHits(t *testing.T) {
	// The flight takes 360 ms.
	for name, c := range map[string]struct {
		link     rig.Link
		settings string
		rewrite  func(*wire.Message)
		after    time.Duration
	}{
		"within the cap":     {ping(200), "", nil, 360 * ms},
		"past the cap":       {ping(600), "", nil, 720 * ms},
		"in the present":     {ping(600), "g_maxDelagProjectile=0", nil, 980 * ms},
		"with no word of it": {ping(600), "", withoutTiming, 720 * ms},
	} {
		s := newStage(t, "g_damage=0 "+c.settings)
		s.Rewrite = c.rewrite
		shooter := s.join(c.link, 13300, 0)
		s.join(ping(20), 13700, 0)
		s.arm(shooter, rules.Rocket)
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		seen := sight(s, shooter)
		s.Run(3 * second)
		within(t, name+": explosions", seen.blasts, 1, 1)
		within(t, name+": first drawn after", seen.shown, 0, 24*ms)
		within(t, name+": last drawn at", seen.last[0], 13684, 13686)
		within(t, name+": exploded after", seen.end, c.after-40*ms, c.after+40*ms)
	}
}

func TestPlasmaMeetsMoversWhereTheShooterSawThem(t *testing.T) {
	wrong := func(settings string) int {
		s := yard(t, "g_damage=0 "+settings)
		shooter := s.join(ping(240), 1700, 1000)
		s.join(ping(20), 1700, 1700)
		s.arm(shooter, rules.Plasma)
		s.Server.Seat(shooter.ID()).Give(maps.Cells)
		s.Server.Seat(shooter.ID()).Give(maps.Cells)
		shooter.Pilot = tracker
		s.Run(9 * second)
		r := s.finish(shooter)
		within(t, "shots that the ram let by", r.ProjectilesSeenHit, 50, r.Projectiles-3)
		return r.ProjectilesFalseHit + r.ProjectilesFalseMiss
	}
	within(t, "false hits and misses", wrong(""), 0, 0)
	atLeast(t, "those with g_maxDelagProjectile 0", wrong("g_maxDelagProjectile=0"), 3)
}

// A grenade bounces on a planetoid, on walls that are floors, and among movers.
func TestAGrenadeExplodesWhereItWasDrawnUnderAnyGravity(t *testing.T) {
	for _, name := range []string{"orbit", "range", "works"} {
		m, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		m.Dummies = nil
		s := &stage{t: t, vars: config.Defaults()}
		s.vars = s.with("g_damage=0 g_warmup=0")
		s.Rig = rig.New(m, s.vars.Server, 1)
		p := s.Join(s.vars.Client, ping(200), 60, nil)
		s.RunUntil(20*second, s.Playing)
		s.arm(p, rules.Grenade)
		real, drawn := map[uint16]physics.Vec{}, map[uint16]physics.Vec{}
		s.OnEvent = func(e *rules.Event) {
			if e.Kind == rules.EventExplosion {
				real[e.Shot] = e.Pos
			}
		}
		p.Pilot = hold(frame.Input{Held: frame.Attack, Yaw: 0.7})
		watch(p, func(f *frame.Frame) {
			for _, e := range f.Events {
				if e.Kind == rules.EventExplosion {
					drawn[e.Shot] = e.Pos
				}
			}
		})
		s.Run(11 * second)
		atLeast(t, name+": grenades", len(real), 9)
		for shot, pos := range real {
			within(t, fmt.Sprintf("%s: grenade %d is off by", name, shot), physics.Distance(pos, drawn[shot]), 0, 1)
		}
	}
}

func TestPastTheCapAPointBlankRocketExplodesOnlyOnWhomItStrikes(t *testing.T) {
	run := func(rewrite func(*wire.Message)) meter.Report {
		s := newStage(t, "g_damage=0 g_knockback=0")
		s.Rewrite = rewrite
		shooter, target := s.join(ping(600), 13300, 0), s.join(ping(20), 13400, 0)
		s.arm(shooter, rules.Rocket)
		shooter.Pilot = tracker
		target.Pilot = func(f *frame.Frame) frame.Input { return frame.Input{Right: float64(1 - f.Time/(370*ms)%2*2)} }
		s.Run(12 * second)
		return s.finish(shooter)
	}
	r := run(nil)
	flawless(t, r)
	atLeast(t, "misses", r.Projectiles-r.ProjectilesDirect, 3)
	within(t, "false hits and misses", r.ProjectilesFalseHit+r.ProjectilesFalseMiss, 0, 0)
	old := run(func(m *wire.Message) {
		if m.Settings != nil {
			m.Settings.Features &^= wire.FeatureVectors
		}
	})
	atLeast(t, "false hits if the owner's copy meets players", old.ProjectilesFalseHit, 3)
}

func TestAPointBlankRocketHurtsItsOwnerAlikeAtAnyPing(t *testing.T) {
	// The second target stands just before the east wall.
	for _, x := range []float64{13300, 13910} {
		var health []int
		for _, link := range []rig.Link{ping(20), ping(600)} {
			s := newStage(t, "")
			shooter := s.join(link, x, 0)
			s.join(ping(20), x+70, 0)
			s.arm(shooter, rules.Rocket)
			s.Server.Seat(shooter.ID()).Health = rules.Full
			shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
			s.Run(3 * second)
			flawless(t, s.finish())
			health = append(health, s.Server.Seat(shooter.ID()).Health)
		}
		within(t, "health at 20 ms", health[0], 60, 70)
		within(t, "health at 600 ms", health[1], health[0], health[0]+15)
	}
}

func TestARocketDoesNotFollowItsVictimThroughATeleport(t *testing.T) {
	for wait := time.Duration(0); wait <= 300*ms; wait += 60 * ms {
		s := newStage(t, "g_damage=0")
		shooter, victim := s.join(ping(200), 13300, 0), s.join(ping(200), 13600, 0)
		s.arm(shooter, rules.Rocket)
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		seen := sight(s, victim)
		s.Run(wait)
		s.Server.Seat(victim.ID()).Teleport(physics.Vec{11000, 200, standing}, 0)
		s.Run(2 * second)
		within(t, "where it is last drawn", seen.last[0], 13500, 14000)
	}
}

func TestAProjectileThatHasStruckAlreadyIsStillSeenToFly(t *testing.T) {
	for _, settings := range []string{"", "cg_projectileNudge=0", "cg_nopredict=1", "cg_earlyTransition=0"} {
		s := newStage(t, "g_damage=0 "+settings)
		shooter, victim := s.join(ping(200), 13300, 0), s.join(ping(20), 13650, 0)
		s.arm(shooter, rules.Plasma)
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		screens := []*sighting{sight(s, shooter), sight(s, victim)}
		s.Run(second)
		for _, seen := range screens {
			within(t, settings+": time in flight", seen.gone-seen.shown, 60*ms, 130*ms)
			within(t, settings+": explosions", seen.blasts, 1, 1)
		}
	}
}
