package behaviour

import (
	"strings"
	"testing"

	"hindsight/game/frame"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func (s *stage) setVector(p *rig.Player, name string, value physics.Vec) {
	s.t.Helper()
	if err := s.Server.Seat(p.ID()).SetVector(name, value); err != nil {
		s.t.Fatal(err)
	}
}

// motion adds up how a body moves on one screen, and counts the frames whose step is under half or over twice the usual one.
type motion struct {
	pos            physics.Vec
	body           physics.Quat
	moved, turned  float64
	frames, uneven int
}

func (m *motion) see(pos physics.Vec, body physics.Quat, usualMove, usualTurn float64) {
	if m.frames > 0 {
		move, turn := physics.Distance(pos, m.pos), degreesBetween(body, m.body)
		m.moved, m.turned = m.moved+move, m.turned+turn
		if move < usualMove/2 || move > 2*usualMove || turn < usualTurn/2 || turn > 2*usualTurn {
			m.uneven++
		}
	}
	m.pos, m.body = pos, body
	m.frames++
}

func TestAForceAndATorqueMoveAPlayerSmoothlyWithNoCorrection(t *testing.T) {
	// Against friction, each comes to about 200 u/s and 115 degrees a second.
	for name, c := range map[string]struct {
		free          float64
		force, torque physics.Vec
	}{
		"walking": {0, physics.Vec{252000, 0, 0}, physics.Vec{0, 0, 720000}},
		"flying":  {1, physics.Vec{60700, 0, 0}, physics.Vec{120000, -120000, 60000}},
	} {
		for _, link := range []rig.Link{lossy(200, 5), lossy(1000, 55)} {
			t.Run(name+"/"+link.Ping.String(), func(t *testing.T) {
				s := newStage(t, "")
				p, watcher := s.join(link, 0, 0), s.join(ping(50), -300, 300)
				s.set(p, "free", c.free)
				s.place(p, physics.Vec{0, 0, standing + 400*c.free}, 0)
				s.setVector(p, "force", c.force)
				s.setVector(p, "torque", c.torque)
				s.Run(6 * second)
				var own, seen motion
				watch(p, func(f *frame.Frame) { own.see(f.Self.Pos, f.Camera.Orient, 1.6, 0.92) })
				watch(watcher, func(f *frame.Frame) { seen.see(f.Players[0].Pos, f.Players[0].Body, 1.6, 0.92) })
				s.Run(5 * second)
				for screen, m := range map[string]motion{"own": own, "the other's": seen} {
					t.Logf("%s screen: %.0f u, %.0f degrees, %d of %d frames uneven", screen, m.moved, m.turned, m.uneven, m.frames)
					within(t, screen+" screen: distance", m.moved, 950, 1050)
					within(t, screen+" screen: turn", m.turned, 545, 605)
					within(t, screen+" screen: uneven frames", m.uneven, 0, m.frames/100)
				}
				s.Server.Seat(p.ID()).ResetParams()
				flawless(t, s.finish())
				within(t, "the speed afterwards", physics.Length(p.Frame.Self.Vel), 0, 0)
				within(t, "the watcher's distance", physics.Distance(watcher.Frame.Self.Pos, physics.Vec{-300, 300, standing}), 0, 1)
			})
		}
	}
}

// changingForces has a player run, jump and shoot while the force and the torque keep changing.
func changingForces(t *testing.T, settings string) *stage {
	s := newStage(t, harmless+settings)
	p := s.join(lossy(200, 5), 0, 0)
	s.join(ping(50), 0, 400)
	aim := rig.NewMarksman(1)
	p.Pilot = func(f *frame.Frame) frame.Input {
		in := bouncer(f)
		aim.Aim(f, &in)
		return in
	}
	for i := range 12 {
		way := float64(1 - i%2*2)
		s.setVector(p, "force", physics.Vec{way * 150000, 0, float64(i%3) * 85000})
		s.setVector(p, "torque", physics.Vec{0, 0, way * 200000})
		s.Run(second)
	}
	return s
}

func TestChangingForcesAreCorrectionsOnlyWithoutWarps(t *testing.T) {
	r := changingForces(t, "").finish()
	flawless(t, r)
	atLeast(t, "shots", r.Shots, 5)
	atLeast(t, "corrections with cl_movement_ex 0", changingForces(t, "cl_movement_ex=0").finish().Corrections, 12)
}

func TestAForceIsRefusedForAClientThatCannotPredictIt(t *testing.T) {
	s := newStage(t, "")
	s.Rewrite = func(m *wire.Message) {
		if m.Settings != nil {
			m.Settings.Features &^= wire.FeatureVectors
		}
	}
	p := s.join(ping(50), 0, 0)
	for _, name := range []string{"force", "torque"} {
		err := s.Server.Seat(p.ID()).SetVector(name, physics.Vec{1e6, 0, 1e6})
		if err == nil || !strings.Contains(err.Error(), "older release, which cannot predict a lasting "+name) {
			t.Errorf("%s: %v", name, err)
		}
		s.setVector(p, name, physics.Vec{})
	}
	s.Run(second)
	if p.Frame.Self.Params != physics.DefaultParams() {
		t.Errorf("the client was sent %+v", p.Frame.Self.Params)
	}
}
