package physics

import "slices"

// bevel adds planes that touch the brush without cutting it. A trace pushes
// each plane out by the size of its hull, and the sides alone would then meet
// far beyond a sharp edge. With the faces of the bounds, and a plane through
// each edge along each axis, the pushed planes are exact for an axial box.
func (b *Brush) bevel(faces [][]Vec, corners []Vec) {
	for _, s := range b.bounds.sides() {
		b.addBevel(s.Plane)
	}
	for _, w := range faces {
		for i, v := range w {
			// The face on the edge's other side runs it backwards, and so tries the opposite normals.
			edge := Normalize(w[(i+1)%len(w)].Sub(v))
			for axis := range 3 {
				if n := Cross(edge, unitAxis(axis)); Length(n) > 1e-6 {
					b.tryEdgeBevel(Normalize(n), v, corners)
				}
			}
		}
	}
	b.planes = slices.Clone(b.planes) // drops the spare capacity
}

// tryEdgeBevel adds the plane through v if it is new and no corner is in front of it.
func (b *Brush) tryEdgeBevel(normal, v Vec, corners []Vec) {
	p := Plane{normal, Dot(normal, v)}
	if slices.ContainsFunc(corners, func(c Vec) bool { return p.Height(c) > 100*onPlane }) {
		return
	}
	_, hi := p.span(corners)
	p.Dist += hi
	if !slices.ContainsFunc(b.planes, func(s Side) bool {
		return Dot(s.Normal, normal) > 1-1e-13 && s.Height(v) > -100*onPlane
	}) {
		b.addBevel(p)
	}
}

// addBevel gives p the surface of the side that it resembles most, so that the
// ridge of a slick roof is slick too.
func (b *Brush) addBevel(p Plane) {
	like := b.planes[0]
	for _, s := range b.sides() {
		if s.Plane == p {
			return
		}
		if Dot(s.Normal, p.Normal) > Dot(like.Normal, p.Normal) {
			like = s
		}
	}
	b.planes = append(b.planes, Side{p, like.Surface})
}
