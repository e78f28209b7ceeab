package physics

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestStandingStillChangesNoBit(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		sea := filled(box(-500, -500, -500, 500, 500, 500), Water)
		for name, scene := range map[string][]Brush{
			"floor": {floor()}, "slope": {sloped(floor(), 20)}, "steepest slope": {sloped(floor(), 45.5)},
			"slick floor": {surfaced(floor(), Slick)}, "sunken slope": {sloped(floor(), 20), sea},
		} {
			p := newPlayer(body, Vec{0, 0, 60}, scene...)
			p.run(1000, Input{})
			rest := p.State
			equal(t, name+": on the ground", p.grounded(), true)
			for i := range 7500 { // a minute
				p.step(Input{Aim: Aim{Yaw: Angle(i)}})
				if p.State != rest {
					t.Fatalf("%s: %+v became %+v", name, rest, p.State)
				}
			}
		}
	})
}

func TestSlopesCostNoSpeed(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for _, yaw := range []float64{0, 40, 90, 180} {
			p := newPlayer(body, Vec{0, 0, 60}, sloped(floor(), 40))
			p.land(t, Input{})
			for range 400 {
				p.step(heading(yaw))
				equal(t, "on the ground", p.grounded(), true)
			}
			near(t, "speed", Length(p.Vel), 320, 1e-3)
		}
	})
}

func TestSteepSlopeGivesNoFooting(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := newPlayer(body, Vec{0, 0, 60}, sloped(floor(), 45.7))
		for range 300 {
			equal(t, "landed", p.step(ahead()).Landed, false)
		}
		equal(t, "slid down", p.height() < -100, true)
	})
}

func TestSeamsDoNotCatchTheFeet(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		var tiles []Brush
		for x := -64.0; x < 1200; x += 32 {
			tiles = append(tiles, sloped(box(x, -900, -16, x+32, 900, 0), 13))
		}
		p := newPlayer(body, Vec{0, 0, 40}, tiles...)
		p.params.StepHeight = 0 // stepping would hide a catch
		p.land(t, Input{})
		p.run(100, heading(10))
		for range 300 {
			p.step(heading(10))
			near(t, "speed", Length(p.Vel), 320, 0.1)
		}
	})
}

func stairs(rise float64) (steps []Brush) {
	for i := 1.0; i <= 8; i++ {
		steps = append(steps, box(32+32*i, -1900, 0, 2000, 1900, rise*i))
	}
	return steps
}

func TestStairsUpTo18AreClimbed(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for _, in := range []Input{ahead(), heading(35), {Forward: 127, Up: -127}} {
			tooHigh := 18.5
			if body != upright() {
				tooHigh += halfWidth // a capsule's round foot rides over an edge
			}
			for rise, want := range map[float64]float64{8: 64, 18: 144, tooHigh: 0} {
				p := standing(body, stairs(rise)...)
				p.run(600, in)
				near(t, fmt.Sprintf("height on stairs of %v with %+v", rise, in), p.height(), want, groundProbe)
			}
		}
	})
}

func TestStairsAreReportedAndCostNoSpeed(t *testing.T) {
	p, climbed := standing(upright(), stairs(16)...), 0.0
	p.run(19, ahead())
	for range 200 {
		climbed += p.step(ahead()).Stepped
		near(t, "speed", p.speed(), 320, 1e-6)
	}
	near(t, "climbed", climbed, 128, 1e-6)
}

func TestRampLeadsOntoItsPlatform(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		sides := append(box(100, -200, 0, 2000, 200, 128).sides(), Side{Plane: Plane{Vec{-1, 0, 2}, -100}})
		p := standing(body, mustBrush(sides, Solid))
		p.run(300, ahead())
		near(t, "height", p.height(), 128, groundProbe)
		p.run(400, heading(180))
		near(t, "height back down", p.height(), 0, groundProbe)
	})
}

func TestWallKeepsTheSpeedAlongIt(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body, box(64, -9000, 0, 99, 9000, 999))
		p.run(200, heading(45))
		near(t, "X", p.pos()[0], 64-halfWidth-Gap, 0.01)
		equal(t, "runs along the wall", p.vel()[1] > 320/math.Sqrt2, true)
	})
}

func TestAcuteCornersLetGo(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for _, half := range []float64{3, 10, 22, 40} {
			wall := func(side float64) Brush {
				turn := AxisAngle(Vec{0, 0, -side}, half*math.Pi/180)
				return posed(box(-900, 0, 0, 90, 50*side, 900), turn, Vec{500, 0, 0})
			}
			p := standing(body, wall(1), wall(-1))
			for i := range 500 {
				p.step(Input{Forward: 127, Right: int8(i%7 - 2), Up: int8(i / 100 % 2 * 127)})
				equal(t, "in solid", p.inSolid(), false)
			}
			p.run(90, ahead())
			equal(t, "fell back to the floor", p.grounded(), true)
			near(t, "speed while wedged", p.speed(), 0, 1)
			wedged := p.pos()[0]
			p.run(125, heading(180))
			near(t, fmt.Sprint("distance out of a corner of ", 2*half), wedged-p.pos()[0], 300.252, 1)
		}
	})
}

func TestRoamingNeverEntersABrush(t *testing.T) {
	check(t, 40, func(rt *rapid.T) {
		body := upright()
		if rapid.Bool().Draw(rt, "tilted") {
			body = drawQuat(rt)
		}
		p := newPlayer(body, Vec{0, 0, 500}, append(drawScene(rt), floor())...)
		for range 30 {
			towardsMiddle := AimAlong(upright(), drawVec(rt, 128).Sub(p.pos()))
			in := Input{Forward: 127, Up: int8(drawFloat(rt, 127)), Aim: towardsMiddle}
			p.Knock(drawVec(rt, 300), rapid.IntRange(0, 1).Draw(rt, "points"))
			for range 40 {
				p.step(in)
				if p.inSolid() || !(p.height() > -Gap-1e-6) {
					rt.Fatalf("in solid at %+v", p.State)
				}
			}
		}
	})
}

func TestPlayerJustInsideTheFloorIsFreed(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for _, depth := range []float64{0, 0.9} {
			p := newPlayer(body, Vec{0, 0, -feet - depth}, floor())
			p.run(125, ahead())
			equal(t, "ran off", p.pos()[0] > 290, true)
		}
	})
}

func TestBuriedPlayerGathersNoSpeed(t *testing.T) {
	p := newPlayer(upright(), Vec{0, 0, -20}, floor())
	p.run(100, Input{})
	equal(t, "place", p.Pos, Vec{0, 0, -20})
	equal(t, "velocity", p.Vel, Vec{})
}
