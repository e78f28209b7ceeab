package behaviour

import (
	"math"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func (s *stage) set(p *rig.Player, name string, value float64) {
	s.t.Helper()
	if err := s.Server.Seat(p.ID()).SetParam(name, value); err != nil {
		s.t.Fatal(err)
	}
}

func degreesBetween(a, b physics.Quat) float64 {
	return 2 * math.Acos(min(1, math.Abs(a.Dot(b)))) * 180 / math.Pi
}

func TestRollAndPitchThrough720DegreesAreEvenOnEveryScreen(t *testing.T) {
	// Both turn at 180 degrees a second, which is 1.25 in a frame.
	for name, in := range map[string]frame.Input{"roll": {Held: frame.RollCW}, "pitch": {Pitch: 1.25}} {
		s := newStage(t, "")
		p, watcher := s.join(lossy(300, 20), 0, 0), s.join(lossy(300, 20), -300, 0)
		p.FPS, watcher.FPS = 144, 144
		s.set(p, "free", 1)
		s.place(p, physics.Vec{0, 0, 400}, 0)
		s.Run(8 * second)
		p.Pilot = hold(in)
		s.Run(second)
		var own, other float64
		lastOwn, lastOther := p.Frame.Camera.Orient, watcher.Frame.Players[0].Body
		watch(p, func(f *frame.Frame) {
			if turn := degreesBetween(lastOwn, f.Camera.Orient); own+turn > 1e-3 {
				within(t, name+": own step", turn, 1, 1.5)
				own += turn
			}
			lastOwn = f.Camera.Orient
		})
		watch(watcher, func(f *frame.Frame) {
			body := f.Players[0]
			if turn := degreesBetween(lastOther, body.Body); other+turn > 1e-3 {
				within(t, name+": step on the other screen", turn, 1.25/4, 1.25*2) // any other is a rough frame
				other += turn
			}
			within(t, name+": size", body.Body.Len(), 1-1e-9, 1+1e-9)
			lastOther = body.Body
		})
		s.Run(4100 * ms)
		within(t, name+": own turn", own, 720, 750)
		within(t, name+": turn on the other screen", other, 710, 760)
		flawless(t, s.finish())
	}
}

func TestOthersAreExtrapolatedWithTheirSpin(t *testing.T) {
	s := newStage(t, "")
	p, watcher := s.join(ping(20), 0, 0), s.join(ping(20), -300, 0)
	s.set(p, "free", 1)
	s.place(p, physics.Vec{0, 0, 400}, 0)
	p.Pilot = hold(frame.Input{Held: frame.RollCCW})
	s.Run(second)
	watcher.Down.Loss = 1
	s.Run(100 * ms)
	before := watcher.Frame.Players[0].Body
	s.Run(100 * ms)
	within(t, "the turn with no snapshots", degreesBetween(before, watcher.Frame.Players[0].Body), 9, 19)
}

func TestShotsFromAndAtTurningBodiesAgree(t *testing.T) {
	s := newStage(t, "g_damage=0 cg_drawBBox=1")
	a, b := s.join(lossy(1000, 55), 0, 0), s.join(lossy(200, 5), 300, 0)
	for i, p := range s.Players {
		s.arm(p, rules.Shotgun)
		s.Server.Seat(p.ID()).Give(maps.Shells)
		s.set(p, "free", 1)
		s.place(p, physics.Vec{float64(300 * i), 0, 400}, 0)
		aim := rig.NewMarksman(uint64(i))
		p.Pilot = func(f *frame.Frame) frame.Input {
			in := frame.Input{Right: shuttle(1500*ms)(f).Forward / 2, Held: frame.RollCW}
			aim.Aim(f, &in)
			return in
		}
	}
	a.FPS, b.FPS = 144, 60
	s.Run(25 * second)
	if outline := a.Frame.Outlines[0]; outline.Hull != a.Frame.Players[0].Hull || outline.Hull.Radius != 15 {
		t.Errorf("cg_drawBBox draws %+v", outline.Hull)
	}
	r := s.finish()
	flawless(t, r)
	atLeast(t, "pellets", r.Shots, 200)
	within(t, "pellets that hit", r.ShotsSeenHit, r.Shots/20, r.Shots*9/10)
}

func TestCapsuleIsEquallyWideFromEverySide(t *testing.T) {
	// From the diagonal a box is 21 u wide each way, and a capsule 15.
	for settings, want := range map[string]int{"": 1, "g_hitShape=capsule": 0} {
		s := newStage(t, harmless+settings)
		shooter := s.join(ping(200), 0, 0)
		s.join(ping(20), 400, 400)
		shooter.Pilot = once(turnTo(shooter.Frame, physics.Vec{400 - 13, 400 + 13, standing}))
		s.Run(second)
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(second)
		r := s.finish()
		flawless(t, r)
		within(t, settings+": hits of one shot", r.ShotsSeenHit+10*r.Shots, want+10, want+10)
	}
}

func TestParametersArePerPlayerAndNeedNoCorrection(t *testing.T) {
	s := newStage(t, "")
	fast, light := s.join(lossy(1000, 55), -9000, 0), s.join(lossy(200, 5), -9000, 300)
	s.set(fast, "speed", 500)
	s.Server.Seat(light.ID()).Give(maps.Feather)
	for name, value := range map[string]float64{"sped": 1, "mass": 0, "speed": math.NaN()} {
		if s.Server.Seat(fast.ID()).SetParam(name, value) == nil {
			t.Errorf("%s %v was taken", name, value)
		}
	}
	apex := func() (top float64) {
		floor := light.Frame.Self.Pos[2]
		light.Pilot = once(frame.Input{Tapped: frame.Jump})
		watch(light, func(f *frame.Frame) { top = max(top, f.Self.Pos[2]-floor) })
		s.Run(3 * second)
		return top
	}
	fast.Pilot = forward()
	s.Run(3 * second)
	within(t, "the fast one's speed", fast.Frame.Self.Vel[0], 499, 501)
	within(t, "the other's run speed", light.Frame.Self.Params.RunSpeed, 320, 320)
	within(t, "a jump with the feather", apex(), 130, 130.3)
	s.Run(15 * second)
	within(t, "a jump after it", apex(), 45.5, 45.6)
	flawless(t, s.finish())
}

func TestServerCanTurnOnePlayersPredictionOff(t *testing.T) {
	s := newStage(t, "")
	off, on := s.join(ping(300), 0, 0), s.join(ping(300), 0, 300)
	s.set(off, "predict", 0)
	s.Run(2 * second)
	off.Pilot, on.Pilot = forward(), forward()
	s.Run(250 * ms)
	if off.Frame.Camera.Eye[0] != 0 || on.Frame.Camera.Eye[0] < 40 || off.Frame.Link.NoZeroPing == "" {
		t.Errorf("after 250 ms they are at %v and %v", off.Frame.Camera.Eye, on.Frame.Camera.Eye)
	}
	s.Run(second)
	atLeast(t, "the distance later", off.Frame.Camera.Eye[0], 200)
}

func TestHardBlastTumblesAPlayerWithNoCorrection(t *testing.T) {
	s := newStage(t, "")
	shooter, victim := s.join(ping(20), 0, 0), s.join(lossy(1000, 55), 300, 0)
	s.Server.Seat(victim.ID()).God = true
	s.Server.Seat(shooter.ID()).Give(maps.Quad)
	s.arm(shooter, rules.Rocket)
	shooter.Pilot = once(turnTo(shooter.Frame, physics.Vec{265, 10, 0}))
	s.Run(100 * ms)
	shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
	tilt := 0.0
	watch(shooter, func(f *frame.Frame) { tilt = max(tilt, degreesBetween(f.Players[0].Body, physics.Quat{W: 1})) })
	s.Run(7 * second)
	atLeast(t, "the tilt", tilt, 60)
	if body := shooter.Frame.Players[0]; !body.OnGround || body.Hull.Radius != 0 {
		t.Errorf("the player is not upright again: %+v", body)
	}
	flawless(t, s.finish())
}
