package tomlmap

import (
	"math"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// This file turns each kind of shape into planes: a list for each convex part.

func readBounds(t document.Table) physics.Bounds {
	t.Need("min", "max")
	b := geom.Polygon{readPoint(t, "min"), readPoint(t, "max")}.Bounds()
	for axis := range 3 {
		if b.Max[axis]-b.Min[axis] < 4*geom.Epsilon {
			t.Fail("max", `this shape is empty: "min" and "max" have the same %c`, "xyz"[axis])
		}
	}
	return b
}

func boxParts(t document.Table) [][]physics.Plane {
	return [][]physics.Plane{geom.BoxPlanes(readBounds(t))}
}

// readRise returns the axis along which a slope rises, and its low and high ends there.
func readRise(t document.Table, b physics.Bounds) (axis int, low, high float64) {
	t.Need("rises")
	towards := level.Facing(t.Choice("rises", "east", "north", "west", "south"))
	axis = int(towards % 2)
	if towards >= level.West {
		return axis, b.Max[axis], b.Min[axis]
	}
	return axis, b.Min[axis], b.Max[axis]
}

func rampParts(t document.Table) [][]physics.Plane {
	b := readBounds(t)
	axis, low, high := readRise(t, b)
	foot, normal := b.Min, physics.Vec{0, 0, math.Abs(high - low)}
	foot[axis], normal[axis] = low, math.Copysign(b.Max[2]-b.Min[2], low-high)
	return [][]physics.Plane{append(geom.BoxPlanes(b), geom.Through(foot, normal))}
}

func stairParts(t document.Table) [][]physics.Plane {
	const usualRise = 16
	b := readBounds(t)
	axis, low, high := readRise(t, b)
	height := b.Max[2] - b.Min[2]
	steps := t.Count("steps", int(math.Ceil(height/usualRise)), between(1, 2*level.MaxCoordinate/usualRise))
	share := func(length float64, i int) float64 { return length * float64(i) / float64(steps) }
	parts := make([][]physics.Plane, steps)
	for i := range parts {
		from, to := b.Min, b.Max
		from[axis], to[axis] = low+share(high-low, i), low+share(high-low, i+1)
		to[2] = b.Min[2] + share(height, i+1)
		parts[i] = geom.BoxPlanes(geom.Polygon{from, to}.Bounds())
	}
	return parts
}

func prismParts(t document.Table) [][]physics.Plane {
	t.Need("from", "to")
	axis := 2 - t.Choice("axis", "z", "y", "x")
	from, to := t.Number("from", 0, coordinates()), t.Number("to", 0, coordinates())
	points := readOutline(t)
	if t.Err() != nil {
		return nil
	}
	var along physics.Vec
	along[axis] = 1
	outline := make(geom.Polygon, len(points))
	for i, p := range points {
		outline[i] = physics.Vec(slices.Insert(p[:], axis, 0))
	}
	planes := []physics.Plane{{Normal: along, Dist: max(from, to)}, geom.Flip(physics.Plane{Normal: along, Dist: min(from, to)})}
	for i, p := range outline {
		if geom.Near(p, outline.At(i+1)) {
			continue // such as the first point, given again to close the outline
		}
		side := outline.Edge(i, along)
		switch outline.Where(side) {
		case geom.Across:
			t.Fail("points", "the points must go round a convex outline, with no dent; build a dented one from several prisms")
		case geom.Front:
			side = geom.Flip(side)
		case geom.On:
			t.Fail("points", "this shape is empty: its points lie on one line")
		}
		planes = append(planes, side)
	}
	return [][]physics.Plane{planes}
}

// readOutline returns a prism's points, or those of a regular polygon with a flat side due east.
func readOutline(t document.Table) [][2]float64 {
	const most = maxSides - 2
	if t.Has("points") {
		if t.Has("center") || t.Has("radius") || t.Has("corners") {
			t.Fail("points", `give either "points" or "center", "radius" and "corners"`)
		}
		points := t.Pairs("points", coordinates())
		if len(points) < 3 || len(points) > most {
			t.Fail("points", "a prism needs 3 to %d points, not %d", most, len(points))
		}
		return points
	}
	if !t.Has("radius") {
		t.Fail("", `a prism needs "points", or "center" and "radius"`)
	}
	centre := t.Numbers("center", 2, coordinates())
	points := make([][2]float64, t.Count("corners", 8, between(3, most)))
	corner := func(i int) float64 { return math.Pi * float64(2*i+1) / float64(len(points)) }
	reach := t.Number("radius", 1, between(1, level.MaxCoordinate)) / physics.Cos(corner(0))
	// Rounded, so that the flat sides of a pillar lie exactly on the grid.
	round := func(v float64) float64 { return math.Round(v*16) / 16 }
	for i := range points {
		points[i] = [2]float64{centre[0] + round(reach*physics.Cos(corner(i))), centre[1] + round(reach*physics.Sin(corner(i)))}
	}
	return points
}

func brushParts(t document.Table) [][]physics.Plane {
	t.Need("planes")
	sides := t.Tables("planes")
	if len(sides) < 4 || len(sides) > maxSides {
		t.Fail("planes", "a brush needs 4 to %d planes, not %d", maxSides, len(sides))
	}
	planes := make([]physics.Plane, len(sides))
	for i, side := range sides {
		side.Allow("normal at material")
		side.Need("normal", "at")
		normal := readPoint(side, "normal")
		if geom.Near(normal, physics.Vec{}) {
			side.Fail("normal", `"normal" must point somewhere`)
		}
		planes[i] = geom.Through(readPoint(side, "at"), normal)
	}
	return [][]physics.Plane{planes}
}
