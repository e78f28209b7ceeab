package physics

// restSpeed is the speed in u/s below which friction stops a player outright.
const restSpeed = 1

// wish returns the velocity that the input asks for, given the directions of
// its three axes. The largest axis alone sets the speed, so diagonals are no faster.
func (m *mover) wish(forward, right, up Vec) Vec {
	axes := Vec{float64(m.in.Forward), float64(m.in.Right), float64(m.in.Up)}
	largest := max(axes[0], -axes[0], axes[1], -axes[1], axes[2], -axes[2])
	axes = Scale(Normalize(axes), m.params.RunSpeed*largest/fullAxis)
	return MulAdd(MulAdd(Scale(forward, axes[0]*m.params.ForwardLimit), axes[1]*m.params.SideLimit, right), axes[2], up)
}

// levelForward is the view's forward without its pitch.
func (m *mover) levelForward() Vec { return Cross(m.up, m.right) }

// accelerate pushes along the unit vector dir until the velocity's projection
// on it reaches speed. Only the projection is capped, so a push nearly across
// the motion always adds speed: that is strafe jumping.
func (m *mover) accelerate(dir Vec, speed, accel float64) {
	if room := speed - Dot(m.Vel, dir); room > 0 {
		m.Vel = MulAdd(m.Vel, min(room, accel*speed*m.dt*m.params.drive()), dir)
	}
}

// brake takes loss, in u/s², off speed, and scales the whole velocity to match.
func (m *mover) brake(speed, loss float64) {
	switch {
	case speed >= restSpeed, speed > 0 && m.forced():
		m.Vel = Scale(m.Vel, max(speed-float64(loss*m.dt), 0)/speed)
	case m.Flags&OnGround != 0:
		// A vertical remainder would be laid along a slope and creep down it for ever.
		m.Vel = Vec{}
	default:
		m.Vel = Scale(m.up, Dot(m.Vel, m.up))
	}
}

// waterLoss returns the drag of water at a speed, in u/s².
func (m *mover) waterLoss(speed float64) float64 {
	return float64(speed * m.params.WaterFriction * float64(m.WaterLevel))
}
