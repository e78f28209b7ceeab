package physics

// ghostStep moves a spectator or a noclipping player, who know no ground or water.
func (m *mover) ghostStep() {
	m.leaveGround()
	m.up, m.Spin = m.Up(), Vec{}
	m.Flags &^= Tumbling
	m.stopTimer()
	m.Flags &^= Ducked
	m.WaterLevel, m.WaterType, m.hull = 0, 0, m.Hull()
	if m.Mode == Spectator {
		m.fly(m.params.SpectatorFriction)
		return
	}
	speed := Length(m.Vel)
	m.brake(speed, max(speed, m.params.StopSpeed)*m.params.NoclipFriction)
	m.thrust(m.params.NoclipAccel)
	m.Pos = MulAdd(m.Pos, m.dt, m.Vel)
}

func (m *mover) fly(friction float64) {
	speed := Length(m.Vel)
	m.brake(speed, float64(speed*friction)+m.waterLoss(speed))
	m.thrust(m.params.FlyAccel)
	m.slideAndStep(0)
}

// thrust accelerates along the view, and along the player's up.
func (m *mover) thrust(accel float64) {
	wish := m.wish(m.forward, m.right, m.up)
	if speed := Length(wish); speed > 0 {
		m.accelerate(Normalize(wish), speed, accel)
	} else if Length(m.Vel) < restSpeed && !m.forced() {
		m.Vel = Vec{}
	}
}
