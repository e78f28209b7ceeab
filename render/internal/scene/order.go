package scene

import (
	"image"

	"hindsight/physics"
)

// thickness is how near to a plane a corner counts as on it, in u.
const thickness = 1e-4

// piece is a loose polygon, or a part that was cut from one.
type piece struct {
	first, count int32 // in Builder.corners
	style        Style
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
		cut, halvings = b.pieces[pieces[len(pieces)/2]].plane, 0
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

// middleOfCrowd returns a plane that halves many scattered pieces, so that the
// planes of one model do not go on to slice the models far from it.
func (b *Builder) middleOfCrowd(pieces []int32) (plane, bool) {
	const few, modelReach = 16, 36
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
	low := b.cornersOf(pieces[0])[0].Pos
	high := low
	for _, index := range pieces {
		corners := b.cornersOf(index)
		for i := range corners {
			for axis, v := range &corners[i].Pos {
				if v < low[axis] {
					low[axis] = v
				} else if v > high[axis] {
					high[axis] = v
				}
			}
		}
	}
	return boxOf(physics.Bounds{Min: low, Max: high})
}

// divide sorts pieces by a plane, and cuts those that cross it. It overwrites
// pieces. Those on the plane come last first, so that later ones are on top.
func (b *Builder) divide(pieces []int32, by plane) (above, on, below []int32) {
	rest := b.lists.take(len(pieces))
	above, below = pieces[:0], rest[:0]
	firstOn := len(rest)
	for _, index := range pieces {
		over, under := b.sides(index, by)
		switch {
		case over && under:
			upper, lower := b.cut(index, by)
			above, below = append(above, upper), append(below, lower)
		case over:
			above = append(above, index)
		case under:
			below = append(below, index)
		default:
			firstOn--
			rest[firstOn] = index
		}
	}
	return above, rest[firstOn:], below
}

func (b *Builder) sides(index int32, by plane) (over, under bool) {
	// A piece is always on its own plane. Saying so whatever the rounding is
	// what makes order end.
	if own := b.pieces[index].plane; own == by || own == by.flipped() {
		return false, false
	}
	corners := b.cornersOf(index)
	for i := range corners {
		height := by.height(&corners[i].Pos)
		over = over || height > thickness
		under = under || height < -thickness
	}
	return over, under
}

func (b *Builder) cut(index int32, by plane) (upper, lower int32) {
	corners, start := b.cornersOf(index), len(b.corners)
	b.far = b.far[:0]
	from := &corners[len(corners)-1]
	was := by.height(&from.Pos)
	for i := range corners {
		to := &corners[i]
		is := by.height(&to.Pos)
		if was > thickness && is < -thickness || was < -thickness && is > thickness {
			crossing := between(from, to, was/(was-is))
			b.corners, b.far = append(b.corners, crossing), append(b.far, crossing)
		}
		if is >= -thickness {
			b.corners = append(b.corners, *to)
		}
		if is <= thickness {
			b.far = append(b.far, *to)
		}
		from, was = to, is
	}
	second := b.pieces[index]
	second.first, second.count = int32(len(b.corners)), int32(len(b.far))
	b.pieces[index].first, b.pieces[index].count = int32(start), second.first-int32(start)
	b.corners, b.pieces = append(b.corners, b.far...), append(b.pieces, second)
	return index, int32(len(b.pieces) - 1)
}

func between(a, b *Corner, t float64) Corner {
	s := float32(t)
	return Corner{
		Pos:   physics.Vec{lerp(a.Pos[0], b.Pos[0], t), lerp(a.Pos[1], b.Pos[1], t), lerp(a.Pos[2], b.Pos[2], t)},
		U:     lerp(a.U, b.U, s),
		V:     lerp(a.V, b.V, s),
		Color: blend(&a.Color, &b.Color, s),
	}
}

func (b *Builder) drawPieces(pieces []int32) {
	for _, index := range pieces {
		corners, style := b.cornersOf(index), b.pieces[index].style
		if b.project(corners) {
			b.mesh.add(b.poly, b.points, style, image.Point{}, style == Flat && corners[0].Color[3] >= 1)
		}
	}
}
