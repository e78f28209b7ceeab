package physics

const (
	overclip   = 1.001 // leaves a clipped velocity pointing just off the surface
	maxSweeps  = 4
	maxPlanes  = 5
	grazeSpeed = 0.1  // u/s; a plane that is left more slowly still matters
	samePlane  = 0.99 // dot product of two normals
	minStair   = 2    // u; a lower one is not reported
)

// clipVelocity removes the part of v along a unit normal, erring outward.
func clipVelocity(v, normal Vec) Vec {
	along := Dot(v, normal)
	if along < 0 {
		return MulAdd(v, -along*overclip, normal)
	}
	return MulAdd(v, -along/overclip, normal)
}

// motion is the velocity that a step moves with and the one it ends with. They
// differ under gravity, and every plane clips both.
type motion struct{ mean, end Vec }

func (v motion) clip(normal Vec) motion {
	return motion{clipVelocity(v.mean, normal), clipVelocity(v.end, normal)}
}

// contacts is the normals of the planes that a slide must not push into.
type contacts struct {
	normals [maxPlanes]Vec
	n       int
}

func (c *contacts) add(normal Vec) {
	c.normals[c.n] = normal
	c.n++
}

func (c *contacts) has(normal Vec) bool {
	for _, known := range c.normals[:c.n] {
		if Dot(known, normal) > samePlane {
			return true
		}
	}
	return false
}

// deflect returns what is left of v along the newest plane, or along its crease
// with another. Against three planes, nothing is.
func (c *contacts) deflect(v motion) motion {
	first, others := c.normals[c.n-1], c.normals[:c.n-1]
	v = v.clip(first)
	for i, second := range others {
		if Dot(v.mean, second) >= grazeSpeed {
			continue
		}
		v = v.clip(second)
		if Dot(v.mean, first) >= 0 {
			continue
		}
		crease := Normalize(Cross(first, second))
		v = motion{Scale(crease, Dot(v.mean, crease)), Scale(crease, Dot(v.end, crease))}
		for j, third := range others {
			if j != i && Dot(v.mean, third) < grazeSpeed {
				return motion{}
			}
		}
	}
	return v
}

// slide moves the player for one step along whatever is in the way, and reports
// whether anything was.
func (m *mover) slide(gravity float64) (blocked bool) {
	// Moving with the mean velocity puts every step exactly on the parabola.
	v := motion{m.Vel, m.Vel}
	if gravity != 0 {
		v.mean = clipVelocity(MulAdd(m.Vel, -gravity*m.dt/2, m.up), m.groundNormal)
		v.end = MulAdd(m.Vel, -gravity*m.dt, m.up)
	}
	m.fall.gravity = gravity
	m.Vel = v.end
	v, blocked = m.sweepAlong(v)
	if m.Timer == 0 || v == (motion{}) {
		m.Vel = v.end
	}
	return blocked
}

func (m *mover) sweepAlong(v motion) (_ motion, blocked bool) {
	var planes contacts
	if m.groundNormal != (Vec{}) {
		planes.add(m.groundNormal)
	}
	planes.add(Normalize(v.mean)) // so that no deflection turns the player back
	left := m.dt
	for i := 0; i < maxSweeps && v.mean != (Vec{}); i++ {
		t := m.trace(m.Pos, MulAdd(m.Pos, left, v.mean))
		if t.AllSolid {
			// No falling speed builds up while the player is stuck.
			m.Vel = flatten(m.Vel, m.up)
			return motion{end: m.Vel}, true
		}
		m.Pos = t.End
		if !t.Hit() {
			break
		}
		blocked, left = true, left-float64(left*t.Fraction)
		if m.walkable(t.Normal) {
			m.fall.touch(t.End)
		}
		switch {
		case planes.n == maxPlanes:
			v = motion{}
		case planes.has(t.Normal):
			v.mean = v.mean.Add(t.Normal) // rounding led back into a known plane
		default:
			planes.add(t.Normal)
			v = planes.deflect(v)
		}
	}
	return v, blocked
}

// slideAndStep slides, and if that is blocked tries again from a stair's height.
func (m *mover) slideAndStep(gravity float64) {
	pos, vel := m.Pos, m.Vel
	if !m.slide(gravity) {
		return
	}
	if Dot(m.Vel, m.up) > 0 && !m.walkable(m.traceUp(pos, -m.params.StepHeight).Normal) {
		return
	}
	raised := m.traceUp(pos, m.params.StepHeight)
	if raised.StartSolid {
		return
	}
	unstepped := m.Pos
	m.Pos, m.Vel = raised.End, vel
	m.slide(gravity)
	lowered := m.traceUp(m.Pos, -m.params.StepHeight*raised.Fraction)
	m.Pos, m.Vel = lowered.End, clipVelocity(m.Vel, lowered.Normal)
	if rise := Dot(m.Pos.Sub(unstepped), m.up); rise > minStair {
		m.out.Stepped += rise
	}
}
