package tomlmap

import (
	"slices"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// copyKeys are allowed on every piece and entity.
const copyKeys = " repeat step mirror turn"

// placement is where one copy goes: it is shifted, mirrored, then turned about
// the Z axis. The last two only swap and negate, so copies are exact.
type placement struct {
	shift        physics.Vec
	flipX, flipY bool
	quarterTurns int
}

// readCopies returns a placement for the original and for each copy.
func readCopies(t document.Table) []placement {
	repeat := t.Count("repeat", 1, between(1, level.MaxBrushes))
	if t.Has("repeat") || t.Has("step") {
		t.Need("repeat", "step")
	}
	step := readPoint(t, "step")
	mirror := t.Choice("mirror", "none", "x", "y", "xy") // a bit for each axis
	turn := t.Count("turn", 1, between(1, 4))
	if turn == 3 {
		t.Fail("turn", `"turn" must be 1, 2 or 4`)
	}
	var all []placement
	for i := 0; i < repeat && t.Err() == nil; i++ {
		for flips := range 4 {
			for k := 0; k < turn && flips&^mirror == 0; k++ {
				shift := physics.Scale(step, float64(i))
				all = append(all, placement{shift, flips&1 != 0, flips&2 != 0, 4 * k / turn})
			}
		}
	}
	return all
}

func (p placement) direction(v physics.Vec) physics.Vec {
	if p.flipX {
		v[0] = 0 - v[0]
	}
	if p.flipY {
		v[1] = 0 - v[1]
	}
	for range p.quarterTurns {
		v[0], v[1] = 0-v[1], v[0]
	}
	return v
}

func (p placement) point(v physics.Vec) physics.Vec { return p.direction(v.Add(p.shift)) }

func (p placement) plane(plane physics.Plane) physics.Plane {
	return physics.Plane{Normal: p.direction(plane.Normal), Dist: plane.Dist + physics.Dot(plane.Normal, p.shift)}
}

// yaw is in degrees.
func (p placement) yaw(degrees float64) float64 {
	if p.flipX {
		degrees = 180 - degrees
	}
	if p.flipY {
		degrees = -degrees
	}
	return degrees + float64(90*p.quarterTurns)
}

// mover places a motion. One mirror makes it turn the other way.
func (p placement) mover(m level.Mover) level.Mover {
	m.Shift, m.Pivot, m.Axis = p.direction(m.Shift), p.point(m.Pivot), p.direction(m.Axis)
	if p.flipX != p.flipY {
		m.Turn = 0 - m.Turn
	}
	m.Path = slices.Clone(m.Path)
	for i, stop := range m.Path {
		m.Path[i].Shift = p.direction(stop.Shift)
	}
	return m
}

// yawOf returns, for a copy, the yaw of a body whose up is given. Upside down, left is right.
func yawOf(degrees float64, up physics.Vec, p placement) physics.Angle {
	if physics.Distance(up, physics.Vec{0, 0, -1}) < 1e-6 {
		return physics.AngleOf(-p.yaw(-degrees))
	}
	return physics.AngleOf(p.yaw(degrees))
}
