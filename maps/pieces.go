package maps

import (
	"slices"

	"hindsight/maps/internal/document"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// piece is a table of the file that makes volumes.
type piece struct {
	table  document.Table
	kind   string
	parts  [][]physics.Plane
	copies []placement
}

// air is the contents of a room.
const air physics.Contents = 0

// readShapes counts everything before it builds anything, so that a map past
// the limits is refused at once.
func (r *reader) readShapes(top document.Table) {
	const sideKeys = " material east north west south"
	const solidKeys = sideKeys + " top bottom sides contents fit"
	var pieces []piece
	var brushes, sides int
	read := func(kind, keys string, parts func(document.Table) [][]physics.Plane) {
		for _, t := range top.Tables(kind) {
			if t.Allow(keys + copyKeys); t.Err() != nil {
				return
			}
			p := piece{t, kind, parts(t), readCopies(t)}
			for _, planes := range p.parts {
				brushes, sides = brushes+len(p.copies), sides+len(planes)*len(p.copies)
			}
			if brushes > maxBrushes || sides > maxTotalSides {
				t.Fail("", "a map may have at most %d brushes and %d sides, counting copies and steps", maxBrushes, maxTotalSides)
			}
			pieces = append(pieces, p)
		}
	}
	read("room", "min max floor ceiling walls"+sideKeys, boxParts)
	read("box", "min max"+solidKeys, boxParts)
	read("ramp", "min max rises"+solidKeys, rampParts)
	read("stairs", "min max rises steps"+solidKeys, stairParts)
	read("prism", "points center radius corners axis from to"+solidKeys, prismParts)
	read("brush", "planes"+solidKeys, brushParts)
	read("paint", "min max floor ceiling walls material replace", boxParts)
	for _, p := range pieces {
		r.add(p)
	}
}

// add builds every copy of every part of a piece.
func (r *reader) add(p piece) {
	t := p.table
	contents, usual := readContents(p)
	list := &r.brushes
	if p.kind == "paint" {
		list = &r.paints
	} else if contents == air {
		list = &r.rooms
	}
	sides := r.sideMaterials(p, slices.Index(r.materialNames, usual))
	for _, planes := range p.parts {
		materials := r.planeMaterials(t, planes, sides)
		for _, place := range p.copies {
			if t.Err() != nil {
				return
			}
			v := shapeVolume(t, planes, place)
			v.contents = contents
			if p.kind == "paint" {
				v.coat = coat{sides, r.material(t, "replace", noMaterial)}
			} else {
				r.dress(&v, materials, t.Flag("fit"))
			}
			if *list = append(*list, v); len(r.rooms) > maxRooms {
				t.Fail("", "a map may have at most %d rooms", maxRooms)
			}
		}
	}
}

// readContents also returns the name of the material that such a piece has by default.
func readContents(p piece) (contents physics.Contents, usual string) {
	switch p.kind {
	case "room":
		return air, "panel"
	case "paint":
		return air, ""
	}
	i := p.table.Choice("contents", "solid", "air", "clip", "water", "slime", "lava")
	return [...]physics.Contents{physics.Solid, air, physics.PlayerClip, physics.Water, physics.Slime, physics.Lava}[i],
		[...]string{"panel", "panel", "panel", "water", "slime", "lava"}[i]
}

// sideMaterials returns a material for each side of a piece: the top of a room is its ceiling.
func (r *reader) sideMaterials(p piece, usual int) (sides [facings]int) {
	t := p.table
	top, bottom, walls := "top", "bottom", "sides"
	if p.kind == "room" || p.kind == "paint" {
		top, bottom, walls = "ceiling", "floor", "walls"
	}
	all := r.material(t, "material", usual)
	sides[up], sides[down] = r.material(t, top, all), r.material(t, bottom, all)
	for side, key := range [...]string{east: "east", north: "north", west: "west", south: "south"} {
		sides[side] = r.material(t, key, r.material(t, walls, all))
	}
	return sides
}

func (r *reader) planeMaterials(t document.Table, planes []physics.Plane, sides [facings]int) []int {
	materials := make([]int, len(planes))
	for i, plane := range planes {
		materials[i] = sides[facingOf(plane.Normal)]
	}
	for i, side := range t.Tables("planes") {
		materials[i] = r.material(side, "material", materials[i])
	}
	return materials
}

func shapeVolume(t document.Table, planes []physics.Plane, place placement) volume {
	placed := make([]physics.Plane, len(planes))
	for i, plane := range planes {
		placed[i] = place.plane(plane)
	}
	v := volume{shape: geom.NewConvex(placed), line: t.Line("")}
	v.bounds = v.shape.Corners().Bounds()
	if len(v.shape) == 0 {
		t.Fail("", "this shape is empty: its sides enclose no space")
	} else if max(-slices.Min(v.bounds.Min[:]), slices.Max(v.bounds.Max[:])) > maxCoordinate+geom.Epsilon {
		t.Fail("", "this shape or a copy of it is not closed, or reaches past the limit of %d u", maxCoordinate)
	}
	return v
}

// dress gives a volume its skins. A room's sides are seen from within.
func (r *reader) dress(v *volume, materials []int, fit bool) {
	v.skins = make([]skin, len(materials))
	for _, f := range v.shape {
		if v.contents == air {
			f.Plane = geom.Flip(f.Plane)
		}
		if fit {
			v.skins[f.Index] = fittedSkin(materials[f.Index], f)
		} else {
			v.skins[f.Index] = r.skinFor(materials[f.Index], f.Plane.Normal)
		}
	}
}
