package importer

import (
	"math"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// zone is a space in which a trigger acts.
type zone struct {
	box   physics.Bounds
	brush *physics.Tree // nil if it fills the box
}

// zonesOf returns where an entity acts. In Quake and Quake 2 that is the one box round all its brushes.
func (im *importer) zonesOf(e *quake.Entity) (zones []zone) {
	if i, ok := im.moverOf[e]; ok {
		return []zone{{box: im.Movers[i].Trigger}}
	} else if e.Class == "misc_teleporter" {
		if at, ok := im.origin(e); ok {
			zones = append(zones, zone{box: physics.Bounds{Min: physics.Vec{-8, -8, -16}, Max: physics.Vec{8, 8, 16}}.Shift(at)})
		}
	}
	boxed := im.follows(quake.Quake1, quake.Quake2)
	for _, brush := range e.Brushes {
		if shape, _ := im.shapeOf(brush, physics.Vec{}); shape != nil {
			zones = append(zones, zoneOf(shape, im.current() && !boxed))
		}
	}
	if boxed && len(zones) > 1 {
		return []zone{{box: boxRound(zones)}}
	}
	return zones
}

// zoneOf returns the box round a shape, and if it must be exact, the brush of one that is no box.
func zoneOf(shape geom.Convex, exact bool) zone {
	z := zone{box: shape.Corners().Bounds()}
	slanted := func(f geom.Facet) bool {
		n := f.Plane.Normal
		return max(math.Abs(n[0]), math.Abs(n[1]), math.Abs(n[2])) < 1-1e-9
	}
	if exact && slices.ContainsFunc(shape, slanted) {
		if brush, err := physics.NewBrush(sidesOf(shape), physics.Solid); err == nil {
			z.brush = physics.NewTree([]physics.Brush{brush})
		}
	}
	return z
}

func boxRound(zones []zone) physics.Bounds {
	box := geom.Nothing()
	for _, z := range zones {
		box = box.Union(z.box)
	}
	return box
}

func (im *importer) addTrigger(e *quake.Entity, t level.Trigger) { im.addZones(e, im.zonesOf(e), t) }

func (im *importer) addZones(e *quake.Entity, zones []zone, t level.Trigger) {
	im.used[e] = true
	for _, z := range zones {
		if len(im.Triggers) == level.MaxTriggers {
			im.warn(e.Line, "the %s is left out: a map may have at most %d triggers", oneLine(e.Class), level.MaxTriggers)
			return
		}
		t.Box, t.Brush = z.box, z.brush
		im.Triggers = append(im.Triggers, t)
	}
}
