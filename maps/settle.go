package maps

import (
	"math"

	"hindsight/physics"
)

// This file rests players and items on the floor, wherever gravity says that is.

const (
	outside = "is outside every room"
	inWall  = "is in a wall: "

	itemRadius = 15 // u
)

func zenith() physics.Vec { return physics.Vec{0, 0, 1} }

// figure is something that can be stood on a floor.
type figure struct {
	hull  func(up physics.Vec) physics.Hull
	base  float64 // u from its origin down to the floor
	needs string
}

func playerFigure() figure {
	return figure{playerHull, -playerHull(zenith()).Box.Min[2], "a player needs a space 30 u wide and 56 u tall above it"}
}

func itemFigure() figure {
	return figure{itemHull, itemRadius, "an item needs a space 30 u wide and tall"}
}

func playerHull(up physics.Vec) physics.Hull {
	return physics.HullOf(physics.Arc(zenith(), up), false, false)
}

// itemHull is a ball where a box would stand on its corner.
func itemHull(up physics.Vec) physics.Hull {
	if up != zenith() {
		return physics.Hull{Radius: itemRadius}
	}
	return physics.Hull{Box: physics.Bounds{}.Grow(itemRadius)}
}

// space returns the box round a figure whose origin is at pos.
func (m *Map) space(f figure, pos physics.Vec) physics.Bounds {
	return f.hull(m.PullAt(pos).Up).Bounds().Shift(pos)
}

// settle returns the origin of a figure whose base is at a point. It is lifted
// by up to a step, as it must be on a ramp, and dropped to the floor unless it is weightless.
func (m *Map) settle(base physics.Vec, f figure) (origin physics.Vec, problem string) {
	const step = 18
	pull := m.PullAt(base)
	pull = m.PullAt(physics.MulAdd(base, f.base, pull.Up))
	if !m.Bounds.Contains(base) && !m.Bounds.Contains(physics.MulAdd(base, step, pull.Up)) {
		return origin, outside
	}
	for lift := 0.25; lift < step+1; lift += 2 {
		from := physics.MulAdd(base, lift+f.base, pull.Up)
		fall := m.Solid.Trace(from, physics.MulAdd(from, -m.longestFall(from, pull), pull.Up), f.hull(pull.Up), physics.MaskPlayer)
		if fall.StartSolid {
			continue
		}
		if there := m.PullAt(fall.End); physics.Distance(there.Up, pull.Up) > 1e-6 {
			return origin, "falls into other gravity; put it on its floor"
		}
		return fall.End, ""
	}
	return origin, inWall + f.needs
}

// longestFall returns how far something can drop before it has passed all of the map.
func (m *Map) longestFall(from physics.Vec, pull physics.Pull) (depth float64) {
	if pull.Strength == 0 {
		return 0
	}
	for axis, up := range pull.Up {
		depth += math.Max(float64(up*(from[axis]-m.Bounds.Min[axis])), float64(up*(from[axis]-m.Bounds.Max[axis])))
	}
	return depth
}

// yawOf returns, for a copy, the yaw of a body whose up is given. Upside down, left is right.
func yawOf(degrees float64, up physics.Vec, p placement) physics.Angle {
	if physics.Distance(up, physics.Vec{0, 0, -1}) < 1e-6 {
		return physics.AngleOf(-p.yaw(-degrees))
	}
	return physics.AngleOf(p.yaw(degrees))
}
