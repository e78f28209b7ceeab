package scene

import (
	"hindsight/maps"
	"hindsight/physics"
)

// walk draws a part of the map's tree, and the pieces that lie in it, from near
// to far.
func (b *Builder) walk(at maps.Child, pieces []int32) {
	if at < 0 {
		if at == maps.EmptyLeaf {
			b.leaf(pieces)
		}
		return
	}
	n := &b.world.nodes[at]
	if b.hidden(&n.bounds) {
		return
	}
	facing, nearChild, farChild, faces := n.plane, n.front, n.back, n.faces[0]
	if facing.height(&b.lens.Eye) < 0 {
		facing, nearChild, farChild, faces = facing.flipped(), n.back, n.front, n.faces[1]
	}
	mark := b.lists.used
	near, on, far := b.divide(pieces, facing)
	b.walk(nearChild, near)
	b.drawPieces(on)
	for i := range faces {
		b.drawFace(&faces[i])
	}
	b.walk(farChild, far)
	b.lists.used = mark
}

func (b *Builder) hidden(bounds *box) bool {
	outline, inView := b.lens.outline(bounds)
	return !inView || !b.cover.anyOpen(outline)
}

func (b *Builder) leaf(pieces []int32) {
	if len(pieces) == 0 {
		return
	}
	if bounds := b.boundsOf(pieces); !b.hidden(&bounds) {
		b.order(pieces)
	}
}

// drawFace draws the part of a face that lies around its uncovered pixels.
func (b *Builder) drawFace(f *face) {
	if !b.project(f.corners) {
		return
	}
	open, ok := b.cover.show(b.points, f.opaque)
	if !ok || !b.clip(open) {
		return
	}
	switch {
	case f.style == sky:
		b.aimAtSky()
	case f.flows:
		for i := range b.poly {
			b.poly[i].u += b.flow
			b.poly[i].v += 2 * b.flow
		}
	}
	b.mesh.add(b.poly, b.points, f.style, f.cell, f.opaque)
}

// backdrop shows the sky wherever no wall was drawn, as from outside the map.
func (b *Builder) backdrop() {
	open, ok := b.cover.openBounds()
	if !ok {
		return
	}
	b.poly = b.poly[:0]
	for _, p := range [...]point{{open.x0, open.y0}, {open.x1, open.y0}, {open.x1, open.y1}, {open.x0, open.y1}} {
		b.poly = append(b.poly, clipVertex{x: p.x, y: p.y, w: 1})
	}
	if b.clip(b.lens.screen) {
		b.aimAtSky()
		b.mesh.add(b.poly, b.points, sky, b.world.cloudsAt, true)
	}
}

// aimAtSky gives each corner of the current polygon its offset from the eye.
func (b *Builder) aimAtSky() {
	ahead, left, up := b.lens.Axes()
	focal, middle := b.lens.Focal(), physics.Vec{b.lens.screen.x1 / 2, b.lens.screen.y1 / 2}
	for i := range b.poly {
		v := &b.poly[i]
		to := ahead.Mul(v.w).Add(left.Mul((middle[0]*v.w - v.x) / focal)).Add(up.Mul((middle[1]*v.w - v.y) / focal))
		v.color = Color{float32(to[0]), float32(to[1]), float32(to[2]), 1}
	}
}
