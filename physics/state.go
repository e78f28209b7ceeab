package physics

// Mode selects the rules by which a player moves.
type Mode uint8

// The modes of movement.
const (
	Normal    Mode = iota
	Noclip         // flies through everything
	Spectator      // flies, and passes through players
	Dead           // falls and slides, with no control
	Frozen         // does not change at all
	Gib            // burst: nothing is left to move
)

// Flags holds the on-or-off parts of a State.
type Flags uint8

// The flags. Move only reads Respawned and Flying, and keeps the others up to date.
const (
	Ducked    Flags = 1 << iota
	JumpHeld        // jump has not been released since the last one
	OnGround        // standing on a walkable surface
	Respawned       // may not jump; the game clears it when attack is released
	Flying          // a Normal player flies instead of walking
	Free            // in free flight, with six degrees of freedom
	Tumbling        // with no footing until the body is upright again
)

// TimerKind says why a State's timer runs.
type TimerKind uint8

// The timers. While any runs, hitting a surface does not change velocity.
const (
	TimerNone      TimerKind = iota
	TimerKnockback           // the ground is as if slick
	TimerLand                // after a hard landing
	TimerWaterJump           // climbing out of water, with no control
	TimerTeleport            // as TimerKnockback
	TimerTumble              // spinning from a blast, before the body starts to right itself
)

// State is all that one step of a player's movement hands to the next. The
// zero State is an upright player at rest.
type State struct {
	Pos, Vel Vec
	Body     Quat // the player's up is its Z axis
	// Accel is how Vel changed in the last step. Spin is the angular velocity in radians/s about the world's axes,
	// and SpinAccel how that and Drift changed. The two accelerations are a step's results, and no step reads them.
	Accel, Spin, SpinAccel Vec
	Turned                 Aim // in free flight, the aim that the body has caught up with
	Mode                   Mode
	Flags                  Flags
	Timer                  int16 // ms left
	TimerKind              TimerKind
	Ground                 Entity   // what the player stands on, if OnGround
	WaterLevel             uint8    // 0 dry, 1 feet, 2 waist, 3 eyes
	WaterType              Contents // the liquid at the feet
	// Drift is the angular velocity that an external torque has given. It adds to Spin,
	// and is kept apart from it because the player's own steering cancels any Spin.
	Drift Vec
}

// The player's shape, in u along the body's axes from the origin.
const (
	halfWidth = 15
	feet      = -24

	standingTop, standingEye = 32, 26
	duckedTop, duckedEye     = 16, 12
	deadTop, deadEye         = -8, -16
)

// HullOf returns a player's shape: an axial box if the body is upright, and otherwise
// a capsule of the same height along the body's up.
func HullOf(body Quat, ducked, dead bool) Hull {
	if body.V[0] == 0 && body.V[1] == 0 {
		return Hull{Box: Bounds{Vec{-halfWidth, -halfWidth, feet}, Vec{halfWidth, halfWidth, topOf(ducked, dead)}}}
	}
	return CapsuleOf(body, ducked, dead)
}

func topOf(ducked, dead bool) float64 {
	switch {
	case dead:
		return deadTop
	case ducked:
		return duckedTop
	}
	return standingTop
}

// CapsuleOf returns a player's shape as a capsule, even if the body is upright.
func CapsuleOf(body Quat, ducked, dead bool) Hull {
	top := topOf(ducked, dead)
	up := Rotate(body, Vec{0, 0, 1})
	radius := min(halfWidth, float64((top-feet)/2))
	return Hull{A: Scale(up, feet+radius), B: Scale(up, top-radius), Radius: radius}
}

// EyeHeightOf returns the height of a player's eye above the origin.
func EyeHeightOf(ducked, dead bool) float64 {
	switch {
	case dead:
		return deadEye
	case ducked:
		return duckedEye
	}
	return standingEye
}

// Up returns the player's own up.
func (s State) Up() Vec { return Rotate(s.Body, Vec{0, 0, 1}) }

// Hull returns the player's shape.
func (s State) Hull() Hull {
	return HullOf(s.Body, s.Flags&Ducked != 0, s.Mode == Dead || s.Mode == Gib)
}

// EyeHeight returns the height of the eye above Pos.
func (s State) EyeHeight() float64 { return EyeHeightOf(s.Flags&Ducked != 0, s.Mode == Dead) }

// Eye returns where the player sees and shoots from.
func (s State) Eye() Vec { return MulAdd(s.Pos, s.EyeHeight(), s.Up()) }

// Knock adds impulse to the velocity. Unless a timer is running, it also takes
// away the player's grip for 2 ms per point of damage, from 50 to 200 ms.
func (s *State) Knock(impulse Vec, points int) {
	s.Vel = s.Vel.Add(impulse)
	if s.Timer <= 0 && points > 0 {
		s.Timer, s.TimerKind = int16(2*min(max(points, 25), 100)), TimerKnockback
	}
}
