package physics

// World is what a player moves through. A Tree is one; a game wraps it to add
// players and movers.
type World interface {
	Trace(from, to Vec, hull Hull, mask Contents) Trace
	Contents(p Vec, mask Contents) Contents
}

// Input is what a player asks for in one step.
type Input struct {
	Forward, Right, Up int8 // -127 to 127; Up jumps from 10 on, and ducks below 0
	Roll               int8 // in free flight; clockwise above 0
	Pull               Pull
	Aim                Aim
	Msec               int // the length of the step
}

const (
	fullAxis = 127
	jumpAxis = 10

	maxPieceMsec = 66
	maxStepMsec  = 1000
)

// Outcome is what happened in a step, for sounds, damage and the camera.
type Outcome struct {
	Jumped, Landed bool
	ImpactSpeed    float64 // downward speed at the instant of contact, if Landed
	GroundSurface  Surface // of the ground last stood on in the step
	Stepped        float64 // height of a stair climbed; 0 for 2 u or less
	// Levelled tells that free flight has ended. From now on an Aim of zero looks where the player last looked.
	Levelled bool
}

// Move advances a player by one step. It depends on its arguments alone and
// allocates nothing. A step above 66 ms is taken in pieces, and one above a
// second is cut to that.
func Move(s *State, in Input, p *Params, w World) Outcome {
	if s.Mode == Frozen || s.Mode == Gib || in.Msec <= 0 {
		return Outcome{}
	}
	// The mover holds copies: pointers kept beside w would escape to the heap with it.
	m := mover{State: *s, params: *p, world: w, up: s.Up(), mask: MaskPlayer}
	if s.Mode != Normal {
		m.mask &^= Body
	}
	if m.Body == (Quat{}) {
		m.Body.W = 1
	}
	if in.Pull != (Pull{}) {
		m.up, m.params.Gravity = in.Pull.Up, float64(p.Gravity*in.Pull.Strength)
	}
	m.setFree(s.Mode == Normal && (p.Free != 0 || in.Pull != Pull{} && in.Pull.Strength == 0), &in)
	m.resolveForce()
	seconds := float64(min(in.Msec, maxStepMsec)) / 1000
	for left := min(in.Msec, maxStepMsec); left > 0; left -= maxPieceMsec {
		in.Msec = min(left, maxPieceMsec)
		m.drift(float64(in.Msec) / 1000)
		m.step(in)
	}
	m.Accel, m.SpinAccel = Scale(m.Vel.Sub(s.Vel), 1/seconds), Scale(m.Spin.Sub(s.Spin), 1/seconds)
	if m.Drift != s.Drift {
		m.SpinAccel = MulAdd(m.SpinAccel, 1/seconds, m.Drift.Sub(s.Drift))
	}
	*s = m.State
	return m.out
}

// mover is a step in progress.
type mover struct {
	State
	params Params
	world  World
	mask   Contents
	out    Outcome

	in             Input
	dt             float64 // s
	up             Vec
	forward, right Vec // of the view; right is always level
	hull           Hull

	groundNormal Vec     // of the surface under the feet, walkable or not; zero in the air
	climbSpeed   float64 // upwards, on a ladder
	fall         fall
	external     external
}

func (m *mover) step(in Input) {
	m.readInput(in)
	if m.Mode == Noclip || m.Mode == Spectator {
		m.ghostStep()
		return
	}
	if m.Flags&Free != 0 {
		m.freeStep(in)
		return
	}
	m.orient(m.in.Aim)
	m.fall = fall{from: m.Pos, speed: -Dot(m.Vel, m.up)}
	m.findWater()
	m.duck()
	if m.Flags&Tumbling != 0 {
		m.runTimer()
		m.push(m.external.lateral)
		m.tumble()
		return
	}
	m.findGround()
	m.runTimer()
	switch {
	case m.Flags&Flying != 0 && m.Mode == Normal:
		m.push(m.external.whole)
		m.fly(m.params.FlyFriction)
	case m.TimerKind == TimerWaterJump:
		m.waterJump()
	case m.holdLadder():
		m.climb()
	case m.WaterLevel >= 2:
		m.push(m.external.whole)
		m.swim()
	case m.Flags&OnGround != 0:
		m.push(m.external.lateral)
		m.walk()
	default:
		m.push(m.external.lateral)
		m.airMove()
	}
	m.findGround()
	m.findWater()
}

func (m *mover) readInput(in Input) {
	if m.Mode == Dead {
		in.Forward, in.Right, in.Up = 0, 0, 0
	}
	in.Forward, in.Right, in.Up = max(in.Forward, -fullAxis), max(in.Right, -fullAxis), max(in.Up, -fullAxis)
	in.Aim.Pitch = min(max(in.Aim.Pitch, -MaxPitch), MaxPitch)
	if in.Up < jumpAxis {
		m.Flags &^= JumpHeld
	}
	m.in, m.dt = in, float64(in.Msec)/1000
	m.forward, m.right, _ = in.Aim.Axes(m.Body)
}

// orient turns the body towards gravity's up, and lays the view's axes level in
// that frame, so that the player moves by the new gravity even before the body has turned.
func (m *mover) orient(aim Aim) {
	if m.Up() == m.up && m.Spin == (Vec{}) && m.Flags&Tumbling == 0 {
		return
	}
	if m.Mode == Normal {
		m.rightBody()
	} else {
		m.Flags, m.Spin = m.Flags&^Tumbling, Vec{}
	}
	m.forward, m.right, _ = aim.Axes(MulQuat(Arc(m.Up(), m.up), m.Body))
}

// duck sets the hull. Ducking is instant; standing up needs room.
func (m *mover) duck() {
	switch {
	case m.Mode == Dead:
		m.Flags &^= Ducked
	case m.in.Up < 0:
		m.Flags |= Ducked
	case m.Flags&Ducked != 0:
		if !m.world.Trace(m.Pos, m.Pos, HullOf(m.Body, false, false), m.mask).StartSolid {
			m.Flags &^= Ducked
		}
	}
	m.hull = m.Hull()
}

func (m *mover) runTimer() {
	if int(m.Timer) <= m.in.Msec {
		m.stopTimer()
	} else {
		m.Timer -= int16(m.in.Msec)
	}
}

func (m *mover) stopTimer() { m.Timer, m.TimerKind = 0, TimerNone }

func (m *mover) trace(from, to Vec) Trace { return m.world.Trace(from, to, m.hull, m.mask) }

// traceUp sweeps the player along the body's up; a negative height sweeps down.
func (m *mover) traceUp(from Vec, height float64) Trace {
	return m.trace(from, MulAdd(from, height, m.up))
}
