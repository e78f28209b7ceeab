package maps

import (
	"cmp"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// patch is a visible piece of surface on its way to becoming a Face.
type patch struct {
	polygon geom.Polygon
	plane   physics.Plane // faces the viewer
	skin    skin
	sheet   bool // has a twin that faces the other way
}

// csg works out which parts of the volumes' sides can be seen.
type csg struct {
	*level
	rooms, solids, liquids, fakes, paints volumeSet
}

func newCSG(l *level) *csg {
	var solids, liquids, fakes []volume
	for _, v := range l.brushes {
		switch {
		case v.fake || v.glass:
			fakes = append(fakes, v)
		case v.contents == physics.Solid:
			solids = append(solids, v)
		case v.contents != physics.PlayerClip:
			liquids = append(liquids, v)
		}
	}
	return &csg{l, newVolumeSet(l.rooms), newVolumeSet(solids), newVolumeSet(liquids), newVolumeSet(fakes), newVolumeSet(l.paints)}
}

// open tells whether p is in air or liquid.
func (c *csg) open(p physics.Vec) bool { return c.rooms.contains(p) && !c.solids.contains(p) }

// walls returns the whole surface between open and solid space, with no part of it twice.
func (c *csg) walls() []patch {
	return append(sidesOf(c.rooms, c.roomSide), sidesOf(c.solids, c.solidSide)...)
}

// screens returns the surfaces that have open space on both sides.
func (c *csg) screens() []patch {
	all := append(sidesOf(c.liquids, c.liquidSide), sidesOf(c.fakes, c.fakeSide)...)
	for _, sheet := range c.sheets {
		for _, p := range twoSided([]patch{sheet}) {
			for _, p.polygon = range c.solids.outside([]geom.Polygon{p.polygon}, p.plane.Normal, 0) {
				all = append(all, p)
			}
		}
	}
	return drawnOnly(all)
}

func drawnOnly(patches []patch) []patch {
	return slices.DeleteFunc(patches, func(p patch) bool { return p.skin.material == noMaterial })
}

func sidesOf(set volumeSet, visible func(int, geom.Facet, skin) []patch) []patch {
	each := make([][]patch, len(set.all))
	inParallel(len(each), func(i int) {
		for _, f := range set.all[i].shape {
			each[i] = append(each[i], visible(i, f, set.all[i].skins[f.Index])...)
		}
	})
	return slices.Concat(each...)
}

// roomSide is seen where there is rock behind it. A solid that touches it from
// either side hides it, so a solid sunk flush into a wall is an inlay.
func (c *csg) roomSide(i int, f geom.Facet, s skin) []patch {
	out, in := f.Plane.Normal, f.Plane.Normal.Mul(-1)
	parts := []geom.Polygon{f.Polygon.Reversed()}
	parts = c.rooms.outside(parts, out, 0)
	parts = c.rooms.outside(parts, in, i+1)
	parts = c.solids.outside(parts, physics.Vec{}, 0)
	return c.painted(parts, geom.Flip(f.Plane), s)
}

func (c *csg) solidSide(i int, f geom.Facet, s skin) []patch {
	out, in := f.Plane.Normal, f.Plane.Normal.Mul(-1)
	parts := c.rooms.inside([]geom.Polygon{f.Polygon}, out)
	parts = c.solids.outside(parts, in, i+1)
	parts = c.solids.outside(parts, out, 0)
	return c.painted(parts, f.Plane, s)
}

// liquidSide is seen, from both sides, where liquid meets air.
func (c *csg) liquidSide(i int, f geom.Facet, s skin) (patches []patch) {
	for _, p := range c.openParts(c.liquids, i, f) {
		patches = append(patches, patch{p, f.Plane, s, true})
	}
	return twoSided(patches)
}

// fakeSide is like a liquid's, so the space within stays open, but takes paint as a wall does.
func (c *csg) fakeSide(i int, f geom.Facet, s skin) []patch {
	return twoSided(c.painted(c.openParts(c.fakes, i, f), f.Plane, s))
}

// openParts returns what of a side has open space on both sides, and bounds its set.
func (c *csg) openParts(set volumeSet, i int, f geom.Facet) []geom.Polygon {
	out, in := f.Plane.Normal, f.Plane.Normal.Mul(-1)
	parts := c.rooms.inside(c.rooms.inside([]geom.Polygon{f.Polygon}, out), in)
	parts = c.solids.outside(parts, physics.Vec{}, 0)
	return set.outside(set.outside(parts, out, 0), in, i+1)
}

func twoSided(fronts []patch) (both []patch) {
	for _, p := range fronts {
		both = append(both, patch{p.polygon, p.plane, p.skin, true}, patch{p.polygon.Reversed(), geom.Flip(p.plane), p.skin, true})
	}
	return merged(both)
}

// outside returns what lies outside the volumes numbered first and up.
// See geom.Convex.Divide for lean.
func (s volumeSet) outside(parts []geom.Polygon, lean physics.Vec, first int) (kept []geom.Polygon) {
	for _, p := range parts {
		s.sift(p, s.near(p, first), lean, func(part geom.Polygon, inside bool) {
			if !inside {
				kept = append(kept, part)
			}
		})
	}
	return kept
}

// inside returns what lies inside the volumes, uncut where all of a polygon does.
func (s volumeSet) inside(parts []geom.Polygon, lean physics.Vec) (kept []geom.Polygon) {
	for _, p := range parts {
		start, whole := len(kept), true
		s.sift(p, s.near(p, 0), lean, func(part geom.Polygon, inside bool) {
			if whole = whole && inside; inside {
				kept = append(kept, part)
			}
		})
		if whole {
			kept = append(kept[:start], p)
		}
	}
	return kept
}

func (s volumeSet) near(p geom.Polygon, first int) (near []*volume) {
	if s.work.Load() > maxSifting {
		return nil
	}
	for _, i := range s.index.Touching(p.Bounds()) {
		if i >= first {
			near = append(near, &s.all[i])
		}
	}
	return near
}

// sift cuts a polygon into parts that are each inside a volume or outside them all.
// Once the work is spent it cuts no more, which leaves too much surface but never a hole.
func (s volumeSet) sift(p geom.Polygon, volumes []*volume, lean physics.Vec, found func(part geom.Polygon, inside bool)) {
	v, rest := nextHole(p.Bounds(), volumes, 0)
	if v == nil || s.work.Add(int64(len(volumes)+16*len(v.shape))) > maxSifting {
		found(p, false)
		return
	}
	inside, outside := v.shape.Divide(p, lean)
	if inside != nil {
		found(inside, true)
	} else {
		// Drop all that only come near at once, or a heap of them takes cubic time.
		s.work.Add(int64(16 * len(rest)))
		rest = slices.DeleteFunc(rest, func(v *volume) bool {
			part, _ := v.shape.Divide(p, lean)
			return part == nil
		})
	}
	for _, part := range outside {
		s.sift(part, rest, lean, found)
	}
}

// painted makes patches of the parts of one side, under the paint that reaches them.
func (c *csg) painted(parts []geom.Polygon, plane physics.Plane, s skin) []patch {
	var all []patch
	for _, p := range parts {
		patches := []patch{{polygon: p, plane: plane, skin: s}}
		for _, paint := range c.paints.near(p, 0) {
			patches = c.coated(patches, paint)
		}
		all = append(all, patches...)
	}
	return merged(all)
}

func (c *csg) coated(patches []patch, paint *volume) []patch {
	for i, p := range patches {
		// Paint names surfaces as a room does: one that looks up is its bottom.
		next := paint.coat.byFacing[facingOf(p.plane.Normal.Mul(-1))]
		old := p.skin.material
		if next == noMaterial || next == old || c.materials[old].Sky || c.materials[next].Sky ||
			paint.coat.replaces != noMaterial && paint.coat.replaces != old {
			continue
		}
		inside, outside := paint.shape.Divide(p.polygon, physics.Vec{})
		if inside == nil {
			continue
		}
		patches[i] = patch{polygon: inside, plane: p.plane, skin: c.skinFor(next, p.plane.Normal)}
		for _, p.polygon = range outside {
			patches = append(patches, p)
		}
	}
	return patches
}

// merged joins patches of one plane wherever two make a convex whole.
func merged(patches []patch) []patch {
	for before := 0; len(patches) > 1 && before != len(patches); {
		before = len(patches)
		boxes := make([]physics.Bounds, len(patches))
		for i, p := range patches {
			boxes[i] = p.polygon.Bounds()
		}
		index := geom.NewIndex(boxes)
		for i := range patches {
			for _, j := range index.Touching(boxes[i]) {
				p, q := &patches[i], &patches[j]
				if i == j || p.skin != q.skin || p.sheet != q.sheet || p.plane.Normal.Dot(q.plane.Normal) < 0 {
					continue
				}
				if both := geom.Join(p.polygon, q.polygon, p.plane.Normal); both != nil {
					p.polygon, q.polygon = both, nil
				}
			}
		}
		patches = slices.DeleteFunc(patches, func(p patch) bool { return p.polygon == nil })
	}
	// Neighbours with one material can be drawn in one batch.
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(a.skin.material, b.skin.material) })
	return patches
}
