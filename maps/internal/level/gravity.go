package level

import "hindsight/physics"

// Gravity is a box in which things fall another way than down.
type Gravity struct {
	Kind       GravityKind
	Box        physics.Bounds
	Point, Dir physics.Vec
	Strength   float64
}

// GravityKind says which way a Gravity pulls.
type GravityKind uint8

// The kinds of gravity.
const (
	Directed GravityKind = iota
	ToPoint
	ToAxis
	Weightless
)

// UsualPull is the gravity outside every volume.
func UsualPull() physics.Pull { return physics.Pull{Up: Zenith(), Strength: 1} }

// PullAt returns the gravity at a point: that of the last volume that holds it, or else straight down.
func (l *Level) PullAt(p physics.Vec) physics.Pull {
	for i := len(l.Gravities) - 1; i >= 0; i-- {
		if g := &l.Gravities[i]; g.Box.Contains(p) {
			return g.Pull(p)
		}
	}
	return UsualPull()
}

// Pull returns the gravity at a point in the box.
func (g *Gravity) Pull(p physics.Vec) physics.Pull {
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
	up = physics.Normalize(up)
	if g.Kind == Weightless || up == (physics.Vec{}) {
		return physics.Pull{Up: physics.Vec{0, 0, 1}}
	}
	return physics.Pull{Up: up, Strength: max(g.Strength, -g.Strength)}
}
