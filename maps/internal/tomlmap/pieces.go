package tomlmap

import (
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// piece is a table of the file that makes volumes.
type piece struct {
	table  document.Table
	kind   string
	parts  [][]physics.Plane
	copies []placement
	owner  *moverDef // nil unless it moves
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
			if brushes > level.MaxBrushes || sides > maxTotalSides {
				p.table.Fail("", "a map may have at most %d brushes and %d sides, counting copies and steps", level.MaxBrushes, maxTotalSides)
				return
			}
		}
		pieces = append(pieces, p)
	}
	read := func(kind, keys string, parts func(document.Table) [][]physics.Plane) {
		for _, t := range top.Tables(kind) {
			t.Allow(keys + copyKeys)
			if t.Err() != nil {
				return
			}
			p := piece{table: t, kind: kind, parts: parts(t), copies: readCopies(t)}
			if t.Has("part_of") {
				p.owner = r.moverNamed(t, "part_of", t.Name("part_of", ""))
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
	for _, d := range r.moverDefs {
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
func (r *reader) listFor(p piece, ownerCopy int) *[]level.Volume {
	contents, _, _ := readContents(p)
	switch {
	case p.owner != nil:
		if contents != physics.Solid && contents != physics.PlayerClip {
			p.table.Fail("contents", "a mover and its parts must be solid, clip or fake")
		}
		return &r.Movers[p.owner.first+ownerCopy].Brushes
	case p.kind == "paint":
		return &r.Paints
	case contents == air:
		return &r.Rooms
	}
	return &r.Brushes
}

// add builds every copy of every part of a piece.
func (r *reader) add(p piece, whole placement, list *[]level.Volume) {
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
			v.Contents, v.Fake, v.Glass = contents, fake, usual == "glass"
			if p.kind == "paint" {
				v.Coat = level.Coat{ByFacing: sides, Replaces: r.material(t, "replace", level.NoMaterial)}
			} else {
				r.applySkins(&v, materials, t.Flag("fit"))
			}
			*list = append(*list, v)
			if len(r.Rooms) > maxRooms {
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
	names := []string{"solid", "air", "clip", "water", "slime", "lava", "fake", "glass"}
	switch name := names[p.table.Choice("contents", names...)]; name {
	case "air":
		return air, false, "panel"
	case "clip":
		return physics.PlayerClip, false, "panel"
	case "water":
		return physics.Water, false, name
	case "slime":
		return physics.Slime, false, name
	case "lava":
		return physics.Lava, false, name
	case "glass":
		return physics.Solid, false, name
	default:
		return physics.Solid, name == "fake", "panel"
	}
}

// sideMaterials returns a material for each side of a piece: the top of a room is its ceiling.
func (r *reader) sideMaterials(p piece, usual int) (sides [level.FacingCount]int) {
	t := p.table
	top, bottom, walls := "top", "bottom", "sides"
	if p.kind == "room" || p.kind == "paint" {
		top, bottom, walls = "ceiling", "floor", "walls"
	}
	all := r.material(t, "material", usual)
	sides[level.Up], sides[level.Down] = r.material(t, top, all), r.material(t, bottom, all)
	for side, key := range [...]string{level.East: "east", level.North: "north", level.West: "west", level.South: "south"} {
		sides[side] = r.material(t, key, r.material(t, walls, all))
	}
	return sides
}

func (r *reader) planeMaterials(t document.Table, planes []physics.Plane, sides [level.FacingCount]int) []int {
	materials := make([]int, len(planes))
	for i, plane := range planes {
		materials[i] = sides[level.FacingOf(plane.Normal)]
	}
	for i, side := range t.Tables("planes") {
		materials[i] = r.material(side, "material", materials[i])
	}
	return materials
}

func shapeVolume(t document.Table, planes []physics.Plane, place, whole placement) level.Volume {
	placed := make([]physics.Plane, len(planes))
	for i, plane := range planes {
		placed[i] = whole.plane(place.plane(plane))
	}
	v := level.Volume{Shape: geom.NewConvex(placed), Line: t.Line("")}
	v.Bounds = v.Shape.Corners().Bounds()
	if len(v.Shape) == 0 {
		t.Fail("", "this shape is empty: its sides enclose no space")
	} else if max(-slices.Min(v.Bounds.Min[:]), slices.Max(v.Bounds.Max[:])) > level.MaxCoordinate+geom.Epsilon {
		t.Fail("", "this shape or a copy of it is not closed, or reaches past the limit of %d u", level.MaxCoordinate)
	}
	return v
}

// applySkins gives a volume its skins. A room's sides are seen from within.
func (r *reader) applySkins(v *level.Volume, materials []int, fit bool) {
	v.Skins = make([]level.Skin, len(materials))
	for _, f := range v.Shape {
		if v.Contents == air {
			f.Plane = geom.Flip(f.Plane)
		}
		if fit {
			v.Skins[f.Index] = level.FittedSkin(materials[f.Index], f)
		} else {
			v.Skins[f.Index] = r.Materials.SkinFor(materials[f.Index], f.Plane.Normal)
		}
	}
}
