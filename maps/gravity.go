package maps

import "hindsight/physics"

// Gravity is a box in which things fall another way than down.
type Gravity struct {
	Kind GravityKind
	Box  physics.Bounds
	// Dir is the unit direction of a Directed pull, or of the axis through Point.
	Point, Dir physics.Vec
	// Strength multiplies the usual gravity. Below zero it pushes away from the point or the axis.
	Strength float64
}

// GravityKind says which way a Gravity pulls.
type GravityKind uint8

// The kinds of gravity.
const (
	Directed GravityKind = iota
	ToPoint
	ToAxis
	Weightless // players fly freely
)

// maxGravities is the most gravity volumes in a map.
const maxGravities = 256

// PullAt returns the gravity at a point: that of the last volume that holds it, or else straight down.
func (m *Map) PullAt(p physics.Vec) physics.Pull {
	for i := len(m.Gravities) - 1; i >= 0; i-- {
		if g := &m.Gravities[i]; g.Box.Contains(p) {
			return g.pull(p)
		}
	}
	return physics.Pull{Up: physics.Vec{0, 0, 1}, Strength: 1}
}

func (g *Gravity) pull(p physics.Vec) physics.Pull {
	up := p.Sub(g.Point)
	switch g.Kind {
	case Directed:
		up = physics.Vec{}.Sub(g.Dir)
	case ToAxis:
		up = physics.MulAdd(up, -physics.Dot(up, g.Dir), g.Dir)
	}
	if g.Strength < 0 {
		up = physics.Vec{}.Sub(up)
	}
	if up = physics.Normalize(up); g.Kind == Weightless || up == (physics.Vec{}) {
		return physics.Pull{Up: physics.Vec{0, 0, 1}}
	}
	return physics.Pull{Up: up, Strength: max(g.Strength, -g.Strength)}
}
