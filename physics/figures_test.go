package physics

import (
	"fmt"
	"math"
	"testing"
)

// The figures here are calculated from the rules in docs/movement.md, not
// recorded from the code. Each holds whichever way is up.

func TestJumpFollowsTheParabola(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		equal(t, "jumped", p.step(jump()).Jumped, true)
		p.run(41, jump())
		near(t, "height after step 42", p.height(), 45.5616, 1e-6)
		rising := p.vel()[2]
		near(t, "analytic apex", p.height()+rising*rising/1600, 45.5625, 1e-6)
		near(t, "ms to the apex", 336+rising/0.8, 337.5, 1e-6)
		steps, _, out := p.land(t, jump())
		equal(t, "landing step", 42+steps, 85)
		near(t, "impact speed", out.ImpactSpeed, 270, 1e-6)
	})
}

func TestJumpIsTheSameAtAnyStepLength(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for msec, want := range map[int]float64{8: 45.5616, 11: 45.5576, 16: 45.5616, 33: 45.54, 50: 45.5} {
			p := standing(body)
			p.msec = msec
			_, apex, out := p.land(t, jump())
			near(t, fmt.Sprint("apex at ", msec), apex, want, 1e-4)
			near(t, fmt.Sprint("impact speed at ", msec), out.ImpactSpeed, 270, 1e-6)
		}
	})
}

func TestRunningStartAndStop(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		for _, want := range []float64{25.6, 46.4, 67.2, 88, 108.8} {
			p.step(ahead())
			near(t, "speed", p.speed(), want, 1e-6)
		}
		p.run(13, ahead())
		near(t, "speed after step 18", p.speed(), 309.362, 1e-3)
		near(t, "distance after step 18", p.pos()[0], 26.332, 1e-3)
		p.step(ahead())
		near(t, "speed after step 19", p.speed(), 320, 1e-6)
		near(t, "distance after step 19", p.pos()[0], 28.892, 1e-3)
		p.run(125-19, ahead())
		near(t, "distance after 1 s", p.pos()[0], 300.252, 1e-3)
		steps, distance := p.coast()
		equal(t, "steps to stop", steps, 45)
		near(t, "distance to stop", distance, 42.84, 5e-3)
	})
}

func TestRunningStartAndStopAt16ms(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		p.msec = 16
		steps := 0
		for ; p.speed() < 0.95*320 && steps < 100; steps++ {
			p.step(ahead())
		}
		equal(t, "steps to 95%", steps, 9)
		p.run(10, ahead())
		steps, distance := p.coast()
		equal(t, "steps to stop", steps, 22)
		near(t, "distance to stop", distance, 40.666, 1e-3)
	})
}

func (p *player) coast() (steps int, distance float64) {
	from := p.Pos
	for ; p.Vel != (Vec{}) && steps < 1000; steps++ {
		p.step(Input{})
	}
	return steps, Distance(from, p.Pos)
}

func TestTopSpeeds(t *testing.T) {
	sea := func(depth float64) []Brush { return []Brush{filled(box(-9000, -9000, 0, 9000, 9000, depth), Water)} }
	eachUp(t, func(t *testing.T, body Quat) {
		for _, c := range []struct {
			name   string
			scene  []Brush
			height float64
			in     Input
			want   float64
		}{
			{"diagonal", nil, 0, Input{Forward: 127, Right: -128}, 320},
			{"walking", nil, 0, Input{Forward: 64}, 320 * 64.0 / 127},
			{"looking down", nil, 0, Input{Forward: 127, Aim: Aim{Pitch: -32000}}, 320},
			{"jump held", nil, 0, Input{Forward: 127, Up: 127}, 320},
			{"ducked", nil, 0, Input{Forward: 127, Up: -127}, 80},
			{"wading", sea(10), 0, ahead(), 320 * 5.0 / 6},
			{"swimming", sea(2000), 1000, ahead(), 160},
			{"sinking", sea(2000), 1000, Input{}, 60},
		} {
			p := newPlayer(body, Vec{0, 0, restHeight + c.height}, append(c.scene, floor())...)
			p.run(400, c.in)
			near(t, c.name, Length(p.Vel), c.want, 1e-6)
		}
	})
}

// steer aims the wish of in at the angle to the velocity whose cosine is along/speed.
func (p *player) steer(in Input, along float64) Input {
	angle := math.Atan2(p.vel()[1], p.vel()[0]) + math.Acos(min(along/p.speed(), 1))
	angle += math.Atan2(float64(in.Right), float64(in.Forward))
	p.turn = angle
	return in
}

func TestTurningOnTheGroundSustains410(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		p.setVel(Vec{320, 0, 0})
		for range 500 {
			p.step(p.steer(ahead(), (320-25.6)/(1-0.048)))
		}
		near(t, "speed", p.speed(), 409.72, 0.01)
	})
}

func TestBestAirStrafeAngle(t *testing.T) { eachUp(t, bestAirStrafeAngle) }

func bestAirStrafeAngle(t *testing.T, body Quat) {
	for speed, best := range map[float64]float64{320: 7.25, 400: 37.48, 500: 50.59, 600: 58.06, 800: 66.62} {
		gain := func(degrees float64) float64 {
			p := newPlayer(body, Vec{})
			p.setVel(Vec{speed, 0, 0})
			p.turn = degrees * math.Pi / 180
			p.step(ahead())
			return p.speed()*p.speed() - speed*speed
		}
		near(t, "gain in speed squared", gain(math.Acos(317.44/speed)*180/math.Pi), 1631.8464, 0.01)
		if gain(best-0.1) >= gain(best+0.005) || gain(best+0.1) >= gain(best+0.005) {
			t.Errorf("at %v u/s an angle beside %v is better", speed, best)
		}
	}
}

func TestStrafeJumpsGainSpeed(t *testing.T) {
	const heldWish = 261.2789
	want := map[int][2]float64{
		1: {491.03, 490.47}, 2: {616.29, 615.41}, 3: {720.08, 718.95}, 4: {810.70, 809.35},
		5: {892.15, 890.63}, 10: {1220.44, 1218.21}, 20: {1696.04, 1692.83},
	}
	strafe := Input{Forward: 127, Right: 127}
	eachUp(t, func(t *testing.T, body Quat) {
		for column, held := range []bool{false, true} {
			p := standing(body)
			p.setVel(Vec{320, 0, 0})
			for n := 1; n <= 20; n++ {
				if held {
					p.step(p.steer(Input{Forward: 127, Right: 127, Up: 127}, heldWish*(1-0.008)))
				} else { // the ideal take-off gives none of its wish to the jump key
					p.Vel = MulAdd(p.Vel, 270, p.Up())
					p.step(p.steer(strafe, 317.44))
				}
				for range 84 {
					p.step(p.steer(strafe, 317.44))
				}
				equal(t, "on the ground after 85 steps", p.grounded(), true)
				if speeds, listed := want[n]; listed {
					near(t, fmt.Sprintf("speed after %d jumps, held %v", n, held), p.speed(), speeds[column], 0.01)
				}
			}
		}
	})
}

func TestRocketJumps(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for _, c := range []struct {
			rising, apex  float64
			steps, damage int
		}{{0, 156.25, 157, 0}, {270, 370.56, 241, 5}} {
			p := standing(body)
			p.setVel(Vec{0, 0, c.rising})
			p.Knock(Scale(p.Up(), p.params.KnockSpeed(100)), 100)
			steps, apex, out := p.land(t, Input{})
			near(t, "apex", apex, c.apex, 0.01)
			equal(t, "steps", steps, c.steps)
			equal(t, "damage", FallDamage(out.ImpactSpeed, false, 0), c.damage)
		}
	})
}

func TestLateRocketJumpsAreLower(t *testing.T) { eachUp(t, lateRocketJumps) }

func lateRocketJumps(t *testing.T, body Quat) {
	// A blast on the floor does 100 points at the box grown by 1 u, and none 120 u away.
	for height, want := range map[float64]float64{10: 315, 20: 262, 30: 207.4, 40: 155.2} {
		p := newPlayer(body, Vec{0, 0, restHeight + height}, floor())
		p.setVel(Vec{0, 0, math.Sqrt(270*270 - 1600*height)})
		points := int(100 * (1 - (height-1)/120))
		p.Knock(Scale(p.Up(), p.params.KnockSpeed(points)), points)
		_, apex, _ := p.land(t, Input{})
		near(t, fmt.Sprint("apex from ", height), apex, want, 0.06) // the figures have one decimal
	}
}

func TestFallThresholds(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		impact := func(drop float64) float64 {
			_, _, out := newPlayer(body, Vec{0, 0, restHeight + drop}, floor()).land(t, Input{})
			return out.ImpactSpeed
		}
		for drop, speed := range map[float64]float64{43.75: 264.6, 250: 632.5, 375: 774.6} {
			near(t, "impact speed", impact(drop), speed, 0.05)
		}
		near(t, "severity of a thud", fallSeverity(impact(43.75), false, 0), 7, 1e-6)
		for drop, damage := range map[float64]int{249.99: 0, 250.01: 5, 374.99: 5, 375.01: 10} {
			equal(t, fmt.Sprint("damage from ", drop), FallDamage(impact(drop), false, 0), damage)
		}
	})
}

func TestDuckingWorsensAFallAndWaterSoftensIt(t *testing.T) {
	equal(t, "ducked", fallSeverity(1000, true, 0), 200)
	for level, want := range []float64{100, 50, 25, 0} {
		equal(t, fmt.Sprint("water level ", level), fallSeverity(1000, false, uint8(level)), want)
	}
}

func TestPadThrowsToItsApex(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		apex := p.Pos.Add(Rotate(body, Vec{512, 0, 256}))
		p.Vel = PadVelocity(p.Pos, apex, p.Up(), 800)
		nearVec(t, "launch", p.vel(), Vec{640, 0, 640}, 1e-6)
		p.run(100, Input{})
		nearVec(t, "place after 0.8 s", p.Pos, apex, 1e-6)
		equal(t, "launch to a lower apex", PadVelocity(apex, Vec{}, p.Up(), 800), Vec{})
	})
}
