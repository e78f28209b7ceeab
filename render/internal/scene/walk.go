package scene

import (
	"math"

	"hindsight/maps"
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
	if !b.survey.nodes[at] {
		return
	}
	facing, nearChild, farChild, faces := b.world.nodes[at].seenFrom(&b.lens.Eye)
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
	if open := b.survey.faces[f.index]; open != (rect{}) && b.project(f.corners, open) {
		b.shade(f)
	}
}

// shade draws the current polygon, which is a part of f.
func (b *Builder) shade(f *face) {
	if f.shader == SkyShader || f.layered != nil && f.layered.sky {
		b.sky = f
	}
	if f.layered != nil {
		if b.drawLayers(f); f.layered.bare {
			return
		}
	}
	switch {
	case f.shader == SkyShader:
		b.aimAtSky()
	case f.shader == LiquidShader:
		for i := range b.poly {
			b.poly[i].u += b.flow
			b.poly[i].v += 2 * b.flow
		}
	case f.glows:
		b.thread(f)
	}
	how := f.paint
	if how.shader.TakesLights() {
		how.lights = b.lightsOn()
	}
	if vertices := b.mesh.add(b.poly, b.points, how); how.lights != 0 || how.shader == LiquidShader {
		b.noteRays(vertices, b.points)
	}
}

// thread lays a line along the current polygon if that is thinner than a pixel.
// A glowing strip that is seen edge-on would otherwise break into dashes.
func (b *Builder) thread(f *face) {
	const half, shortest = 0.6, 4 // pixels
	var from, to int
	var longest float64 // squared
	for i, p := range b.points {
		for j, q := range b.points[:i] {
			if d := (p.x-q.x)*(p.x-q.x) + (p.y-q.y)*(p.y-q.y); d > longest {
				from, to, longest = i, j, d
			}
		}
	}
	if length := math.Sqrt(longest); length < shortest || math.Abs(area(b.points)) > 2*half*length {
		return
	}
	p, q := b.points[from], b.points[to]
	n := edgeNormal(p, q)
	x, y := half*n.x, half*n.y
	b.mesh.add(
		[]clipVertex{b.poly[from], b.poly[to], b.poly[to], b.poly[from]},
		[]point{{p.x + x, p.y + y}, {q.x + x, q.y + y}, {q.x - x, q.y - y}, {p.x - x, p.y - y}}, paint{shader: f.shader, source: f.source})
}
