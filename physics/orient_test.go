package physics

import (
	"math"
	"testing"
)

func degreesBetween(a, b Quat) float64 {
	return 2 * math.Acos(min(1, math.Abs(a.Dot(b)))) * 180 / math.Pi
}

func room() []Brush {
	return []Brush{box(300, -900, 0, 364, 900, 900), box(-364, -900, 0, -300, 900, 900), box(-400, -900, 400, 400, 900, 464)}
}

func TestBodyTurnsSmoothlyToANewUpAndLandsThere(t *testing.T) {
	for _, up := range []Vec{{-1, 0, 0}, {0, 0, -1}} {
		p := standing(upright(), room()...)
		for _, p.pull.Up = range []Vec{up, {0, 0, 1}} {
			for range 300 {
				before := p.Body
				p.step(Input{})
				if turn := degreesBetween(before, p.Body); turn > 1.8 || p.inSolid() {
					t.Fatalf("towards %v the body turned %.2f degrees in a step; in solid: %v", p.pull.Up, turn, p.inSolid())
				}
			}
			nearVec(t, "up", p.Up(), p.pull.Up, 1e-6)
			equal(t, "on the ground", p.grounded(), true)
			rest := p.State
			p.step(Input{})
			equal(t, "state at rest", p.State, rest)
		}
		equal(t, "the hull is a box again", p.Hull(), HullOf(upright(), false, false))
	}
}

// planetoid is a ball of radius 400 with 300 faces.
func planetoid() Brush {
	var sides []Side
	for i := range 300 {
		z, around := 1-(2*float64(i)+1)/300, float64(i)*math.Pi*(3-math.Sqrt(5))
		sides = append(sides, Side{Plane: Plane{Vec{math.Sqrt(1-z*z) * math.Cos(around), math.Sqrt(1-z*z) * math.Sin(around), z}, 400}})
	}
	return mustBrush(sides, Solid)
}

func TestLapRoundAPlanetoidHasNoJumpInTheView(t *testing.T) {
	p := newPlayer(upright(), Vec{0, 0, 430}, planetoid())
	travelled, lowest := 0.0, 0.0
	for travelled < 2*math.Pi*424 {
		p.pull.Up = Normalize(p.Pos)
		before := p.State
		p.step(ahead())
		if turn, move := degreesBetween(before.Body, p.Body), Distance(before.Eye(), p.Eye()); turn > 0.6 || move > 3.2 {
			t.Fatalf("after %.0f u the view turned %.2f degrees and moved %.2f u in a step", travelled, turn, move)
		}
		travelled, lowest = travelled+Distance(before.Pos, p.Pos)+0.01, min(lowest, p.Pos[2])
	}
	near(t, "the far side", lowest, -427, 12)
	nearVec(t, "up", p.Up(), Normalize(p.Pos), 0.05)
}

func TestHardBlastTumblesThePlayerUntilUprightAgain(t *testing.T) {
	for points, tumbles := range map[int]bool{149: false, 150: true} {
		p := standing(upright())
		p.Knock(Vec{200, 0, 100}, points)
		p.Twist(Vec{-15, 0, -24}, Vec{200, 0, 100}, points, &p.params)
		tilt, steps := 0.0, 0
		for ; p.Flags&Tumbling != 0 && steps < 1000; steps++ {
			out := p.step(Input{Right: 127, Up: int8(steps % 2 * 127)})
			if p.Flags&Tumbling != 0 && (out.Jumped || p.grounded() || p.Vel[1] != 0 || p.inSolid()) {
				t.Fatalf("a tumbling player had footing: %+v", p.State)
			}
			tilt = max(tilt, degreesBetween(p.Body, upright()))
		}
		equal(t, "the player tumbled for a while", tilt > 60 && steps > 62 && steps < 300, tumbles)
		p.run(200, Input{})
		equal(t, "the player stands again", p.grounded() && p.Hull().Radius == 0, true)
	}
}

func weightless() *player {
	p := newPlayer(upright(), Vec{})
	p.pull.Strength = 0
	p.step(Input{})
	return p
}

func TestFreeFlightTurnsAndThrustsRelativeToTheView(t *testing.T) {
	p := weightless()
	// Straight up, where yaw and roll would be one and the same under gimbals; then left.
	p.run(100, Input{Aim: Aim{Pitch: AngleOf(90)}})
	nearVec(t, "forward", Rotate(p.Body, Vec{1, 0, 0}), Vec{0, 0, 1}, 0.01)
	aim := Aim{Pitch: AngleOf(90), Yaw: AngleOf(90)}
	p.run(100, Input{Aim: aim})
	nearVec(t, "forward", Rotate(p.Body, Vec{1, 0, 0}), Vec{0, 1, 0}, 0.01)
	for in, want := range map[Input]Vec{{Forward: 127}: {0, 320, 0}, {Right: 127}: {0, 0, 320}, {Up: 127}: {-320, 0, 0}} {
		in.Aim, p.Vel = aim, Vec{}
		p.run(300, in)
		nearVec(t, "velocity", p.Vel, want, 4)
	}
	p.run(62, Input{Aim: aim})
	near(t, "speed after coasting for half a second", Length(p.Vel), 151, 2)
	p.run(10, Input{Aim: aim, Roll: 127})
	nearVec(t, "spin of a clockwise roll", p.Spin, Vec{0, math.Pi, 0}, 0.05)
}

func TestLeavingFreeFlightKeepsTheView(t *testing.T) {
	p := weightless()
	aim := Aim{Yaw: AngleOf(70), Pitch: AngleOf(20)}
	p.run(100, Input{Aim: aim})
	before := p.Body
	p.pull.Strength = 1
	equal(t, "levelled", p.step(Input{Aim: aim}).Levelled, true)
	near(t, "turn of the view", degreesBetween(before, p.Body), 0, 0.5)
}

func TestInputIsABoundedForceScaledByMassAndInertia(t *testing.T) {
	first := func(tune func(*Params), in Input) State {
		p := weightless()
		tune(&p.params)
		p.step(in)
		return p.State
	}
	usual := first(func(*Params) {}, Input{Forward: 127, Roll: 127})
	near(t, "acceleration", usual.Accel[0], 960, 1e-6)
	near(t, "angular acceleration", usual.SpinAccel[0], 120, 1e-6)
	heavy := first(func(p *Params) { p.Mass *= 2; p.Inertia *= 4 }, Input{Forward: 127, Roll: 127})
	near(t, "with twice the mass", heavy.Accel[0], 480, 1e-6)
	near(t, "with four times the inertia", heavy.SpinAccel[0], 30, 1e-6)
	strong := first(func(p *Params) { p.Force *= 2; p.Torque *= 2 }, Input{Forward: 127, Roll: 127})
	near(t, "with twice the force", strong.Accel[0], 1920, 1e-6)
	near(t, "with twice the torque", strong.SpinAccel[0], 240, 1e-6)

	p := standing(upright())
	p.params.ForwardLimit, p.params.SideLimit = 0.5, 0.75
	p.run(200, ahead())
	near(t, "forward limit", p.speed(), 160, 0.01)
	p.run(200, Input{Right: 127})
	near(t, "side limit", p.speed(), 240, 0.01)
	p = weightless()
	p.params.TurnLimit = 90
	p.run(50, Input{Aim: Aim{Yaw: AngleOf(170)}})
	near(t, "turn limit", Length(p.Spin), math.Pi/2, 1e-6)
}

func TestBuoyancySinksHoldsOrFloatsAnIdleSwimmer(t *testing.T) {
	for buoyancy, want := range map[float64]float64{0: -60, 1: 0, 2: 60} {
		p := newPlayer(upright(), Vec{}, filled(box(-900, -900, -900, 900, 900, 900), Water))
		p.params.Buoyancy = buoyancy
		p.run(300, Input{})
		near(t, "speed upwards", p.Vel[2], want, 0.01)
	}
}
