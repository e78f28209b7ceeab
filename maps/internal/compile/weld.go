package compile

import (
	"cmp"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// WeldReach is how far a corner may be from an edge, or another corner, and still meet it.
const WeldReach = 2 * geom.Epsilon

// weld makes neighbouring faces share their corners exactly, and adds a vertex
// wherever a corner meets an edge. Otherwise the two sides of a seam round to
// different pixels, and the background sparkles through.
func (s *Scenery) weld() {
	w := newWelder(s)
	for _, node := range s.Nodes {
		for i := range node.Faces {
			f := &node.Faces[i]
			corners := f.Polygon()
			var ring geom.Polygon
			for k, corner := range corners {
				from, to := w.stands[corner], w.stands[corners.At(k+1)]
				ring = append(append(ring, from), w.between(from, to)...)
			}
			ring = slices.Compact(ring)
			if len(ring) < 3 {
				continue // a speck, smaller than the reach
			}
			f.Vertices = make([]Vertex, len(ring))
			for k, pos := range ring {
				f.Vertices[k].Pos = pos
			}
		}
	}
}

type welder struct {
	points []physics.Vec
	index  *geom.Index
	stands map[physics.Vec]physics.Vec // for each corner, the corner that it is merged into
}

func newWelder(s *Scenery) *welder {
	w := &welder{stands: map[physics.Vec]physics.Vec{}}
	var boxes []physics.Bounds
	for _, node := range s.Nodes {
		for _, f := range node.Faces {
			for _, v := range f.Vertices {
				if _, seen := w.stands[v.Pos]; !seen {
					w.stands[v.Pos] = v.Pos
					w.points, boxes = append(w.points, v.Pos), append(boxes, physics.Bounds{Min: v.Pos, Max: v.Pos})
				}
			}
		}
	}
	w.index = geom.NewIndex(boxes)
	for i, p := range w.points {
		w.stands[p] = w.stands[w.points[w.index.Touching(boxes[i])[0]]]
	}
	return w
}

// between returns the corners that lie along an edge, in order.
func (w *welder) between(from, to physics.Vec) (found []physics.Vec) {
	edge := to.Sub(from)
	for _, i := range w.index.Touching(geom.Polygon{from, to}.Bounds()) {
		p := w.points[i]
		t := p.Sub(from).Dot(edge) / edge.Dot(edge)
		if t > 0 && t < 1 && p != to && geom.Near(p, physics.MulAdd(from, t, edge)) && w.stands[p] == p {
			found = append(found, p)
		}
	}
	slices.SortFunc(found, func(a, b physics.Vec) int { return cmp.Compare(a.Dot(edge), b.Dot(edge)) })
	return found
}
