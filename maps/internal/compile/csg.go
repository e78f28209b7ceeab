package compile

import (
	"cmp"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/parallel"
	"hindsight/physics"
)

// csg works out which parts of the volumes' sides can be seen.
type csg struct {
	*level.Level
	rooms, solids, liquids, fakes, paints volumeSet
}

func newCSG(l *level.Level) *csg {
	var solids, liquids, fakes []level.Volume
	for _, v := range l.Brushes {
		switch {
		case v.Fake || v.Glass:
			fakes = append(fakes, v)
		case v.Contents == physics.Solid:
			solids = append(solids, v)
		case v.Contents != physics.PlayerClip:
			liquids = append(liquids, v)
		}
	}
	return &csg{l, newVolumeSet(l.Rooms), newVolumeSet(solids), newVolumeSet(liquids), newVolumeSet(fakes), newVolumeSet(l.Paints)}
}

// open tells whether p is in air or liquid.
func (c *csg) open(p physics.Vec) bool { return c.rooms.contains(p) && !c.solids.contains(p) }

// walls returns the whole surface between open and solid space, with no part of it twice.
func (c *csg) walls() []level.Patch {
	return append(sidesOf(c.rooms, c.roomSide), sidesOf(c.solids, c.solidSide)...)
}

// screens returns the surfaces that have open space on both sides.
func (c *csg) screens() []level.Patch {
	all := append(sidesOf(c.liquids, c.liquidSide), sidesOf(c.fakes, c.fakeSide)...)
	for _, sheet := range c.Sheets {
		for _, p := range twoSided([]level.Patch{sheet}) {
			for _, p.Polygon = range c.solids.outside([]geom.Polygon{p.Polygon}, p.Plane.Normal, 0) {
				all = append(all, p)
			}
		}
	}
	return drawnOnly(all)
}

func drawnOnly(patches []level.Patch) []level.Patch {
	return slices.DeleteFunc(patches, func(p level.Patch) bool { return p.Skin.Material == level.NoMaterial })
}

func sidesOf(set volumeSet, visible func(int, geom.Facet, level.Skin) []level.Patch) []level.Patch {
	each := make([][]level.Patch, len(set.all))
	parallel.For(len(each), func(i int) {
		for _, f := range set.all[i].Shape {
			each[i] = append(each[i], visible(i, f, set.all[i].Skins[f.Index])...)
		}
	})
	return slices.Concat(each...)
}

// roomSide is seen where there is rock behind it. A solid that touches it from
// either side hides it, so a solid sunk flush into a wall is an inlay.
func (c *csg) roomSide(i int, f geom.Facet, s level.Skin) []level.Patch {
	out, in := f.Plane.Normal, f.Plane.Normal.Mul(-1)
	parts := []geom.Polygon{f.Polygon.Reversed()}
	parts = c.rooms.outside(parts, out, 0)
	parts = c.rooms.outside(parts, in, i+1)
	parts = c.solids.outside(parts, physics.Vec{}, 0)
	return c.painted(parts, geom.Flip(f.Plane), s)
}

func (c *csg) solidSide(i int, f geom.Facet, s level.Skin) []level.Patch {
	out, in := f.Plane.Normal, f.Plane.Normal.Mul(-1)
	parts := c.rooms.inside([]geom.Polygon{f.Polygon}, out)
	parts = c.solids.outside(parts, in, i+1)
	parts = c.solids.outside(parts, out, 0)
	return c.painted(parts, f.Plane, s)
}

// liquidSide is seen, from both sides, where liquid meets air.
func (c *csg) liquidSide(i int, f geom.Facet, s level.Skin) (patches []level.Patch) {
	for _, p := range c.openParts(c.liquids, i, f) {
		patches = append(patches, level.Patch{Polygon: p, Plane: f.Plane, Skin: s, Sheet: true})
	}
	return twoSided(patches)
}

// fakeSide is like a liquid's, so the space within stays open, but takes paint as a wall does.
func (c *csg) fakeSide(i int, f geom.Facet, s level.Skin) []level.Patch {
	return twoSided(c.painted(c.openParts(c.fakes, i, f), f.Plane, s))
}

// openParts returns what of a side has open space on both sides, and bounds its set.
func (c *csg) openParts(set volumeSet, i int, f geom.Facet) []geom.Polygon {
	out, in := f.Plane.Normal, f.Plane.Normal.Mul(-1)
	parts := c.rooms.inside(c.rooms.inside([]geom.Polygon{f.Polygon}, out), in)
	parts = c.solids.outside(parts, physics.Vec{}, 0)
	return set.outside(set.outside(parts, out, 0), in, i+1)
}

func twoSided(fronts []level.Patch) (both []level.Patch) {
	for _, p := range fronts {
		p.Sheet = true
		back := p
		back.Polygon, back.Plane = p.Polygon.Reversed(), geom.Flip(p.Plane)
		both = append(both, p, back)
	}
	return Merged(both)
}

// painted makes patches of the parts of one side, under the paint that reaches them.
func (c *csg) painted(parts []geom.Polygon, plane physics.Plane, s level.Skin) []level.Patch {
	var all []level.Patch
	for _, p := range parts {
		patches := []level.Patch{{Polygon: p, Plane: plane, Skin: s}}
		for _, paint := range c.paints.near(p, 0) {
			patches = c.coated(patches, paint)
		}
		all = append(all, patches...)
	}
	return Merged(all)
}

func (c *csg) coated(patches []level.Patch, paint *level.Volume) []level.Patch {
	for i, p := range patches {
		// Paint names surfaces as a room does: one that looks up is its bottom.
		next := paint.Coat.ByFacing[level.FacingOf(p.Plane.Normal.Mul(-1))]
		old := p.Skin.Material
		if next == level.NoMaterial || next == old || c.Materials[old].Sky || c.Materials[next].Sky ||
			paint.Coat.Replaces != level.NoMaterial && paint.Coat.Replaces != old {
			continue
		}
		inside, outside := paint.Shape.Divide(p.Polygon, physics.Vec{})
		if inside == nil {
			continue
		}
		patches[i] = level.Patch{Polygon: inside, Plane: p.Plane, Skin: c.Materials.SkinFor(next, p.Plane.Normal)}
		for _, p.Polygon = range outside {
			patches = append(patches, p)
		}
	}
	return patches
}

// Merged joins patches of one plane wherever two make a convex whole.
func Merged(patches []level.Patch) []level.Patch {
	for before := 0; len(patches) > 1 && before != len(patches); {
		before = len(patches)
		boxes := make([]physics.Bounds, len(patches))
		for i, p := range patches {
			boxes[i] = p.Polygon.Bounds()
		}
		index := geom.NewIndex(boxes)
		for i := range patches {
			for _, j := range index.Touching(boxes[i]) {
				p, q := &patches[i], &patches[j]
				if i == j || p.Skin != q.Skin || p.Sheet != q.Sheet || p.Plane.Normal.Dot(q.Plane.Normal) < 0 {
					continue
				}
				if both := geom.Join(p.Polygon, q.Polygon, p.Plane.Normal); both != nil {
					p.Polygon, q.Polygon = both, nil
				}
			}
		}
		patches = slices.DeleteFunc(patches, func(p level.Patch) bool { return p.Polygon == nil })
	}
	// Neighbours with one material can be drawn in one batch.
	slices.SortStableFunc(patches, func(a, b level.Patch) int { return cmp.Compare(a.Skin.Material, b.Skin.Material) })
	return patches
}
