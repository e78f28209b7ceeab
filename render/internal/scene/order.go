package scene

import (
	"math"

	"hindsight/physics"
)

// piece is a loose polygon, or a part that was cut from one.
type piece struct {
	first, count int32 // in Builder.corners
	style        Style
	face         *face // if it is a mover's; then it has no style of its own
	plane        plane
}

// arena hands out lists of pieces, which are given back in reverse order.
type arena struct {
	store []int32
	used  int
}

func (a *arena) take(n int) []int32 {
	if a.used+n > len(a.store) {
		a.store = make([]int32, 2*(a.used+n)) // lists in use keep the old store
	}
	a.used += n
	return a.store[a.used-n : a.used : a.used]
}

func (b *Builder) cornersOf(index int32) []Corner {
	p := &b.pieces[index]
	return b.corners[p.first : p.first+p.count]
}

// order draws pieces from near to far, exactly, even where they pass through
// each other: it divides them by one of their own planes, and so on down.
func (b *Builder) order(pieces []int32) {
	const halvings = 10
	b.orderWithin(pieces, halvings)
}

func (b *Builder) orderWithin(pieces []int32, halvings int) {
	if len(pieces) < 2 {
		b.drawPieces(pieces)
		return
	}
	cut, spread := plane{}, false
	if halvings > 0 {
		cut, spread = b.middleOfCrowd(pieces)
	}
	if spread {
		halvings--
	} else {
		cut, halvings = b.pieces[b.leastCutting(pieces)].plane, 0
	}
	if cut.height(&b.lens.Eye) < 0 {
		cut = cut.flipped()
	}
	mark := b.lists.used
	near, on, far := b.divide(pieces, cut)
	b.orderWithin(near, halvings)
	b.drawPieces(on)
	b.orderWithin(far, halvings)
	b.lists.used = mark
}

// leastCutting picks a piece whose plane cuts few others and parts them evenly.
// It tries a few pieces against a sample of the rest.
func (b *Builder) leastCutting(pieces []int32) int32 {
	const tries, samples, few, cutCost = 3, 10, 16, 8
	best, least := pieces[0], math.MaxInt
	for try := range min(tries, len(pieces)) {
		candidate := pieces[(2*try+1)*len(pieces)/(2*min(tries, len(pieces)))]
		var found [across + 1]int
		for i, stride := 0, 1+len(pieces)/samples; i < len(pieces); i += stride {
			found[b.sideOf(pieces[i], &b.pieces[candidate].plane)]++
		}
		if found[across] == 0 && len(pieces) <= few {
			return candidate
		}
		lean := found[over] - found[under]
		if cost := cutCost*found[across] + max(lean, -lean); cost < least {
			best, least = candidate, cost
		}
	}
	return best
}

// middleOfCrowd returns a plane that halves many scattered pieces, so that the
// planes of one model do not go on to slice the models far from it.
func (b *Builder) middleOfCrowd(pieces []int32) (plane, bool) {
	const few, modelReach = 40, 60
	if len(pieces) <= few {
		return plane{}, false
	}
	bounds := b.boundsOf(pieces)
	longest := 0
	for axis, half := range bounds.half {
		if half > bounds.half[longest] {
			longest = axis
		}
	}
	var normal physics.Vec
	normal[longest] = 1
	return planeThrough(bounds.centre, normal), bounds.half[longest] > modelReach
}

func (b *Builder) boundsOf(pieces []int32) box {
	first := b.cornersOf(pieces[0])[0].Pos
	x0, y0, z0, x1, y1, z1 := first[0], first[1], first[2], first[0], first[1], first[2]
	for _, index := range pieces {
		corners := b.cornersOf(index)
		for i := range corners {
			p := &corners[i].Pos
			x0, x1 = widen(x0, x1, p[0])
			y0, y1 = widen(y0, y1, p[1])
			z0, z1 = widen(z0, z1, p[2])
		}
	}
	return boxOf(physics.Bounds{Min: physics.Vec{x0, y0, z0}, Max: physics.Vec{x1, y1, z1}})
}

// widen is quicker than min and max, which take care over NaN and signed zeros.
func widen(low, high, v float64) (float64, float64) {
	if v < low {
		return v, high
	}
	if v > high {
		return low, v
	}
	return low, high
}

func (b *Builder) drawPieces(pieces []int32) {
	for _, index := range pieces {
		switch corners, p := b.cornersOf(index), &b.pieces[index]; {
		case !b.project(corners, b.lens.screen):
		case p.face != nil:
			b.shade(p.face)
		default:
			opaque := p.style == Rimmed || p.style == Flat && corners[0].Color[3] >= 1
			b.mesh.add(b.poly, b.points, paint{shader: PlainShader, style: p.style, opaque: opaque})
		}
	}
}
