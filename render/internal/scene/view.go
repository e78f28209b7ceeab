package scene

import (
	"math"

	"hindsight/physics"
)

// nearDepth is the least distance in front of the eye that is drawn, in u.
const nearDepth = 0.1

// View is a camera and the size of its picture.
type View struct {
	Eye           physics.Vec
	Orient        physics.Quat // looks along X, with Z up
	FOV           float64      // degrees across the middle 4:3 of the picture
	Width, Height int          // pixels
}

// Focal returns the size in pixels of 1 u at a distance of 1 u. It follows
// from the height, so a wider picture shows more at the sides.
func (v View) Focal() float64 {
	return float64(v.Height) * 2 / 3 / math.Tan(v.FOV*math.Pi/360)
}

// axes returns the directions that are ahead, left and up in the picture.
func (v View) axes() (ahead, left, up physics.Vec) {
	q := v.Orient.Normalize()
	return q.Rotate(physics.Vec{1, 0, 0}), q.Rotate(physics.Vec{0, 1, 0}), q.Rotate(physics.Vec{0, 0, 1})
}

// plane is the points where height is zero. It has separate fields, because
// the compiler keeps those in registers and arrays in memory.
type plane struct{ x, y, z, offset float64 }

func planeThrough(p, normal physics.Vec) plane {
	return plane{normal[0], normal[1], normal[2], -normal.Dot(p)}
}

func (p plane) height(v *physics.Vec) float64 { return p.x*v[0] + p.y*v[1] + p.z*v[2] + p.offset }

func (p plane) flipped() plane { return plane{-p.x, -p.y, -p.z, -p.offset} }

// planeOf fails for a polygon that has no area or is not made of numbers.
func planeOf(corners []Corner) (plane, bool) {
	var n plane
	for i := 2; i < len(corners); i++ {
		o, a, b := &corners[0].Pos, &corners[i-1].Pos, &corners[i].Pos
		ax, ay, az, bx, by, bz := a[0]-o[0], a[1]-o[1], a[2]-o[2], b[0]-o[0], b[1]-o[1], b[2]-o[2]
		n.x, n.y, n.z = n.x+ay*bz-az*by, n.y+az*bx-ax*bz, n.z+ax*by-ay*bx
	}
	if length := math.Sqrt(n.x*n.x + n.y*n.y + n.z*n.z); length > 1e-9 && !math.IsInf(length, 0) {
		n = plane{n.x / length, n.y / length, n.z / length, 0}
		n.offset = -n.height(&corners[0].Pos)
		return n, true
	}
	return plane{}, false
}

// rect is a part of the picture, in pixels.
type rect struct{ x0, y0, x1, y1 float64 }

// lens projects: a point's pixel is its heights over x and y, each divided by
// its height over depth.
type lens struct {
	View
	x, y, depth plane
	sides       [4]plane // of the view's pyramid, facing inwards
	screen      rect
	perFocal    float64
	rays        [3]physics.Vec // the ray to depth 1 is x*rays[0] + y*rays[1] + rays[2] at the pixel x, y
}

func newLens(v View) lens {
	ahead, left, up := v.axes()
	w, h, focal := float64(v.Width), float64(v.Height), v.Focal()
	x := ahead.Mul(w / 2).Sub(left.Mul(focal))
	y := ahead.Mul(h / 2).Sub(up.Mul(focal))
	l := lens{
		View: v, x: planeThrough(v.Eye, x), y: planeThrough(v.Eye, y), depth: planeThrough(v.Eye, ahead),
		screen: rect{0, 0, w, h}, perFocal: 1 / focal,
	}
	l.rays = [...]physics.Vec{left.Mul(-1 / focal), up.Mul(-1 / focal), ahead.Add(left.Mul(w / 2 / focal)).Add(up.Mul(h / 2 / focal))}
	for i, normal := range [...]physics.Vec{x, y, ahead.Mul(w).Sub(x), ahead.Mul(h).Sub(y)} {
		l.sides[i] = planeThrough(v.Eye, normal.Normalize())
	}
	return l
}

// nearnessOf returns one over a plane's depth, as a function of the pixel.
func (l *lens) nearnessOf(p plane) plane {
	const edgeOn = 1e-3
	height := p.height(&l.Eye)
	if height < edgeOn {
		return plane{}
	}
	normal := physics.Vec{p.x, p.y, p.z}.Mul(-1 / height)
	return plane{x: normal.Dot(l.rays[0]), y: normal.Dot(l.rays[1]), offset: normal.Dot(l.rays[2])}
}

func (l *lens) seesSphere(centre physics.Vec, radius float64) bool {
	for _, side := range &l.sides {
		if side.height(&centre) < -radius {
			return false
		}
	}
	return true
}

// box is an axial box, by its middle and half its size.
type box struct{ centre, half physics.Vec }

func boxOf(b physics.Bounds) box {
	return box{b.Min.Add(b.Max).Mul(0.5), b.Max.Sub(b.Min).Mul(0.5)}
}

// reach returns how far the box stands out from its middle, along p's normal.
func (b *box) reach(p plane) float64 {
	return math.Abs(p.x)*b.half[0] + math.Abs(p.y)*b.half[1] + math.Abs(p.z)*b.half[2]
}

// outline returns a rectangle that holds the picture of a box, if it has one.
func (l *lens) outline(b *box) (rect, bool) {
	for _, side := range &l.sides {
		if side.height(&b.centre) < -b.reach(side) {
			return rect{}, false
		}
	}
	if l.depth.height(&b.centre)-b.reach(l.depth) < nearDepth {
		return l.screen, true
	}
	// Each corner is the middle, and half an edge each way along each axis.
	type projected struct{ x, y, w float64 }
	var corners [8]projected
	corners[0] = projected{l.x.height(&b.centre), l.y.height(&b.centre), l.depth.height(&b.centre)}
	for axis, per := range [...]projected{{l.x.x, l.y.x, l.depth.x}, {l.x.y, l.y.y, l.depth.y}, {l.x.z, l.y.z, l.depth.z}} {
		x, y, w := per.x*b.half[axis], per.y*b.half[axis], per.w*b.half[axis]
		for i := range 1 << axis {
			c := corners[i]
			corners[i], corners[i+1<<axis] = projected{c.x - x, c.y - y, c.w - w}, projected{c.x + x, c.y + y, c.w + w}
		}
	}
	var points [8]point
	for i := range points {
		scale := 1 / corners[i].w
		points[i] = point{corners[i].x * scale, corners[i].y * scale}
	}
	return boundsOfPoints(points[:]), true
}

func boundsOfPoints(points []point) rect {
	r := rect{points[0].x, points[0].y, points[0].x, points[0].y}
	for _, p := range points[1:] {
		r.x0, r.x1 = widen(r.x0, r.x1, p.x)
		r.y0, r.y1 = widen(r.y0, r.y1, p.y)
	}
	return r
}
