package present

import (
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/eyelift"
	"hindsight/physics"
)

// Camera smooths what the steps leave sudden: stairs, ducking, landings and corrections.
// The zero Camera is ready for use.
type Camera struct {
	Error ErrorSmoother

	lift eyelift.Lift
	rode game.Ride // the mover that the player stood on in the last frame
}

// The third-person camera is this far behind and above the eye, in u.
const (
	chaseBack = 120
	chaseUp   = 24
)

// Predicted takes each step when it is first run. A teleport ends all smoothing.
func (c *Camera) Predicted(step prediction.Result) {
	before, after, out := step.Before, step.After, step.Outcome
	if after.Teleports != before.Teleports {
		*c = Camera{}
		return
	}
	c.lift.Step(after.Clock, after.EyeHeight()-before.EyeHeight(), out)
}

// Eye returns where a frame of the predicted player is drawn from.
func (c *Camera) Eye(now time.Duration, scene *game.Scene, me prediction.Blend) physics.Vec {
	eye := physics.Lerp(scene.Carried(me.From, me.From.Eye()), scene.Carried(me.To, me.To.Eye()), me.Frac)
	lift := c.lift.Before + (c.lift.After-c.lift.Before)*me.Frac
	eye = physics.MulAdd(eye, lift, me.To.Up()).Add(c.Error.Offset(now))
	if me.To.Mode == physics.Noclip {
		return game.SnapEye(eye)
	}
	return scene.DrawnEye(me.To, eye)
}

// Body returns the predicted player's body as it is drawn, with the ID, aim and team left blank.
func (c *Camera) Body(now time.Duration, scene *game.Scene, me prediction.Blend, capsule bool) frame.Player {
	to, ducked := me.To, me.To.Flags&physics.Ducked != 0
	hull := to.Hull()
	if capsule {
		hull = physics.CapsuleOf(to.Body, ducked, to.Dead())
	}
	pos := physics.Lerp(scene.Carried(me.From, me.From.Pos), scene.Carried(to, to.Pos), me.Frac)
	return frame.Player{
		Pos: pos.Add(c.Error.Offset(now)), Vel: to.Vel, Body: Rotation(me), Hull: hull,
		Weapon: to.Gun.Weapon, Quad: to.Quad > 0, Swimming: to.WaterLevel >= 2, Free: to.Flags&physics.Free != 0,
		Ducked: ducked, OnGround: to.Flags&physics.OnGround != 0, Dead: to.Dead(),
	}
}

// Rotation returns the rotation of the predicted player's body between two steps.
func Rotation(me prediction.Blend) physics.Quat {
	// Entering free flight turns the body to the view, which must not be seen to turn twice.
	if me.From.Body == me.To.Body || (me.From.Flags^me.To.Flags)&physics.Free != 0 {
		return me.To.Body
	}
	return physics.Nlerp(me.From.Body, me.To.Body, me.Frac)
}

// TurnWithMover turns the aim as far as the floor under the player has turned since the last frame.
func (c *Camera) TurnWithMover(scene *game.Scene, me *game.Player, controls *game.Controls) {
	last := c.rode
	c.rode = game.Ride{}
	i := int(me.Ride.Mover) - 1
	if i < 0 || i >= len(scene.Movers) {
		return
	}
	c.rode = game.Ride{Mover: me.Ride.Mover, Phase: scene.Movers[i].Phase}
	if mover := &scene.Map.Movers[i]; last.Mover == me.Ride.Mover && mover.Turn != 0 {
		share := float64(c.rode.Phase-last.Phase) / float64(mover.Stroke)
		controls.Turn(mover.Turn * share * physics.Dot(physics.Normalize(mover.Axis), me.Up()))
	}
}

// ThirdPerson adds the body that is looked through, and moves the camera behind it as far as walls allow.
func ThirdPerson(f *frame.Frame, scene *game.Scene, body frame.Player) {
	f.Players = append(f.Players, body)
	c := &f.Camera
	goal := c.Eye.Add(physics.Rotate(c.Orient, physics.Vec{-chaseBack, 0, chaseUp}))
	c.Eye, c.Outside = scene.Trace(c.Eye, goal, physics.Hull{Box: physics.Bounds{}.Grow(5)}, physics.Solid).End, true
}
