package importer

import (
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// clearance lifts an entity off the floor that it was put on, in u.
const clearance = 0.25

// stand returns where a hull rests under an entity, or warns that it cannot.
func (im *importer) stand(e *quake.Entity, offset physics.Vec, hull physics.Hull) (physics.Vec, bool) {
	pos, ok := im.freeSpot(e, offset, hull)
	if !ok {
		return pos, false
	}
	pos, ok = im.floorUnder(pos, hull)
	if !ok || im.Touches(hull.Bounds().Shift(pos), level.Void) {
		im.warn(e.Line, "the %s is left out: it has no safe floor under it", oneLine(e.Class))
		return pos, false
	}
	return pos, true
}

// freeSpot returns a place for a hull at or near an entity. Only a move that the map's author would notice gets a warning.
func (im *importer) freeSpot(e *quake.Entity, offset physics.Vec, hull physics.Hull) (physics.Vec, bool) {
	const unnoticed, mostSearches = 8, 1024
	at, ok := im.origin(e)
	if !ok {
		return at, false
	}
	at = at.Add(offset).Add(physics.Vec{0, 0, clearance})
	if !im.sweep(at, at, hull).StartSolid {
		return at, true
	}
	im.searches++
	for _, reach := range []float64{2, unnoticed, 16, 24, 32, 48} {
		// The game itself lifts a player who appears, so its maps may put one that far into the floor.
		if lifted := at.Add(physics.Vec{0, 0, im.figure(0, 1, 10, 9)}); reach > unnoticed && !im.sweep(lifted, lifted, hull).StartSolid {
			return lifted, true
		}
		for i := 0; i < 27 && im.searches <= mostSearches; i++ {
			steps := [3]float64{0, reach, -reach}
			pos := at.Add(physics.Vec{steps[i/3%3], steps[i/9], steps[i%3]})
			if im.sweep(pos, pos, hull).StartSolid {
				continue
			}
			if _, ok := im.floorUnder(pos, hull); !ok {
				continue // outside the map
			}
			if reach > unnoticed {
				im.warn(e.Line, "the %s is in a wall, and was moved %.0f u", oneLine(e.Class), physics.Distance(pos, at))
			}
			return pos, true
		}
	}
	im.warn(e.Line, "the %s is left out: it is in a wall", oneLine(e.Class))
	return at, false
}

func (im *importer) floorUnder(pos physics.Vec, hull physics.Hull) (physics.Vec, bool) {
	fall := im.sweep(pos, physics.Vec{pos[0], pos[1], min(pos[2], im.Bounds.Min[2]) - 1}, hull)
	return fall.End, fall.Fraction < 1 && im.Bounds.Contains(fall.End)
}

// sweep meets the world, and the movers where they rest.
func (im *importer) sweep(from, to physics.Vec, hull physics.Hull) physics.Trace {
	first := im.Solid.Trace(from, to, hull, physics.MaskPlayer)
	for i := range im.Movers {
		t := im.Movers[i].Solid.Trace(from, to, hull, physics.MaskPlayer)
		if !first.StartSolid && (t.StartSolid || t.Fraction < first.Fraction) {
			first = t
		}
	}
	return first
}
