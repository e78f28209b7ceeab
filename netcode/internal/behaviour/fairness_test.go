package behaviour

import (
	"math"
	"testing"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func TestLowerPingWinsARaceToFire(t *testing.T) {
	for _, links := range [][2]rig.Link{{ping(40), ping(70)}, {ping(70), ping(40)}, {ping(600), ping(100)}} {
		s := newStage(t, "g_instagib=1")
		a, b := s.join(links[0], 0, 0), s.join(links[1], 500, 0)
		s.place(b, physics.Vec{500, 0, standing}, 180)
		s.Run(2 * second)
		a.Pilot, b.Pilot = once(frame.Input{Tapped: frame.Attack}), once(frame.Input{Tapped: frame.Attack})
		s.Run(2 * second)
		aAlive, bAlive := s.Server.Seat(a.ID()).Alive(), s.Server.Seat(b.ID()).Alive()
		if aFaster := links[0].Ping < links[1].Ping; aAlive != aFaster || bAlive == aFaster {
			t.Errorf("pings %v and %v: alive %v and %v", links[0].Ping, links[1].Ping, aAlive, bAlive)
		}
		within(t, "void shots", s.finish().ShotsVoid, 1, 1)
	}
}

// behindCover returns the time, in ms on the runner's screen, from leaving the place where a rail hit to learning of the hit.
// Had that place been the last before a corner, that is how far behind cover the runner would feel hit.
func behindCover(t *testing.T, preset string, shooterLink, victimLink rig.Link) float64 {
	s := newStage(t, "preset="+preset+" cg_debugDelag=1 "+harmless)
	shooter, victim := s.join(shooterLink, -3200, 0), s.join(victimLink, -3000, 0)
	victim.Pilot = forward()
	s.Run(3 * second)
	var felt []float64
	watch(victim, func(f *frame.Frame) {
		if count(f.Events, rules.EventPain) > 0 {
			felt = append(felt, f.Self.Eye[0])
		}
	})
	// From straight behind, a shot hits with or without a rewind.
	shooter.Pilot = hold(frame.Input{Held: frame.Attack})
	s.Run(16 * second)
	shooter.Pilot = nil
	s.Run(2 * second)
	hits, sum := dumps(t, shooter), 0.0
	if len(hits) != len(felt) {
		t.Fatalf("%d hits, %d felt", len(hits), len(felt))
	}
	for i, d := range hits {
		sum += 1000 * (felt[i] - d.server.origin[0]) / 320
	}
	return sum / float64(len(hits))
}

func TestBeingHitBehindCoverIsTheSameWithRolesSwapped(t *testing.T) {
	low, high := behindCover(t, "hindsight", ping(40), ping(400)), behindCover(t, "hindsight", ping(400), ping(40))
	within(t, "ms behind cover", low, 440, 520)
	within(t, "difference with roles swapped", math.Abs(low-high), 0, 16)
	// Without a rewind only the victim's own ping counts.
	atLeast(t, "difference without a rewind", behindCover(t, "quake3", ping(40), ping(400))-behindCover(t, "quake3", ping(400), ping(40)), 300)
}

// Run with -v for the table in docs/netcode.md.
func TestPriceOfEachPreset(t *testing.T) {
	price := map[string]float64{}
	for _, preset := range config.Presets() {
		price[preset] = behindCover(t, preset, ping(600), ping(50))
		t.Logf("%-12s shooter at 50 ms: %4.0f, at 200 ms: %4.0f, at 600 ms: %4.0f", preset,
			behindCover(t, preset, ping(50), ping(50)), behindCover(t, preset, ping(200), ping(50)), price[preset])
	}
	if price["quake3"] >= price["competitive"] || price["competitive"] >= price["hindsight"] || price["hindsight"] >= price["unlagged"] {
		t.Errorf("ms behind cover are out of order: %v", price)
	}
}

// laggard aims at where the target was drawn a reaction time ago, as a person does. That time varies: with a constant one, all
// shots hit or all miss.
func laggard() rig.Pilot {
	var seen []physics.Vec
	return func(f *frame.Frame) frame.Input {
		reaction := 1 + len(seen)/10%15 // frames
		seen = append(seen, f.Players[0].Pos)
		in := turnTo(f, seen[max(0, len(seen)-reaction)])
		in.Held = frame.Attack
		return in
	}
}

func TestBadLinkGivesAFixedAimerNoRealAdvantage(t *testing.T) {
	accuracy := func(link rig.Link) float64 {
		s := newStage(t, harmless)
		shooter, runner := s.join(link, 0, 0), s.join(ping(20), 0, 500)
		s.Run(10*1460*ms - s.Now) // so that the runner takes the same path on each link
		shooter.Pilot, runner.Pilot = laggard(), shuttle(730*ms)
		// Every shot gets the verdict that its frame shows, so each frame can stand for a shot.
		frames, onTarget := 0, 0
		watch(shooter, func(f *frame.Frame) {
			frames++
			dir := physics.Rotate(f.Camera.Orient, physics.Vec{1, 0, 0})
			if _, hit := physics.RayHull(f.Camera.Eye, dir, 8192, f.Players[0].Pos, f.Players[0].Hull); hit {
				onTarget++
			}
		})
		s.Run(120 * second)
		flawless(t, s.finish(shooter))
		return 100 * float64(onTarget) / float64(frames)
	}
	good := accuracy(ping(20))
	within(t, "accuracy on a good link", good, 20, 90)
	bad := accuracy(lossy(1000, 55))
	t.Logf("on target: %.1f%% on a good link, %.1f%% on a bad one", good, bad)
	// Blending across lost snapshots rounds off the runner's turns, which is worth about a point.
	within(t, "accuracy on a bad link", bad, 0, good+2)
}
