package scene

import "hindsight/physics"

// backdrop shows the sky, or black, wherever no wall was drawn, as from outside the map.
func (b *Builder) backdrop() {
	open := b.backdropRect
	if !b.hasBackdrop {
		return
	}
	b.poly = b.poly[:0]
	for _, p := range [...]point{{open.x0, open.y0}, {open.x1, open.y0}, {open.x1, open.y1}, {open.x0, open.y1}} {
		b.poly = append(b.poly, clipVertex{x: p.x, y: p.y, w: 1})
	}
	switch {
	case !b.clip(b.lens.screen):
	case b.sky != nil:
		b.shade(b.sky)
	case b.world.enclosed:
		for i := range b.poly {
			b.poly[i].color = Color{0, 0, 0, 1}
		}
		b.mesh.add(b.poly, b.points, paint{shader: PlainShader, opaque: true})
	default:
		b.aimAtSky()
		b.mesh.add(b.poly, b.points, paint{shader: SkyShader, source: b.world.clouds, opaque: true})
	}
}

// along returns the plane whose height, at a clipVertex, is how far that lies from the eye along an axis of the world.
func (l *lens) along(axis physics.Vec) plane {
	return plane{x: axis.Dot(l.rays[0]), y: axis.Dot(l.rays[1]), z: axis.Dot(l.rays[2])}
}

func (p plane) at(v *clipVertex) float64 { return p.x*v.x + p.y*v.y + p.z*v.w }

// aimAtSky gives each corner of the current polygon its offset from the eye.
func (b *Builder) aimAtSky() {
	x, y, z := b.lens.axis(1), b.lens.axis(2), b.lens.axis(3)
	for i := range b.poly {
		v := &b.poly[i]
		v.color = Color{float32(x.at(v)), float32(y.at(v)), float32(z.at(v)), 1}
	}
}

// boxSide is a side of a sky box: the axes that point at it, and right and down in its picture.
// An axis is 1 to 3, or the opposite below zero.
type boxSide struct{ out, right, down int }

func (l *lens) axis(n int) plane {
	if n < 0 {
		return l.axis(-n).flipped()
	}
	return plane{x: l.rays[0][n-1], y: l.rays[1][n-1], z: l.rays[2][n-1]}
}

// drawBox cuts the whole face where the box's sides meet. On each, the picture lies as on any wall.
func (b *Builder) drawBox(sides []source) {
	for i, side := range [...]boxSide{{1, -2, -3}, {-1, 2, -3}, {2, 1, -3}, {-2, -1, -3}, {3, -2, 1}, {-3, -2, -1}} {
		out, right, down := b.lens.axis(side.out), b.lens.axis(side.right), b.lens.axis(side.down)
		b.poly = append(b.poly[:0], b.whole...)
		for _, edge := range [...]plane{right, right.flipped(), down, down.flipped()} {
			b.keepAbove(plane{out.x + edge.x, out.y + edge.y, out.z + edge.z, 0})
		}
		if !b.clip(b.lens.screen) {
			continue
		}
		for j := range b.poly {
			v := &b.poly[j]
			reach := max(out.at(v), 1e-9)
			*v = clipVertex{w: v.w / reach, u: float32(0.5 + right.at(v)/reach/2), v: float32(0.5 + down.at(v)/reach/2), color: Color{0, 0, 0, 1}}
		}
		b.mesh.add(b.poly, b.points, paint{shader: LayerShader, style: clamped, source: sides[i%len(sides)], opaque: true})
	}
}
