package physics

// corpseDrag is the speed in u/s that a body on the ground loses in each step, beyond friction.
const corpseDrag = 20

func (m *mover) walk() {
	// The jump comes before friction, so that hopping at once loses no speed.
	if m.tryJump() {
		m.airMove()
		return
	}
	slipping := m.out.GroundSurface&Slick != 0 || m.TimerKind == TimerKnockback || m.TimerKind == TimerTeleport
	m.groundFriction(slipping)
	accel := m.params.GroundAccel
	if slipping {
		accel = m.params.AirAccel
	}
	dir, speed := m.groundWish()
	m.accelerate(dir, speed, accel)
	m.followGround()
	if slipping {
		// The slop keeps rounding from tilting a level floor.
		if downhill := flatten(Scale(m.up, -1), m.groundNormal); Length(downhill) > slop {
			m.Vel = MulAdd(m.Vel, m.params.Gravity*m.dt, downhill)
		}
	}
	m.slideAndStep(0)
	if !slipping && m.up != (Vec{0, 0, 1}) {
		m.hugGround()
	}
}

// hugGround keeps a runner's feet on ground that curves away, as a planetoid's does at every facet.
func (m *mover) hugGround() {
	t := m.traceUp(m.Pos, -m.params.StepHeight/3)
	if t.Hit() && !t.StartSolid && m.walkable(t.Normal) && t.Normal != m.groundNormal {
		m.Pos, m.groundNormal = t.End, t.Normal
		m.followGround()
	}
}

func (m *mover) tryJump() bool {
	if m.in.Up < jumpAxis {
		return false
	}
	if m.Flags&(JumpHeld|Respawned) != 0 {
		m.in.Up = 0 // a jump that does nothing takes no share of the run
		return false
	}
	m.leaveGround()
	m.Flags |= JumpHeld
	m.Vel = MulAdd(flatten(m.Vel, m.up), m.params.JumpSpeed, m.up)
	m.fall.speed = -m.params.JumpSpeed
	m.out.Jumped = true
	return true
}

func (m *mover) groundFriction(slipping bool) {
	if m.Mode == Dead {
		m.Vel = Scale(Normalize(m.Vel), max(Length(m.Vel)-corpseDrag, 0))
	}
	speed := Length(flatten(m.Vel, m.up))
	loss := m.waterLoss(speed)
	if !slipping {
		loss += float64(max(speed, m.params.StopSpeed) * m.params.GroundFriction)
	}
	m.brake(speed, loss)
}

// groundWish returns the direction along the ground and the speed that the input asks for.
func (m *mover) groundWish() (dir Vec, speed float64) {
	forward := m.levelForward()
	wading := 1 - (1-m.params.SwimScale)*float64(m.WaterLevel)/3
	speed = min(Length(m.wish(forward, m.right, Vec{})), m.params.RunSpeed*wading)
	if m.Flags&Ducked != 0 {
		speed = min(speed, m.params.RunSpeed*m.params.DuckScale)
	}
	forward, right := Normalize(flatten(forward, m.groundNormal)), Normalize(flatten(m.right, m.groundNormal))
	return Normalize(m.wish(forward, right, Vec{})), speed
}

// followGround turns the velocity along the ground at its full length, so that
// slopes cost no speed. A velocity that points into the ground more steeply
// than any slope explains is a blow from above, which the ground absorbs.
func (m *mover) followGround() {
	speed := Length(m.Vel)
	m.Vel = flatten(m.Vel, m.groundNormal)
	switch along := Length(m.Vel); {
	case along < slop:
		m.Vel = Vec{}
	case along >= minWalkable*speed:
		m.Vel = Scale(m.Vel, speed/along)
	}
}

// airMove also serves on a slope too steep to stand on.
func (m *mover) airMove() {
	speed := Length(m.Vel)
	m.brake(speed, m.waterLoss(speed))
	wish := m.wish(m.levelForward(), m.right, Vec{})
	m.accelerate(Normalize(wish), Length(wish), m.params.AirAccel)
	m.Vel = clipVelocity(m.Vel, m.groundNormal)
	m.slideAndStep(m.params.Gravity)
}
