package physics

// The server can put a lasting force and torque on a living player: Params.ExternalForce and ExternalTorque.
// While they and State.Drift are zero, nothing in this file changes a bit of a step.

const (
	// maxExternalAccel, in u/s², is as strong as the strongest gravity.
	maxExternalAccel = 10000
	// restDrift is the drift, in radians/s, below which friction stops it outright.
	restDrift = 1e-3
)

// external is the acceleration that the external force gives.
type external struct {
	whole   Vec
	lateral Vec  // the part across the player's up
	lifts   bool // the part along it outweighs gravity
}

// resolveForce splits the external force. Its part along the player's up changes the player's weight, so it is added
// to gravity: jumps stay on an exact parabola, and a player who stands on a slope is not pushed down it.
func (m *mover) resolveForce() {
	if m.Mode != Normal || m.params.ExternalForce == (Vec{}) {
		return
	}
	accel := limited(Scale(m.params.ExternalForce, 1/m.params.Mass), maxExternalAccel)
	m.params.Gravity -= Dot(accel, m.up)
	m.external = external{whole: accel, lateral: flatten(accel, m.up), lifts: m.params.Gravity < 0}
}

// forced tells whether an external force acts. A slow player is then not brought to rest, or a weak force could never start one.
func (m *mover) forced() bool { return m.external.whole != (Vec{}) }

// push accelerates the player. It comes before friction, so that the ground holds a player against a weak force.
func (m *mover) push(accel Vec) {
	if accel != (Vec{}) {
		m.Vel = MulAdd(m.Vel, m.dt, accel)
	}
}

// drift turns the body by the external torque, against friction. Outside free flight
// the player stays upright, so only the part about the player's up has an effect.
func (m *mover) drift(seconds float64) {
	torque := m.params.ExternalTorque
	if torque == (Vec{}) && m.Drift == (Vec{}) {
		return
	}
	free, friction := m.Flags&Free != 0, m.params.GroundFriction
	if free {
		friction = m.params.FreeFriction
	}
	spin := MulAdd(Scale(m.Drift, max(0, 1-float64(friction*seconds))), seconds/m.params.Inertia, torque)
	if !free {
		spin = Scale(m.up, Dot(spin, m.up))
	}
	if m.Mode != Normal || torque == (Vec{}) && Length(spin) < restDrift {
		m.Drift = Vec{}
		return
	}
	m.Drift = limited(spin, m.params.maxSpin())
	before := m.Body
	m.turnTo(Spun(m.Body, m.Drift, seconds))
	if m.Body == before {
		m.Drift = Vec{} // a wall is in the way
	}
}
