package physics

import (
	"math"
	"testing"
)

// accelerateBy puts on the force that gives this acceleration in the player's own frame.
func (p *player) accelerateBy(accel Vec) {
	p.params.ExternalForce = Rotate(p.Body, Scale(accel, p.params.Mass))
}

func TestTheGroundHoldsAgainstAWeakForceAndDragsOnAStrongOne(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		p.accelerateBy(Vec{590, 0, 0})
		p.run(125, Input{})
		near(t, "the distance under a weak force", p.pos()[0], 0, 1e-6)
		p.accelerateBy(Vec{1200, 0, 0})
		p.run(250, Input{})
		near(t, "the speed under a strong one", p.vel()[0], 1200*(1-6*0.008)/6, 0.01)
	})
}

func TestAnUpwardForceLightensAJumpAndThenLifts(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		p.accelerateBy(Vec{0, 0, 400})
		_, apex, _ := p.land(t, Input{Up: 127})
		near(t, "a jump at half the weight", apex, 270*270/800.0, 0.01)
		p.run(50, Input{})
		start := p.height()
		p.accelerateBy(Vec{0, 0, 820})
		p.run(125, Input{})
		near(t, "the rise in a second", p.height()-start, 10, 0.01)
	})
}

func TestAWeakForceMovesAPlayerWhoHasNoFooting(t *testing.T) {
	flier, swimmer := newPlayer(upright(), Vec{}), newPlayer(upright(), Vec{}, filled(box(-900, -900, -900, 900, 900, 900), Water))
	faller := newPlayer(upright(), Vec{})
	flier.params.Free, swimmer.params.Buoyancy = 1, 1
	for p, want := range map[*player]float64{flier: 30 / 1.5, swimmer: 30 / 3.0, faller: 30 * 5} {
		p.accelerateBy(Vec{0, 30, 0})
		p.run(625, Input{})
		near(t, "the speed after 5 s", p.Vel[1], want, want*0.03)
	}
}

func TestATorqueSpinsAFlierUpAgainstInertiaAndFrictionStopsIt(t *testing.T) {
	p := newPlayer(upright(), Vec{})
	p.params.Free, p.params.ExternalTorque = 1, Vec{0, 3 * p.params.Inertia, 0}
	p.step(Input{})
	near(t, "the first angular acceleration", p.SpinAccel[1], 3, 1e-9)
	p.run(1000, Input{})
	before := p.Body
	p.run(50, Input{})
	near(t, "the turn in 400 ms", 2*math.Acos(math.Abs(before.Dot(p.Body))), 0.4*3/1.5, 1e-3)
	p.params.ExternalTorque = Vec{}
	p.run(1000, Input{})
	before = p.Body
	p.step(Input{})
	equal(t, "at rest again", p.Drift == Vec{} && p.Body == before, true)
}

func TestATorqueTurnsAWalkerOnlyAboutTheUp(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		p := standing(body)
		up, pos := p.Up(), p.Pos
		p.params.ExternalTorque = Rotate(body, Scale(Vec{20, -9, 6}, p.params.Inertia))
		p.run(250, Input{})
		forward := Unrotate(body, Rotate(p.Body, Vec{1, 0, 0}))
		near(t, "the turn in 2 s", math.Atan2(forward[1], forward[0]), 2-1.0/6, 0.01)
		near(t, "the tilt", Distance(p.Up(), up), 0, 1e-6)
		near(t, "the distance", Distance(p.Pos, pos), 0, 1e-6)
		equal(t, "an upright player is still a box", p.Hull().Radius == 0, body == upright())
	})
}

func TestOnlyTheLivingFeelAForceOrATorque(t *testing.T) {
	for _, mode := range []Mode{Dead, Spectator, Noclip} {
		with, without := standing(upright()), standing(upright())
		with.Mode, without.Mode = mode, mode
		with.params.ExternalForce, with.params.ExternalTorque = Vec{1e6, 0, 1e6}, Vec{0, 0, 1e6}
		with.run(50, Input{Forward: 127})
		without.run(50, Input{Forward: 127})
		equal(t, "the state", with.State, without.State)
	}
}

func TestTheLargestForceAndTorqueOnTheLightestPlayerStayBounded(t *testing.T) {
	p := newPlayer(upright(), Vec{})
	p.params.Free, p.params.FreeFriction, p.params.Mass, p.params.Inertia = 1, 0, 10, 1000
	p.params.ExternalForce, p.params.ExternalTorque = Vec{1e8, 1e8, 1e8}, Vec{1e8, -1e8, 1e8}
	p.run(10, Input{})
	near(t, "the acceleration", Length(p.Accel), maxExternalAccel, 1e-3)
	near(t, "the drift", Length(p.Drift), p.params.maxSpin(), 1e-9)
}
