package physics

// A water jump needs a wall at ledgeReach ahead and ledgeLow above the origin,
// and nothing at ledgeHigh.
const (
	ledgeReach, ledgeLow, ledgeHigh = 30, 4, 20 // u

	waterJumpForward, waterJumpUp = 200, 350 // u/s
	waterJumpMsec                 = 2000
)

// findWater samples just above the feet, halfway to the eye, and at the eye.
func (m *mover) findWater() {
	eye := m.EyeHeight()
	m.WaterLevel, m.WaterType = 0, 0
	for _, height := range [3]float64{feet + 1, (feet + eye) / 2, eye} {
		liquid := m.world.Contents(MulAdd(m.Pos, height, m.up), MaskLiquid)
		if liquid == 0 {
			return
		}
		m.WaterLevel++
		if m.WaterLevel == 1 {
			m.WaterType = liquid
		}
	}
}

func (m *mover) swim() {
	if m.facesLedge() {
		m.leaveGround()
		m.Vel = MulAdd(Scale(flatten(m.forward, m.up), waterJumpForward), waterJumpUp, m.up)
		m.Timer, m.TimerKind = waterJumpMsec, TimerWaterJump
		m.waterJump()
		return
	}
	speed := Length(m.Vel)
	m.brake(speed, m.waterLoss(speed))
	wish := m.wish(m.forward, m.right, m.up)
	if wish == (Vec{}) && (m.Flags&OnGround == 0 || m.params.Buoyancy > 1) {
		wish = Scale(m.up, m.params.SinkSpeed*(m.params.Buoyancy-1))
	}
	m.accelerate(Normalize(wish), min(Length(wish), m.params.RunSpeed*m.params.SwimScale), m.params.WaterAccel)
	if Dot(m.Vel, m.groundNormal) < 0 {
		m.followGround()
	}
	m.slide(0)
}

func (m *mover) facesLedge() bool {
	if m.WaterLevel != 2 || m.Timer != 0 || m.Mode == Dead {
		return false
	}
	ahead := MulAdd(m.Pos, ledgeReach, m.levelForward())
	return m.world.Contents(MulAdd(ahead, ledgeLow, m.up), Solid) != 0 &&
		m.world.Contents(MulAdd(ahead, ledgeHigh, m.up), MaskAll) == 0
}

// waterJump carries the player out of the water. Its timer keeps the speed
// against the wall until the player clears the ledge; gravity counts twice.
func (m *mover) waterJump() {
	m.slideAndStep(m.params.Gravity)
	m.Vel = MulAdd(m.Vel, -m.params.Gravity*m.dt, m.up)
	if Dot(m.Vel, m.up) < 0 {
		m.stopTimer()
	}
}
