package physics

import "math"

const (
	minWalkable  = 0.7  // least upward part of a floor's normal: 45.57 degrees
	groundProbe  = 0.25 // u
	takeOffSpeed = 10   // u/s away from the ground

	hardLandingSpeed = 200 // u/s
	hardLandingMsec  = 250
)

// fall records the part of a step before the feet touch, from which the speed
// at that instant follows exactly, whatever the step's length.
type fall struct {
	from    Vec
	speed   float64 // downward, at from
	gravity float64 // that acted in the step
	touched bool
	at      Vec // where the feet first touched
}

func (f *fall) touch(at Vec) {
	if !f.touched {
		f.touched, f.at = true, at
	}
}

func (f *fall) impactSpeed(up Vec) float64 {
	drop := Dot(f.from.Sub(f.at), up)
	if f.speed <= 0 && drop <= 0 {
		return 0
	}
	return math.Sqrt(max(float64(f.speed*f.speed)+float64(2*f.gravity*drop), 0))
}

func (m *mover) walkable(normal Vec) bool { return Dot(normal, m.up) >= minWalkable }

func (m *mover) findGround() {
	t := m.traceUp(m.Pos, -groundProbe)
	if t.StartSolid && m.unstick() {
		t = m.traceUp(m.Pos, -groundProbe)
	}
	switch {
	case !t.Hit() || t.AllSolid, m.external.lifts, Dot(m.Vel, m.up) > 0 && Dot(m.Vel, t.Normal) > takeOffSpeed:
		m.leaveGround()
	case !m.walkable(t.Normal):
		m.leaveGround()
		m.groundNormal = t.Normal
	default:
		if m.Flags&OnGround == 0 {
			m.land(t)
		}
		m.Flags |= OnGround
		m.Ground, m.groundNormal, m.out.GroundSurface = t.Entity, t.Normal, t.Surface
		if m.TimerKind == TimerWaterJump {
			m.stopTimer()
		}
	}
}

func (m *mover) leaveGround() {
	m.Flags &^= OnGround
	m.Ground, m.groundNormal = Static, Vec{}
}

func (m *mover) land(ground Trace) {
	m.fall.touch(ground.End)
	speed := m.fall.impactSpeed(m.up)
	m.out.Landed, m.out.ImpactSpeed = true, max(m.out.ImpactSpeed, speed)
	// The probe can find the ground before a slide has spent the fall's speed.
	m.Vel = flatten(m.Vel, ground.Normal)
	if speed > hardLandingSpeed && m.TimerKind != TimerKnockback && m.TimerKind != TimerTeleport {
		m.Timer, m.TimerKind = hardLandingMsec, TimerLand
	}
}

// unstick moves a player who is in solid to a free place 1 u away along the
// body's axes, upward first, and reports whether there was one.
func (m *mover) unstick() bool {
	offsets := [3]float64{0, 1, -1}
	for i := 1; i < 27; i++ {
		p := m.Pos.Add(Rotate(m.Body, Vec{offsets[i/9], offsets[i/3%3], offsets[i%3]}))
		if !m.trace(p, p).StartSolid {
			m.Pos = p
			return true
		}
	}
	return false
}
