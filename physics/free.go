package physics

import "math"

// In free flight the view is the body, and every control is relative to it, so
// no direction is special. The aim in a command then only says how far the
// player has turned the mouse: the body turns, with inertia, until State.Turned
// has caught up with it.

// rollShare is the part of the turn limit at which a player rolls.
const rollShare = 0.25

// View returns where a player with this aim looks, in the body's frame.
func (s State) View(aim Aim) Aim {
	if s.Flags&Free != 0 {
		return Aim{}
	}
	return aim
}

// setFree enters or leaves free flight without moving the view.
func (m *mover) setFree(free bool, in *Input) {
	switch was := m.Flags&Free != 0; {
	case free && !was:
		m.hull = m.Hull()
		m.turnTo(in.Aim.Orient(m.Body))
		m.Flags, m.Turned = m.Flags&^Tumbling|Free, in.Aim
	case was && !free:
		m.Flags, m.Turned, m.out.Levelled = m.Flags&^Free, Aim{}, true
	}
	if m.out.Levelled {
		in.Aim = Aim{}
	}
}

func (m *mover) freeStep(in Input) {
	m.leaveGround()
	m.stopTimer()
	m.hull = m.Hull()
	m.turnFreely(in)
	if m.Flags&Ducked != 0 && !m.world.Trace(m.Pos, m.Pos, HullOf(m.Body, false, false), m.mask).StartSolid {
		m.Flags &^= Ducked
		m.hull = m.Hull()
	}
	m.forward, m.right, m.up = Aim{}.Axes(m.Body)
	m.findWater()
	m.push(m.external.whole)
	speed := Length(m.Vel)
	m.brake(speed, float64(speed*m.params.FreeFriction)+m.waterLoss(speed))
	m.thrust(m.params.FreeAccel)
	m.slide(0)
}

func (m *mover) turnFreely(in Input) {
	alpha, limit := m.params.Torque/m.params.Inertia, m.params.maxSpin()
	remaining := Vec{0, -(in.Aim.Pitch - m.Turned.Pitch).Radians(), (in.Aim.Yaw - m.Turned.Yaw).Radians()}
	want := Scale(Normalize(remaining), m.approach(Length(remaining), alpha, limit))
	want[0] = float64(rollShare * limit * float64(max(in.Roll, -fullAxis)) / fullAxis)
	m.steer(Rotate(m.Body, want), alpha)
	if want == (Vec{}) && Length(m.Spin) < 1e-9 {
		m.Spin = Vec{}
	}
	// Turned follows the spin, even if a wall blocks the body. So the next steps undo a spin that a blast has caused.
	const degrees = 180 / math.Pi
	turn := Scale(Unrotate(m.Body, m.Spin), float64(m.dt*degrees))
	m.Turned.Yaw += AngleOf(turn[2])
	m.Turned.Pitch -= AngleOf(turn[1])
	m.turnTo(Spun(m.Body, m.Spin, m.dt))
}
