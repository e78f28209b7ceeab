package game

import (
	"math"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

func TestATapIsKeptUntilOneStepHasUsedIt(t *testing.T) {
	var c Controls
	var p Player
	c.Take(frame.Input{Tapped: frame.Attack | frame.Jump, Select: rules.Rail, Selects: true})
	c.Take(frame.Input{})
	equal(t, "the first command", c.Command(&p), Command{Attack: true, Up: runAxis, Select: rules.Rail, Selects: true})
	equal(t, "the second", c.Command(&p), Command{})
}

func TestHeldInputLastsForEveryStepOfAFrame(t *testing.T) {
	var c Controls
	c.Take(frame.Input{Forward: 5, Right: -0.5, Held: frame.Walk | frame.Duck | frame.Attack})
	for range 3 {
		equal(t, "the command", c.Command(&Player{}), Command{Forward: 64, Right: -32, Up: -64, Attack: true})
	}
}

func TestTheViewWrapsStopsAtThePoleAndFollowsATeleportOnce(t *testing.T) {
	var c Controls
	for _, in := range []frame.Input{{Yaw: 450, Pitch: 200}, {Yaw: math.NaN()}, {Pitch: math.Inf(-1)}} {
		c.Take(in)
	}
	equal(t, "the aim", c.Aim(), physics.Aim{Yaw: physics.AngleOf(90), Pitch: physics.MaxPitch})
	p := Player{Faced: 1, Facing: physics.AngleOf(-45)}
	c.Follow(&p)
	c.Take(frame.Input{Yaw: 15})
	c.Follow(&p)
	equal(t, "the aim after a teleport", c.Aim(), physics.Aim{Yaw: physics.AngleOf(-30)})
}

func TestCyclingSkipsWeaponsThatCannotFire(t *testing.T) {
	p := Player{Gun: holding(rules.Rail)}
	p.Gun.Ammo[rules.Plasma], p.Gun.Ammo[rules.Lightning] = 0, 0
	for places, want := range map[int]rules.Weapon{1: rules.Gauntlet, 2: rules.Machinegun, -1: rules.Rocket} {
		var c Controls
		c.Take(frame.Input{Cycle: places})
		equal(t, "the choice", c.Command(&p).Select, want)
	}
}
