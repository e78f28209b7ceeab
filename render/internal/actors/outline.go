package actors

import (
	"math"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// SourceColor returns the colour of a debug shape. Blue, yellow, white and red
// differ in lightness too, so they stay apart for colour-blind players.
func SourceColor(s frame.Source) assets.Color {
	return [...]assets.Color{
		frame.Drawn: {0.25, 0.7, 1}, frame.Newest: {1, 0.92, 0.2}, frame.Confirmed: {1, 1, 1}, frame.Server: {1, 0.22, 0.3},
	}[min(s, frame.Server)]
}

// debugWidth is in pixels.
func (p *pen) debugWidth() float64 { return max(2, p.rows/250) }

// outline draws the edges of a hit shape. The server's are thick dashes, so that
// both show where it agrees with the client.
func (p *pen) outline(o *frame.Outline) {
	color, pixels := veil(SourceColor(o.Source), 1), p.debugWidth()
	if o.Player == rules.Nobody {
		color = veil(steel().color, 1)
	}
	edge := func(a, b vec) { p.line(a, b, pixels, color) }
	if o.Source == frame.Server {
		edge = func(a, b vec) { p.dashes(a, b, 1.5*pixels, color) }
	}
	if o.Hull.Radius > 0 {
		capsuleEdges(o.Pos.Add(o.Hull.A), o.Pos.Add(o.Hull.B), o.Hull.Radius, edge)
	} else {
		boxEdges(o.Hull.Box.Shift(o.Pos), edge)
	}
}

// dashes begins and ends with a dash, which keeps a box's corners.
func (p *pen) dashes(a, b vec, pixels float64, color scene.Color) {
	const length, most = 6, 8 // of a dash, in u; and gaps in a line
	parts := 2*min(most, math.Floor(b.Sub(a).Len()/length/2)) + 1
	for i := 0.0; i < parts; i += 2 {
		p.line(physics.Lerp(a, b, i/parts), physics.Lerp(a, b, (i+1)/parts), pixels, color)
	}
}

func boxEdges(box physics.Bounds, edge func(a, b vec)) {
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
				edge(corner(from), corner(to))
			}
		}
	}
}

func capsuleEdges(a, b vec, radius float64, edge func(a, b vec)) {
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
			edge(last, next)
			last = next
		}
	}
	axes := basisAlong(a, along)
	out, next := axes.y, axes.z
	for range 4 {
		edge(a.Add(out.Mul(radius)), b.Add(out.Mul(radius)))
		quarter(a, out, next)
		quarter(b, out, next)
		quarter(a, out, along.Mul(-1))
		quarter(b, out, along)
		out, next = next, out.Mul(-1)
	}
}
