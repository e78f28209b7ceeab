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
	owner  *design // nil unless it moves
}

// air is the contents of a room.
const air physics.Contents = 0

const (
	sideKeys  = " material east north west south"
	solidKeys = sideKeys + " top bottom sides contents fit"
)

// readShapes counts everything before it builds anything, so that a map past
// the limits is refused at once.
func (r *reader) readShapes(top document.Table) {
	var pieces []piece
	var brushes, sides int
	count := func(p piece) {
		for _, planes := range p.parts {
			copies := len(p.copies) * len(p.ownerCopies())
			brushes, sides = brushes+copies, sides+len(planes)*copies
			if brushes > maxBrushes || sides > maxTotalSides {
				p.table.Fail("", "a map may have at most %d brushes and %d sides, counting copies and steps", maxBrushes, maxTotalSides)
				return
			}
		}
		pieces = append(pieces, p)
	}
	read := func(kind, keys string, parts func(document.Table) [][]physics.Plane) {
		for _, t := range top.Tables(kind) {
			if t.Allow(keys + copyKeys); t.Err() != nil {
				return
			}
			p := piece{table: t, kind: kind, parts: parts(t), copies: readCopies(t)}
			if t.Has("part_of") {
				p.owner = r.designNamed(t, "part_of", t.Name("part_of", ""))
			}
			count(p)
		}
	}
	const partKeys = solidKeys + " part_of"
	read("room", "min max floor ceiling walls"+sideKeys, boxParts)
	read("box", "min max"+partKeys, boxParts)
	read("ramp", "min max rises"+partKeys, rampParts)
	read("stairs", "min max rises steps"+partKeys, stairParts)
	read("prism", "points center radius corners axis from to"+partKeys, prismParts)
	read("sphere", "center radius facets stretch"+partKeys, sphereParts)
	read("brush", "planes"+partKeys, brushParts)
	read("paint", "min max floor ceiling walls material replace", boxParts)
	for _, d := range r.designs {
		if t := d.table; t.Has("min") || t.Has("max") {
			count(piece{t, "box", boxParts(t), []placement{{}}, d})
		}
	}
	for _, p := range pieces {
		for i, whole := range p.ownerCopies() {
			r.add(p, whole, r.listFor(p, i))
		}
	}
}

// ownerCopies returns the placements that follow a piece's own: a part is copied with its mover.
func (p piece) ownerCopies() []placement {
	if p.owner == nil {
		return []placement{{}}
	}
	return p.owner.copies
}

// listFor returns where a piece's volumes go, for one copy of its owner.
func (r *reader) listFor(p piece, ownerCopy int) *[]volume {
	contents, _, _ := readContents(p)
	switch {
	case p.owner != nil:
		if contents != physics.Solid && contents != physics.PlayerClip {
			p.table.Fail("contents", "a mover and its parts must be solid, clip or fake")
		}
		return &r.machines[p.owner.first+ownerCopy].brushes
	case p.kind == "paint":
		return &r.paints
	case contents == air:
		return &r.rooms
	}
	return &r.brushes
}

// add builds every copy of every part of a piece.
func (r *reader) add(p piece, whole placement, list *[]volume) {
	t := p.table
	contents, fake, usual := readContents(p)
	sides := r.sideMaterials(p, slices.Index(r.materialNames, usual))
	for _, planes := range p.parts {
		materials := r.planeMaterials(t, planes, sides)
		for _, place := range p.copies {
			if t.Err() != nil {
				return
			}
			v := shapeVolume(t, planes, place, whole)
			v.contents, v.fake, v.glass = contents, fake, usual == "glass"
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
func readContents(p piece) (contents physics.Contents, fake bool, usual string) {
	switch p.kind {
	case "room":
		return air, false, "panel"
	case "paint":
		return air, false, ""
	}
	i := p.table.Choice("contents", "solid", "air", "clip", "water", "slime", "lava", "fake", "glass")
	return [...]physics.Contents{physics.Solid, air, physics.PlayerClip, physics.Water, physics.Slime, physics.Lava, physics.Solid, physics.Solid}[i],
		p.table.Name("contents", "") == "fake",
		[...]string{"panel", "panel", "panel", "water", "slime", "lava", "panel", "glass"}[i]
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

func shapeVolume(t document.Table, planes []physics.Plane, place, whole placement) volume {
	placed := make([]physics.Plane, len(planes))
	for i, plane := range planes {
		placed[i] = whole.plane(place.plane(plane))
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
