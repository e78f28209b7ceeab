package scene

import (
	"math"
	"slices"

	"hindsight/maps"
)

// survey is what a first walk, with no models in it, learns of a view. Models
// that walls hide can then be skipped before their polygons are made.
type survey struct {
	nodes []bool // some of it may be seen
	faces []rect // around the uncovered pixels of each; empty if it has none
	// nearness is one over the depth of the farthest wall that shows in each
	// tile, or less. All that lies deeper is hidden there.
	nearness [tileRows][tileColumns]float32
}

func (b *Builder) surveyWorld() {
	s, w := &b.survey, b.world
	s.nodes = slices.Grow(s.nodes[:0], len(w.nodes))[:len(w.nodes)]
	s.faces = slices.Grow(s.faces[:0], w.faces)[:w.faces]
	for y := range s.nearness {
		for x := range s.nearness[y] {
			s.nearness[y][x] = math.MaxFloat32
		}
	}
	b.surveyNode(w.root)
	b.backdropRect, b.hasBackdrop = b.cover.openBounds()
	if b.hasBackdrop {
		b.deepen(b.backdropRect, plane{}, 0)
	}
}

func (b *Builder) surveyNode(at maps.Child) {
	if at < 0 {
		return
	}
	n := &b.world.nodes[at]
	outline, seen := b.lens.outline(&n.bounds)
	seen = seen && b.cover.anyOpen(outline)
	b.survey.nodes[at] = seen
	if !seen {
		return
	}
	facing, near, far, faces := n.seenFrom(&b.lens.Eye)
	b.surveyNode(near)
	for i := range faces {
		b.survey.faces[faces[i].index] = b.surveyFace(&faces[i], facing)
	}
	b.surveyNode(far)
}

func (b *Builder) surveyFace(f *face, facing plane) rect {
	if !b.project(f.corners, b.lens.screen) {
		return rect{}
	}
	open, ok := b.cover.show(b.points, f.opaque)
	if !ok {
		return rect{}
	}
	if f.opaque {
		deepest := 0.0
		for i := range b.poly {
			deepest = max(deepest, b.poly[i].w)
		}
		b.deepen(open, b.lens.nearnessOf(facing), 1/deepest)
	}
	screen := b.lens.screen
	return rect{max(open.x0, 0), max(open.y0, 0), min(open.x1, screen.x1), min(open.y1, screen.y1)}
}

// deepen notes that a wall shows within r. Its nearness is linear in the pixel, and never below least.
func (b *Builder) deepen(r rect, wall plane, least float64) {
	perColumn, perRow := wall.x/b.mesh.perPixel.x, wall.y/b.mesh.perPixel.y
	farCorner := wall.offset + min(0, perColumn) + min(0, perRow)
	left, top, right, bottom := b.mesh.tilesIn(r)
	for y := top; y <= bottom; y++ {
		row, value := b.survey.nearness[y][left:right+1], farCorner+perRow*float64(y)+perColumn*float64(left)
		for x := range row {
			nearness := least
			if value > least {
				nearness = value
			}
			if float32(nearness) < row[x] {
				row[x] = float32(nearness)
			}
			value += perColumn
		}
	}
}

// hidden reports whether a box is out of the picture, or surely behind walls.
func (b *Builder) hidden(bounds *box) bool {
	const slack = 1 // u, for what lies flat on a wall
	outline, inView := b.lens.outline(bounds)
	depth := b.lens.depth.height(&bounds.centre) - bounds.reach(b.lens.depth) - slack
	if !inView || b.world == nil || depth < nearDepth {
		return !inView
	}
	nearness := float32(1 / depth)
	left, top, right, bottom := b.mesh.tilesIn(outline)
	for y := top; y <= bottom; y++ {
		for _, wall := range b.survey.nearness[y][left : right+1] {
			if wall <= nearness {
				return false
			}
		}
	}
	return true
}
