package tomlmap

import (
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

func (r entityReader) readGravities(top document.Table) {
	for _, t := range top.Tables("gravity") {
		t.Allow("min max direction point axis none strength" + copyKeys)
		box, g := readBounds(t), readPull(t)
		eachCopy(t, func(p placement) {
			placed := g
			placed.Box, placed.Dir = geom.Polygon{p.point(box.Min), p.point(box.Max)}.Bounds(), p.direction(g.Dir)
			if t.Has("point") {
				placed.Point = p.point(g.Point)
			}
			if !placed.Box.Overlaps(r.Bounds) {
				t.Fail("min", "the gravity at %s %s", pointText(placed.Box.Centre()), level.OutsideRooms)
			}
			r.Gravities = addOnce(t, r.Gravities, placed, maxGravities, "gravity volumes")
		})
	}
}

// readPull returns a Gravity without its box.
func readPull(t document.Table) level.Gravity {
	g := level.Gravity{Point: readPoint(t, "point"), Strength: t.Number("strength", 1, between(-maxPull, maxPull))}
	type keys struct{ direction, point, axis, none bool }
	switch (keys{t.Has("direction"), t.Has("point"), t.Has("axis"), t.Flag("none")}) {
	case keys{direction: true}:
		g.Kind, g.Dir = level.Directed, readDirection(t, "direction")
	case keys{point: true}:
		g.Kind = level.ToPoint
	case keys{point: true, axis: true}:
		g.Kind, g.Dir = level.ToAxis, readDirection(t, "axis")
	case keys{none: true}:
		if t.Has("strength") {
			t.Fail("strength", `with "none = true" there is no "strength"`)
		}
		return level.Gravity{Kind: level.Weightless}
	default:
		t.Fail("", `gravity needs exactly one of: "direction", "point", "point" with "axis", or "none = true"`)
	}
	if g.Strength == 0 {
		t.Fail("strength", `"strength" cannot be 0; for no gravity write "none = true"`)
	}
	return g
}

// readDirection takes a vector of any length, or the name of an axis as prisms and movers do.
func readDirection(t document.Table, key string) (dir physics.Vec) {
	if key == "axis" && t.IsText(key) {
		dir[t.Choice(key, "x", "y", "z")] = 1
		return dir
	}
	dir = readPoint(t, key)
	if geom.Near(dir, physics.Vec{}) {
		t.Fail(key, "%q must point somewhere", key)
	}
	return physics.Normalize(dir)
}
