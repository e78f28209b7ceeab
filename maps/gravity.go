package maps

import (
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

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
	Directed   = GravityKind(level.Directed)
	ToPoint    = GravityKind(level.ToPoint)
	ToAxis     = GravityKind(level.ToAxis)
	Weightless = GravityKind(level.Weightless) // players fly freely
)

// PullAt returns the gravity at a point: that of the last volume that holds it, or else straight down.
func (m *Map) PullAt(p physics.Vec) physics.Pull {
	for i := len(m.Gravities) - 1; i >= 0; i-- {
		if g := &m.Gravities[i]; g.Box.Contains(p) {
			volume := level.Gravity{Kind: level.GravityKind(g.Kind), Point: g.Point, Dir: g.Dir, Strength: g.Strength}
			return volume.Pull(p)
		}
	}
	return level.UsualPull()
}
