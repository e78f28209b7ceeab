package physics

import (
	"math"
	"testing"
)

func TestJumpNeedsAReleaseAndNoRespawnLock(t *testing.T) {
	p := standing(upright())
	equal(t, "jumped at 9", p.step(Input{Up: 9}).Jumped, false)
	p.land(t, Input{Up: 10})
	equal(t, "timer", [2]int{int(p.Timer), int(p.TimerKind)}, [2]int{250, int(TimerLand)})
	equal(t, "jumped while held", p.step(jump()).Jumped, false)
	p.step(Input{})
	p.Flags |= Respawned
	equal(t, "jumped while locked", p.step(jump()).Jumped, false)
	p.Flags &^= Respawned
	equal(t, "jumped during the landing timer", p.step(jump()).Jumped, true)
}

func TestLandingNeverBounces(t *testing.T) {
	for drop := 100.0; drop < 104; drop += 0.02 { // some of these end a step within the ground probe
		p := newPlayer(upright(), Vec{0, 0, restHeight + drop}, floor())
		p.setVel(Vec{5, 0, 0})
		_, _, out := p.land(t, Input{})
		near(t, "impact speed", out.ImpactSpeed, math.Sqrt(1600*drop), 1e-6)
		p.step(Input{})
		near(t, "speed", Length(p.Vel), 0.2, 1e-6)
	}
}

func TestBlowFromAboveIsAbsorbed(t *testing.T) {
	p := standing(upright())
	p.Knock(Vec{50, 0, -500}, 100)
	p.step(Input{})
	nearVec(t, "velocity", p.Vel, Vec{50, 0, 0}, 1e-9)
}

func TestKnockbackTakesGripForItsTimer(t *testing.T) {
	for points, msec := range map[int]int16{0: 0, 7: 50, 40: 80, 300: 200} {
		var s State
		s.Knock(Vec{}, points)
		equal(t, "timer", s.Timer, msec)
	}
	p := standing(upright())
	equal(t, "speed of 300 points", p.params.KnockSpeed(300), 1000)
	p.Knock(Vec{100, 0, 0}, 40)
	p.Knock(Vec{100, 0, 0}, 100)
	p.run(9, Input{})
	near(t, "speed after 72 ms", p.speed(), 200, 1e-9)
	p.step(Input{})
	near(t, "speed after 80 ms", p.speed(), 200*(1-0.048), 1e-9)
}

func TestSlickGroundHasNoGrip(t *testing.T) {
	p := newPlayer(upright(), Vec{0, 0, restHeight}, surfaced(floor(), Slick))
	equal(t, "surface", p.step(ahead()).GroundSurface, Slick)
	p.run(100, Input{})
	near(t, "speed", p.speed(), 2.56, 1e-9)

	p = newPlayer(upright(), Vec{0, 0, 40}, sloped(surfaced(floor(), Slick), 30))
	p.land(t, Input{})
	before := Length(p.Vel)
	p.run(125, Input{})
	near(t, "speed gained in 1 s down a slope", Length(p.Vel)-before, 400, 1e-6)
}

func TestStandingUpNeedsRoom(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body, box(50, -99, 41, 200, 99, 99))
		p.run(200, Input{Forward: 127, Up: -1})
		p.step(Input{})
		nearVec(t, "eye under the beam", p.Eye(), MulAdd(p.Pos, 12, p.Up()), 0)
		p.run(200, ahead())
		equal(t, "eye height beyond it", p.EyeHeight(), 26)
	})
}

func TestWaterLevelFollowsDepth(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for depth, level := range map[float64]uint8{1: 0, 2: 1, 25: 1, 26: 2, 50: 2, 51: 3} {
			p := standing(body, filled(box(-99, -99, 0, 99, 99, depth), Lava))
			equal(t, "level", p.WaterLevel, level)
			equal(t, "in lava", p.WaterType == Lava, level > 0)
		}
	})
}

func TestSwimmingFollowsTheView(t *testing.T) {
	p := standing(upright(), filled(box(-999, -999, 0, 999, 999, 999), Water))
	p.run(400, Input{Forward: 127, Aim: Aim{Pitch: AngleOf(45)}})
	nearVec(t, "velocity", p.Vel, Scale(Vec{1, 0, 1}, 160/math.Sqrt2), 0.01)
}

func TestWaterJumpClimbsALowBankOnly(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		for bank, want := range map[float64]bool{208: true, 260: false} {
			p := newPlayer(body, Vec{0, 0, 190}, floor(), box(60, -99, 0, 2000, 99, bank), filled(box(-99, -99, 0, 60, 99, 200), Water))
			jumped := false
			for range 300 {
				p.step(ahead())
				if p.TimerKind == TimerWaterJump && !jumped {
					jumped = true
					nearVec(t, "velocity after two steps' gravity", p.vel(), Vec{200, 0, 350 - 12.8}, 1e-6)
				}
			}
			equal(t, "water jump", jumped, want)
			equal(t, "on the bank", p.grounded() && p.height() >= bank-1e-6, want)
		}
	})
}

func TestCorpseIgnoresInputAndStopsQuickly(t *testing.T) {
	p := standing(upright())
	p.Mode, p.Vel = Dead, Vec{320, 0, 0}
	p.step(Input{Forward: 127, Up: 127})
	nearVec(t, "velocity", p.Vel, Vec{300 * (1 - 0.048), 0, 0}, 1e-9)
	equal(t, "top", p.Hull().Box.Max[2], -8)
	equal(t, "eye", p.EyeHeight(), -16)
}

func TestFliersHoverAndOnlyNoclipPassesWalls(t *testing.T) {
	for _, c := range []struct {
		mode            Mode
		flags           Flags
		accel, friction float64
	}{{Normal, Flying, 8, 3}, {Spectator, 0, 8, 5}, {Noclip, 0, 10, 9}} {
		p := newPlayer(upright(), Vec{}, box(200, -99, -99, 210, 99, 99))
		p.Mode, p.Flags = c.mode, c.flags
		p.step(ahead())
		near(t, "first step's speed", p.speed(), 2.56*c.accel, 1e-9)
		p.Vel = Vec{200, 0, 0}
		p.step(Input{})
		near(t, "speed after friction", p.speed(), 200*(1-0.008*c.friction), 1e-9)
		p.run(200, ahead())
		equal(t, "passed the wall", p.Pos[0] > 210, c.mode == Noclip)
		near(t, "height", p.Pos[2], 0, 1e-9)
	}
}

func TestFrozenPlayerAndEmptyStepChangeNothing(t *testing.T) {
	for mode, msec := range map[Mode]int{Frozen: 8, Normal: 0, Spectator: -8} {
		p := newPlayer(upright(), Vec{})
		p.Mode, p.Vel, p.msec = mode, Vec{1, 2, 3}, msec
		before := p.State
		p.step(ahead())
		equal(t, "state", p.State, before)
	}
}

func TestLongStepIsTakenInPieces(t *testing.T) {
	whole, pieces := standing(upright()), standing(upright())
	whole.msec, pieces.msec = 198, 66
	whole.step(ahead())
	pieces.run(3, ahead())
	whole.Accel = pieces.Accel // which is over the whole step
	equal(t, "state", whole.State, pieces.State)
}

// crowd is a world with one other player in it.
type crowd struct {
	World
	other State
}

const otherEntity Entity = 7

func (c *crowd) Trace(from, to Vec, hull Hull, mask Contents) Trace {
	t := c.World.Trace(from, to, hull, mask)
	if b := TraceBody(from, to, hull, c.other.Pos, c.other.Hull()); mask&Body != 0 && b.Fraction < t.Fraction {
		b.Entity = otherEntity
		return b
	}
	return t
}

func TestPlayersBlockAndCarryTheLivingOnly(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		other := State{Pos: Rotate(body, Vec{100, 0, restHeight}), Body: body}
		p.world = &crowd{p.world, other}
		p.run(60, ahead())
		near(t, "X", p.pos()[0], 70-Gap, 0.01)

		p.Pos, p.Vel = MulAdd(other.Pos, 80, p.Up()), Vec{}
		p.land(t, Input{})
		equal(t, "ground", p.Ground, otherEntity)

		p.Mode = Dead
		p.land(t, Input{})
		near(t, "height of the corpse", p.height(), 0, groundProbe)
	})
}
