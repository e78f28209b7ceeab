package physics

import "iter"

// skinDepth is the widest crack between two brushes, in u, that Outline takes for closed.
const skinDepth = 0.02

// Outline yields convex polygons, each with its outward normal, that together cover the boundary of all the brushes
// taken as one solid. Where two brushes touch there is none. The polygons may overlap.
func (t *Tree) Outline() iter.Seq2[[]Vec, Vec] {
	return func(yield func([]Vec, Vec) bool) {
		for i := range t.brushes {
			sides := t.brushes[i].sides()
			for j, side := range sides {
				for _, part := range t.uncovered(winding(sides, j), side.Normal) {
					if !yield(part, side.Normal) {
						return
					}
				}
			}
		}
	}
}

// uncovered returns the parts of a face that have no brush just in front of them.
func (t *Tree) uncovered(face []Vec, normal Vec) [][]Vec {
	if face == nil {
		return nil
	}
	lift := Scale(normal, 2*skinDepth)
	box := Bounds{face[0], face[0]}
	for _, v := range face {
		box = box.Union(Bounds{v, v})
	}
	box = box.Shift(lift).Grow(skinDepth)
	var near grid
	near.gather(t, 0, &box, len(t.brushes))
	parts := [][]Vec{face}
	for _, i := range near.lists {
		var left [][]Vec
		for _, part := range parts {
			left = t.brushes[i].appendOutside(left, part, lift)
		}
		parts = left
	}
	return parts
}

// appendOutside appends the parts of a polygon that, when shifted, are outside the brush.
func (b *Brush) appendOutside(parts [][]Vec, polygon []Vec, shift Vec) [][]Vec {
	whole, before := polygon, len(parts)
	for _, side := range b.sides() {
		p := Plane{side.Normal, side.Dist + skinDepth - Dot(side.Normal, shift)}
		switch lo, hi := p.span(polygon); {
		case hi <= onPlane:
		case lo >= -onPlane:
			return append(parts[:before], whole)
		default:
			parts = append(parts, Plane{Scale(p.Normal, -1), -p.Dist}.cut(nil, polygon))
			polygon = p.cut(nil, polygon)
		}
	}
	return parts
}
