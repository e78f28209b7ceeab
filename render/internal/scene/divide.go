package scene

import (
	"math"

	"hindsight/physics"
)

// thickness is how near to a plane a corner counts as on it, in u.
const thickness = 1e-4

// divide sorts pieces by a plane, and cuts those that cross it. It overwrites
// pieces. Those on the plane come last first, so that later ones are on top.
func (b *Builder) divide(pieces []int32, by plane) (above, on, below []int32) {
	if len(pieces) == 0 {
		return nil, nil, nil
	}
	rest := b.lists.take(len(pieces))
	above, below = pieces[:0], rest[:0]
	firstOn := len(rest)
	for _, index := range pieces {
		switch b.sideOf(index, &by) {
		case across:
			upper, lower := b.cut(index, by)
			above, below = append(above, upper), append(below, lower)
		case over:
			above = append(above, index)
		case under:
			below = append(below, index)
		case flush:
			firstOn--
			rest[firstOn] = index
		}
	}
	return above, rest[firstOn:], below
}

// side is where a piece lies from a plane.
type side uint8

const (
	flush side = iota
	over
	under
	across = over | under
)

func (b *Builder) sideOf(index int32, by *plane) side {
	corners := b.cornersOf(index)
	var signs, negated uint64 // sign bits, gathered without branches that would be mispredicted
	for i := range corners {
		height := by.height(&corners[i].Pos)
		signs |= math.Float64bits(height + thickness)
		negated |= math.Float64bits(thickness - height)
	}
	// A piece is always on its own plane. Saying so whatever the rounding is what makes order end.
	if own := &b.pieces[index].plane; math.Abs(own.offset) == math.Abs(by.offset) && (*own == *by || *own == by.flipped()) {
		return flush
	}
	return side(negated>>63 | signs>>63<<1)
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
