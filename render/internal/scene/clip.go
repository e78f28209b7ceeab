package scene

import (
	"math"
	"slices"
)

// clipVertex is a corner whose pixel is x/w, y/w; w is its depth. Every field
// is still linear across the polygon, so it can be cut.
type clipVertex struct {
	x, y, w float64
	u, v    float32
	color   Color
}

// point is a place in the picture, in pixels.
type point struct{ x, y float64 }

// project makes corners the current polygon, cut to a part of the picture. It
// reports whether any is left.
func (b *Builder) project(corners []Corner, to rect) bool {
	l := &b.lens
	b.poly = slices.Grow(b.poly[:0], len(corners))[:len(corners)]
	for i := range corners {
		c, v := &corners[i], &b.poly[i] // filled in place: copying a fresh struct stalls the CPU
		v.x, v.y, v.w = l.x.height(&c.Pos), l.y.height(&c.Pos), l.depth.height(&c.Pos)
		v.u, v.v, v.color = c.U, c.V, c.Color
	}
	return b.clip(to)
}

// clip cuts the current polygon to a rectangle and to what is ahead of the eye,
// and works out its points. It reports whether any is left.
func (b *Builder) clip(to rect) bool {
	var anyBeyond, allBeyond uint64 = 0, math.MaxUint64 // a bit for each edge
	for i := range b.poly {
		v := &b.poly[i]
		beyond := sign(v.w-nearDepth) | sign(v.x-to.x0*v.w)<<1 | sign(to.x1*v.w-v.x)<<2 | sign(v.y-to.y0*v.w)<<3 | sign(to.y1*v.w-v.y)<<4
		anyBeyond, allBeyond = anyBeyond|beyond, allBeyond&beyond
	}
	if allBeyond != 0 {
		return false
	}
	if anyBeyond != 0 {
		for i, edge := range [...]plane{{0, 0, 1, -nearDepth}, {1, 0, -to.x0, 0}, {-1, 0, to.x1, 0}, {0, 1, -to.y0, 0}, {0, -1, to.y1, 0}} {
			if anyBeyond&(1<<i) != 0 {
				b.keepAbove(edge)
			}
		}
	}
	b.points = b.points[:0]
	for i := range b.poly {
		v := &b.poly[i]
		b.points = append(b.points, point{v.x / v.w, v.y / v.w})
	}
	return len(b.poly) >= 3
}

// sign is 1 for a negative number, without a branch.
func sign(v float64) uint64 { return math.Float64bits(v) >> 63 }

func (b *Builder) keepAbove(edge plane) {
	if len(b.poly) == 0 {
		return
	}
	height := func(v *clipVertex) float64 { return edge.x*v.x + edge.y*v.y + edge.z*v.w + edge.offset }
	kept := b.spare[:0]
	from := &b.poly[len(b.poly)-1]
	was := height(from)
	for i := range b.poly {
		to := &b.poly[i]
		is := height(to)
		if was > 0 && is < 0 || was < 0 && is > 0 {
			t := was / (was - is)
			s := float32(t)
			kept = append(kept, clipVertex{
				lerp(from.x, to.x, t), lerp(from.y, to.y, t), lerp(from.w, to.w, t),
				lerp(from.u, to.u, s), lerp(from.v, to.v, s), blend(&from.color, &to.color, s),
			})
		}
		if is >= 0 {
			kept = append(kept, *to)
		}
		from, was = to, is
	}
	b.poly, b.spare = kept, b.poly
}

func lerp[F float32 | float64](a, b, t F) F { return a + (b-a)*t }

func blend(a, b *Color, t float32) Color {
	return Color{lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t), lerp(a[3], b[3], t)}
}
