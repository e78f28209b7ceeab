package behaviour

import (
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// arm has a player switch to a weapon, and waits until it is up.
func (s *stage) arm(p *rig.Player, w rules.Weapon) {
	s.t.Helper()
	s.Server.Seat(p.ID()).Give(w.Item())
	p.Pilot = hold(frame.Input{Select: w, Selects: true})
	if !s.RunUntil(5*second, func() bool { return p.Frame.Self.Weapon == w && p.Frame.Self.Ready }) {
		s.t.Fatalf("the player has no %s", w)
	}
}

func TestKnockbackNeedsNoCorrectionWithZeroPingMovement(t *testing.T) {
	for settings, corrected := range map[string]bool{
		"": false, "cl_movement_ex=0": true, "sv_allowFreeMove=0": true, "sv_maxWarpDelay=150": true,
	} {
		s := newStage(t, settings)
		shooter, victim := s.join(ping(20), 0, 0), s.join(lossy(1000, 55), 300, 0)
		s.arm(shooter, rules.Rail)
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(4 * second)
		atLeast(t, settings+": distance knocked", victim.Frame.Self.Pos[0], 400)
		if r := s.finish(victim); (r.Corrections > 0) != corrected || r.Happened["knockbacks"] != 1 {
			t.Errorf("%q: %d corrections for %d knockbacks", settings, r.Corrections, r.Happened["knockbacks"])
		}
	}
}

func TestRocketJumpLiftsAtThePredictedBlast(t *testing.T) {
	s := newStage(t, "")
	p := s.join(lossy(1000, 55), 0, 0)
	s.arm(p, rules.Rocket)
	p.Pilot = once(frame.Input{Pitch: -90})
	s.Run(100 * ms)
	click, blasts := s.Now, 0
	p.Pilot = once(frame.Input{Tapped: frame.Attack})
	watch(p, func(f *frame.Frame) { blasts += count(f.Events, rules.EventExplosion) })
	s.RunUntil(second, func() bool { return p.Frame.Self.Vel[2] > 400 })
	within(t, "wait for the lift", s.Now-click, 0, 24*ms)
	s.Run(4 * second)
	within(t, "explosions", blasts, 1, 1)
	within(t, "health", p.Frame.Self.Health, 60, 75)
	flawless(t, s.finish())
}

func TestPlayersPushingHeadOnDoNotShakeAndCanLeave(t *testing.T) {
	for _, n := range []time.Duration{200, 1000} {
		s := newStage(t, "")
		a, b := s.join(ping(n), 0, 0), s.join(ping(n), 400, 0)
		s.place(b, physics.Vec{400, 0, standing}, 180)
		s.Run(2 * second)
		a.Pilot, b.Pilot = forward(), forward()
		turns, last, heading := 0, a.Frame.Camera.Eye[0], 1.0
		watch(a, func(f *frame.Frame) {
			if moved := f.Camera.Eye[0] - last; moved*heading < 0 {
				turns, heading = turns+1, -heading
			}
			last = f.Camera.Eye[0]
		})
		s.Run(5 * second)
		within(t, "reversals of the camera", turns, 0, 2)
		a.Pilot, b.Pilot = hold(frame.Input{Right: 1}), hold(frame.Input{Right: 1})
		s.Run(2 * second)
		atLeast(t, "distance apart", b.Frame.Self.Pos[1]-a.Frame.Self.Pos[1], 1000)
		r := s.finish()
		flawless(t, r)
		atLeast(t, "bumps", r.Happened["bumps"], 1)
	}
}

func TestPlayersBlockEachOtherUnlessTheServerSaysNot(t *testing.T) {
	for _, mode := range []string{"", "cl_movement_ex=0 "} {
		for settings, reach := range map[string][2]float64{"": {-31, -30}, "sv_players_walk_thru_players=1": {300, 340}} {
			s := newStage(t, mode+settings)
			p := s.join(ping(200), 0, 0)
			s.join(ping(20), 300, 0)
			p.Pilot = forward()
			s.Run(2 * second)
			within(t, mode+settings+": distance past the other", p.Frame.Self.Pos[0]-p.Frame.Players[0].Pos[0], reach[0], reach[1])
			flawless(t, s.finish(p))
		}
	}
}
