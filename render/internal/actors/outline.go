package actors

import (
	"math"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// outline draws the edges of a hit shape.
func (p *pen) outline(o *frame.Outline, f *frame.Frame) {
	color := veil(whiten(colorOf(o.Player, f), 0.15), 1)
	if o.Player == rules.Nobody {
		color = veil(steel().color, 1)
	}
	pixels := max(1.5, p.focal/200)
	if o.Hull.Radius > 0 {
		p.capsuleEdges(o.Pos.Add(o.Hull.A), o.Pos.Add(o.Hull.B), o.Hull.Radius, pixels, color)
	} else {
		p.boxEdges(o.Hull.Box.Shift(o.Pos), pixels, color)
	}
}

func (p *pen) boxEdges(box physics.Bounds, pixels float64, color scene.Color) {
	corner := func(bits int) vec {
		at := box.Min
		for axis := range at {
			if bits>>axis&1 != 0 {
				at[axis] = box.Max[axis]
			}
		}
		return at
	}
	for from := range 8 {
		for axis := range 3 {
			if to := from | 1<<axis; to != from {
				p.line(corner(from), corner(to), pixels, color)
			}
		}
	}
}

func (p *pen) capsuleEdges(a, b vec, radius, pixels float64, color scene.Color) {
	const quarterSteps = 4
	along := physics.Normalize(b.Sub(a))
	if along == (vec{}) {
		along = vec{0, 0, 1}
	}
	quarter := func(centre, from, to vec) {
		last := centre.Add(from.Mul(radius))
		for i := range quarterSteps {
			dir, _ := turn(from, to, float64(i+1)*math.Pi/2/quarterSteps)
			next := centre.Add(dir.Mul(radius))
			p.line(last, next, pixels, color)
			last = next
		}
	}
	axes := basisAlong(a, along)
	out, next := axes.y, axes.z
	for range 4 {
		p.line(a.Add(out.Mul(radius)), b.Add(out.Mul(radius)), pixels, color)
		quarter(a, out, next)
		quarter(b, out, next)
		quarter(a, out, along.Mul(-1))
		quarter(b, out, along)
		out, next = next, out.Mul(-1)
	}
}
