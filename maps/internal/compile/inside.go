package compile

import (
	"cmp"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// inside is the open space that is joined to a level's seeds. Where a map
// leaks, that takes in the outside too, so a leak costs time but hides nothing.
type inside struct {
	splitter
	open   func(physics.Vec) bool
	root   *region
	found  map[*region]bool // the sets of leaves that hold seeds, each by its union-find root
	cracks []crack
}

const widestCrack = 0.5 // u

// crack is a gap between two leaves that is too thin to count as a leak.
type crack struct {
	a, b  *region
	width float64
}

// region is a node of a tree of the walls. A leaf has no children, and a solid one is nil.
type region struct {
	plane       physics.Plane
	front, back *region
	leaf        bool
	joined      *region // this leaf's parent in the union-find of joined leaves
}

// findInside returns nil if all the level should be drawn.
func findInside(c *csg, walls []level.Patch, world geom.Convex) *inside {
	if c.Seeds == nil {
		return nil
	}
	in := &inside{open: c.open, found: map[*region]bool{}}
	in.root = in.build(walls, world)
	for _, seed := range c.Seeds {
		leaf := in.root.at(seed)
		if leaf == nil || in.spent() {
			return nil
		}
		in.found[leaf.leader()] = true
	}
	outside := in.root.at(c.RoomBounds().Grow(-1).Min)
	in.openCracks(cmp.Or(outside, &region{}))
	return in
}

// build joins the open leaves that meet across each node's plane.
func (in *inside) build(walls []level.Patch, cell geom.Convex) *region {
	if len(cell) == 0 || in.spent() {
		return nil
	}
	if len(walls) == 0 {
		if corners := cell.Corners(); len(corners) > 0 && in.open(corners.Centre()) {
			return &region{leaf: true}
		}
		return nil
	}
	plane, _, front, back := in.split(walls, cell)
	frontCell, backCell := cell.Split(plane)
	r := &region{plane: plane, front: in.build(front, frontCell), back: in.build(back, backCell)}
	switch {
	case len(frontCell) == 0:
		return r.back
	case len(backCell) == 0:
		return r.front
	case r.front == nil && r.back == nil:
		return nil
	}
	lid := backCell[len(backCell)-1].Polygon
	r.front.visit(lid, plane.Normal, func(ahead *region, part geom.Polygon) {
		r.back.visit(part, plane.Normal.Mul(-1), func(behind *region, gap geom.Polygon) {
			if width := widthOf(gap); width < widestCrack {
				in.cracks = append(in.cracks, crack{ahead, behind, width})
			} else {
				in.join(ahead, behind)
			}
		})
	})
	return r
}

func (in *inside) join(a, b *region) {
	a, b = a.leader(), b.leader()
	if a != b {
		a.joined = b
		if in.found[a] {
			in.found[b] = true
		}
	}
}

// openCracks joins across every crack but those that would let the outside in, so
// the sides of a groove are drawn, and yet an editor's rounding is no leak.
func (in *inside) openCracks(outside *region) {
	slices.SortStableFunc(in.cracks, func(a, b crack) int { return cmp.Compare(b.width, a.width) })
	for _, c := range in.cracks {
		a, b := c.a.leader(), c.b.leader()
		out := outside.leader()
		if in.found[a] == in.found[b] || in.found[out] || a != out && b != out {
			in.join(a, b)
		}
	}
}

// widthOf is exact for a long strip, and half of it for a square.
func widthOf(gap geom.Polygon) float64 {
	var twiceArea, perimeter float64
	for i, p := range gap {
		edge := gap.At(i + 1).Sub(p)
		twiceArea, perimeter = twiceArea+edge.Cross(p.Sub(gap[0])).Len(), perimeter+edge.Len()
	}
	return twiceArea / max(perimeter, geom.Epsilon)
}

// visit finds the open leaves that a polygon passes through, if moved a hair along lean.
func (r *region) visit(p geom.Polygon, lean physics.Vec, found func(leaf *region, part geom.Polygon)) {
	switch {
	case r == nil || len(p) == 0:
	case r.leaf:
		found(r, p)
	case p.Where(r.plane) != geom.On:
		front, back := p.Split(r.plane)
		r.front.visit(front, lean, found)
		r.back.visit(back, lean, found)
	case r.plane.Normal.Dot(lean) > 0:
		r.front.visit(p, lean, found)
	default:
		r.back.visit(p, lean, found)
	}
}

func (r *region) at(p physics.Vec) *region {
	for r != nil && !r.leaf {
		if r.plane.Height(p) >= 0 {
			r = r.front
		} else {
			r = r.back
		}
	}
	return r
}

func (r *region) leader() *region {
	for r.joined != nil {
		if r.joined.joined != nil {
			r.joined = r.joined.joined
		}
		r = r.joined
	}
	return r
}

func (in *inside) holds(p physics.Vec) bool {
	leaf := in.root.at(p)
	return leaf != nil && in.found[leaf.leader()]
}

// seen drops the patches that face no part of the inside.
func (in *inside) seen(patches []level.Patch) []level.Patch {
	return slices.DeleteFunc(patches, func(p level.Patch) bool {
		seen := false
		in.root.visit(p.Polygon, p.Plane.Normal, func(leaf *region, _ geom.Polygon) { seen = seen || in.found[leaf.leader()] })
		return !seen
	})
}
