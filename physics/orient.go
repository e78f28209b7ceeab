package physics

import "math"

// Pull is the gravity that acts on a player. The zero Pull is the usual one,
// against the body's up. With an Up but no Strength the player is weightless, and flies freely.
type Pull struct {
	Up       Vec // a unit vector against the force
	Strength float64
}

const (
	// aligned is the angle, in radians, below which a body counts as along its up.
	aligned = 1e-7
	// righted is the angle within which a tumbling player can stand again.
	righted = 0.2
	// rightingShare is the part of the torque and turn limit with which a body turns
	// to a new up, so that the view swings rather than snaps.
	rightingShare = 0.3

	tumbleMsec = 500
	// tumbleDrag slows a tumbling player who scrapes along something, in speeds per second.
	tumbleDrag = 3
)

// Arc returns the least rotation that takes the unit vector from to the unit vector to.
func Arc(from, to Vec) Quat {
	axis, angle := turnBetween(from, to)
	return AxisAngle(axis, angle)
}

func turnBetween(from, to Vec) (axis Vec, radians float64) {
	axis = Cross(from, to)
	radians = Atan2(Length(axis), Dot(from, to))
	if radians > math.Pi-1e-6 {
		// Any axis across them will do.
		axis = Cross(from, Vec{0, 1, 0})
		if Length(axis) < 0.5 {
			axis = Cross(from, Vec{0, 0, 1})
		}
	}
	return Normalize(axis), radians
}

// Spun returns q after turning at an angular velocity for some seconds.
func Spun(q Quat, spin Vec, seconds float64) Quat {
	if spin == (Vec{}) {
		return q
	}
	q = MulQuat(AxisAngle(spin, float64(Length(spin)*seconds)), q)
	return Nlerp(q, q, 0)
}

// Twist adds the angular part of a blast: its linear impulse, in u/s, acting at
// lever from the player's origin. Feet on the ground absorb it, unless it is hard enough to start a tumble.
func (s *State) Twist(lever, impulse Vec, points int, p *Params) {
	free := s.Flags&Free != 0
	if s.Mode != Normal || !free && float64(points) < p.TumblePoints {
		return
	}
	s.Spin = limited(MulAdd(s.Spin, p.Mass/p.Inertia, Cross(lever, impulse)), p.maxSpin())
	if !free {
		s.Flags, s.Timer, s.TimerKind = s.Flags|Tumbling, tumbleMsec, TimerTumble
	}
}

func limited(v Vec, limit float64) Vec {
	if length := Length(v); length > limit {
		return Scale(v, limit/length)
	}
	return v
}

// approach returns the fastest turn, in radians per second, from which alpha can still stop within angle.
func (m *mover) approach(angle, alpha, limit float64) float64 {
	slack := float64(alpha * m.dt / 2)
	return min(limit, angle/m.dt, math.Sqrt(float64(slack*slack)+float64(2*alpha*angle))-slack/2)
}

// steer changes the spin towards want, as fast as alpha allows.
func (m *mover) steer(want Vec, alpha float64) {
	m.Spin = m.Spin.Add(limited(want.Sub(m.Spin), float64(alpha*m.dt)))
}

// rightBody turns the body towards the up that gravity gives.
func (m *mover) rightBody() {
	axis, angle := turnBetween(m.Up(), m.up)
	if m.TimerKind == TimerTumble {
		m.turnTo(Spun(m.Body, m.Spin, m.dt))
		return
	}
	if angle < righted {
		m.Flags &^= Tumbling
	}
	alpha := float64(rightingShare * m.params.Torque / m.params.Inertia)
	m.steer(Scale(axis, m.approach(angle, alpha, float64(rightingShare*m.params.maxSpin()))), alpha)
	body := Spun(m.Body, m.Spin, m.dt)
	if reach := float64(alpha * m.dt * m.dt); angle <= reach && Length(m.Spin) <= float64(2*alpha*m.dt) {
		// The last bit is taken exactly, so that the body comes to rest, and an upright player is a box again.
		body, m.Spin = m.Body, Scale(axis, angle/m.dt)
		if angle < aligned {
			m.Spin = Vec{}
		}
		body = Spun(body, m.Spin, m.dt)
		if m.up == (Vec{0, 0, 1}) && (body.V[0] != 0 || body.V[1] != 0) {
			body.V[0], body.V[1] = 0, 0
			body = Nlerp(body, body, 0)
		}
	}
	m.turnTo(body)
}

// turnTo gives the body a new rotation, and moves it off any wall that it would
// then be in. If there is no room, nothing changes.
func (m *mover) turnTo(body Quat) {
	if body == m.Body {
		return
	}
	hull, pos := HullOf(body, m.Flags&Ducked != 0, false), m.Pos
	for range 4 {
		if !m.world.Trace(pos, pos, hull, m.mask).StartSolid {
			m.Body, m.Pos, m.hull = body, pos, hull
			return
		}
		// The ball around the origin is inside every hull, so it is free. Roll it out to each end.
		ball := Hull{Radius: hull.Radius}
		for _, end := range [2]Vec{hull.A, hull.B} {
			if t := m.world.Trace(pos, pos.Add(end), ball, m.mask); t.Hit() && !t.StartSolid {
				depth := float64(-Dot(end, t.Normal) * (1 - t.Fraction))
				pos = m.world.Trace(pos, MulAdd(pos, depth+Gap/4, t.Normal), ball, m.mask).End
			}
		}
	}
	m.Spin = Vec{}
}

// tumble moves a player who has no footing.
func (m *mover) tumble() {
	m.leaveGround()
	// A timer would keep the velocity that points into the floor.
	timer := m.Timer
	m.Timer = 0
	if m.slide(m.params.Gravity) {
		m.Vel = Scale(m.Vel, 1-float64(tumbleDrag*m.dt))
	}
	m.Timer = timer
}
