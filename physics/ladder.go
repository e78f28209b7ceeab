package physics

const (
	ladderReach = 1  // u from the hull
	ladderDepth = 32 // u from a player inside a ladder to the wall that it hangs on

	// Shares of the run speed.
	climbScale, sidleScale = 0.625, 0.25
	// lookDown is the sine of the pitch below which forward leads down a ladder: 15 degrees.
	lookDown = -0.26
	// pullAway is how far a push must point away from a ladder to let go of it, as a cosine.
	pullAway = 0.3
)

// holdLadder tells whether the player is on a ladder, and sets climbSpeed. No state is kept: a player who
// pushes at a ladder or faces it is on it, unless thrown.
func (m *mover) holdLadder() bool {
	if m.Mode != Normal || m.TimerKind == TimerKnockback {
		return false
	}
	forward := m.levelForward()
	wish := m.wish(forward, m.right, Vec{})
	normal, ok := m.ladderAlong(Normalize(wish))
	if !ok {
		normal, ok = m.ladderAlong(forward)
	}
	if !ok || Dot(Normalize(wish), normal) > pullAway || Dot(m.Vel, m.up) > m.params.RunSpeed {
		return false
	}
	speed := max(0, -Dot(wish, normal))
	switch {
	case m.in.Up >= jumpAxis:
		speed = m.params.RunSpeed
	case m.in.Up < 0:
		speed = -m.params.RunSpeed
	case Dot(m.forward, m.up) < lookDown && Dot(forward, normal) < 0:
		speed = -speed
	}
	m.climbSpeed = float64(speed * climbScale)
	return speed > 0 || m.Flags&OnGround == 0 && m.WaterLevel < 2
}

// ladderAlong returns the level normal of the ladder that the player touches in a direction.
func (m *mover) ladderAlong(dir Vec) (normal Vec, ok bool) {
	if dir == (Vec{}) {
		return normal, false
	}
	t := m.world.Trace(m.Pos, MulAdd(m.Pos, ladderReach, dir), m.hull, Ladder)
	if t.StartSolid {
		t = m.world.Trace(m.Pos, MulAdd(m.Pos, ladderDepth, dir), m.hull, Solid|PlayerClip)
	}
	if !t.Hit() || t.AllSolid || m.walkable(t.Normal) || m.walkable(Scale(t.Normal, -1)) {
		return normal, false
	}
	return Normalize(flatten(t.Normal, m.up)), true
}

// climb moves at climbSpeed at once, and slowly along the level.
func (m *mover) climb() {
	m.leaveGround()
	m.Vel = flatten(m.Vel, m.up)
	speed := Length(m.Vel)
	m.brake(speed, float64(max(speed, m.params.StopSpeed)*m.params.GroundFriction))
	wish := m.wish(m.levelForward(), m.right, Vec{})
	m.accelerate(Normalize(wish), float64(Length(wish)*sidleScale), m.params.GroundAccel)
	m.Vel = MulAdd(m.Vel, m.climbSpeed, m.up)
	m.fall.speed = -m.climbSpeed
	m.slide(0)
}
