package actors

import (
	"math"
	"slices"

	"hindsight/assets"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// paint is the surface of a part.
type paint struct {
	color assets.Color
	glows bool // is bright in any light
}

func steel() paint { return paint{color: assets.Color{0.72, 0.75, 0.8}} }

func carbon() paint { return paint{color: assets.Color{0.17, 0.18, 0.22}} }

// section is the shape of a bar: half its width and height at its start, how
// much of each corner is cut off (0.59 makes it round), and the size of its end
// against its start.
type section struct{ width, height, bevel, taper float64 }

func round(radius, taper float64) section { return section{radius, radius, 0.59, taper} }

// bar draws a solid from a to b, whose width lies as nearly as it can along
// side. Most parts of a model are these.
func (p *pen) bar(a, b, side vec, s section, paint paint) {
	along := physics.Normalize(b.Sub(a))
	up := physics.Normalize(along.Cross(side))
	start := basis{a, along, up.Cross(along), up}
	var outline [8][2]float64
	n := s.outline(&outline, p.pixelAt(a))
	p.sleeve(&start, b, s, outline[:n], &paint, true, true)
}

// sleeve draws the sides of a bar with that outline, and the ends that are asked for.
func (p *pen) sleeve(start *basis, b vec, s section, outline [][2]float64, paint *paint, startCap, endCap bool) {
	end, n := *start, len(outline)
	end.origin = b
	var first, last [8]vec
	for i, at := range outline {
		first[i], last[i] = start.at(0, at[0], at[1]), end.at(0, at[0]*s.taper, at[1]*s.taper)
	}
	if p.skin.rimmed {
		p.rim = p.rimOf(start, b, s, first[:n])
	}
	for i := range n {
		j := (i + 1) % n
		p.facet(paint, first[i], first[j], last[j], last[i])
	}
	if endCap {
		p.facet(paint, last[:n]...)
	}
	if startCap {
		slices.Reverse(first[:n])
		p.facet(paint, first[:n]...)
	}
}

// ring is a place along a lathe's axis, and how large the section is there.
type ring struct{ x, scale float64 }

// lathe draws a solid along b's x axis that swells and narrows from ring to ring, in order of x. It has no ends within it, as bars in a
// row would.
func (p *pen) lathe(b *basis, s section, paint paint, rings ...ring) {
	widest := 0.0
	for _, r := range rings {
		widest = max(widest, r.scale)
	}
	var unit, outline [8][2]float64
	n := s.outline(&unit, p.pixelAt(b.origin)/widest)
	for i, from := range rings[:len(rings)-1] {
		for k, at := range unit[:n] {
			outline[k] = [2]float64{at[0] * from.scale, at[1] * from.scale}
		}
		start, to := b.moved(from.x, 0, 0), rings[i+1]
		part := section{s.width * from.scale, s.height * from.scale, s.bevel, to.scale / from.scale}
		p.sleeve(&start, b.at(to.x, 0, 0), part, outline[:n], &paint, i == 0, i == len(rings)-2)
	}
}

// outline lists the corners of the section anticlockwise. Bevels too small to
// see are left out, and the corners then stop half way.
func (s section) outline(to *[8][2]float64, pixel float64) int {
	w, h := s.width, s.height
	cut := s.bevel * min(w, h)
	if cut < 4*pixel {
		w, h = w-cut/4, h-cut/4
		*to = [8][2]float64{{w, h}, {-w, h}, {-w, -h}, {w, -h}}
		return 4
	}
	*to = [8][2]float64{{w, h - cut}, {w - cut, h}, {cut - w, h}, {-w, h - cut}, {-w, cut - h}, {cut - w, -h}, {w - cut, -h}, {w, cut - h}}
	return 8
}

// facet draws one lit side of a solid, whose corners run anticlockwise, unless
// it faces away. It is written out in scalars, which stay in registers.
func (p *pen) facet(paint *paint, points ...vec) {
	modelled := points
	if p.finish.growth != 0 {
		for i, at := range points {
			p.placed[i] = p.finish.place(at)
		}
		points = p.placed[:len(points)]
	}
	o, a, b, eye := &points[0], &points[1], &points[len(points)-1], &p.camera.origin
	ax, ay, az, bx, by, bz := a[0]-o[0], a[1]-o[1], a[2]-o[2], b[0]-o[0], b[1]-o[1], b[2]-o[2]
	x, y, z := ay*bz-az*by, az*bx-ax*bz, ax*by-ay*bx
	if x*(eye[0]-o[0])+y*(eye[1]-o[1])+z*(eye[2]-o[2]) <= 0 {
		return
	}
	facing := float32((x*p.key[0]+y*p.key[1]+z*p.key[2])/math.Sqrt(x*x+y*y+z*z))/2 + 0.5
	shade, sheen := 0.38+0.72*facing*facing, 0.12*facing*facing*facing*facing
	color := scene.Color{3: 1}
	for i, c := range &paint.color {
		color[i] = (c*shade + sheen) * p.light[i]
		if paint.glows || p.finish.fullbright {
			color[i] = c * (0.75 + 0.3*facing)
		}
		color[i] = min(1, color[i])
	}
	if p.skin.bright {
		color = p.skin.shade(paint, facing)
	}
	if p.finish.tinted {
		color = p.finish.shade(color)
	}
	for i := range points {
		c := &p.corners[i]
		c.Pos, c.U, c.V, c.Color = points[i], 0, 0, color
	}
	if p.slope.set && !paint.glows {
		p.slope.apply(p.corners[:len(points)])
	}
	style := scene.Flat
	if p.skin.rimmed {
		style = scene.Rimmed
		for i, at := range modelled {
			p.corners[i].U, p.corners[i].V = p.rim.across(at)
		}
	}
	p.sink.Add(style, p.corners[:len(points)])
}

// beam draws a bar along b's x axis, from x0 to x1, through z.
func (p *pen) beam(b *basis, x0, x1, z float64, s section, paint paint) {
	p.bar(b.at(x0, 0, z), b.at(x1, 0, z), b.y, s, paint)
}

// post draws a bar along b's z axis, from z0 to z1, through x.
func (p *pen) post(b *basis, x, z0, z1 float64, s section, paint paint) {
	p.bar(b.at(x, 0, z0), b.at(x, 0, z1), b.y, s, paint)
}
