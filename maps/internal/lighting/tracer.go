package lighting

import (
	"math"
	"slices"

	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// tracer casts rays of light through a scenery's tree. Unlike the collision
// tree it needs no test at a leaf, which makes it several times quicker.
type tracer struct {
	root  compile.Child
	forks []fork
	skies [][]geom.Convex // by node: each sky face, as the planes around its edges
	sky   physics.Bounds  // around every sky face
}

// fork is the part of a Node that a ray needs, kept small for the CPU cache.
type fork struct {
	x, y, z, dist float64
	children      [2]compile.Child // front, back
}

func newTracer(s *compile.Scenery) *tracer {
	t := &tracer{s.Root, make([]fork, len(s.Nodes)), make([][]geom.Convex, len(s.Nodes)), geom.Nothing()}
	for i, node := range s.Nodes {
		n := node.Plane.Normal
		t.forks[i] = fork{n[0], n[1], n[2], node.Plane.Dist, [2]compile.Child{node.Front, node.Back}}
		for _, f := range node.Faces {
			if !f.Sky {
				continue
			}
			outline := f.Polygon()
			if f.Back {
				outline = outline.Reversed()
			}
			var edges geom.Convex
			for k := range outline {
				edge := outline.Edge(k, n)
				edge.Dist += compile.WeldReach
				if k == 0 || edge != edges[len(edges)-1].Plane { // welding cuts one edge into many
					edges = append(edges, geom.Facet{Plane: edge})
				}
			}
			t.skies[i], t.sky = append(t.skies[i], edges), t.sky.Union(outline.Bounds().Grow(1))
		}
	}
	return t
}

// open tells whether p is in an empty leaf.
func (t *tracer) open(p physics.Vec) bool {
	at := t.root
	for at >= 0 {
		f := &t.forks[at]
		at = f.children[0]
		if f.x*p[0]+f.y*p[1]+f.z*p[2] < f.dist {
			at = f.children[1]
		}
	}
	return at == compile.EmptyLeaf
}

// worthTracing returns how far to follow a ray: all the way if it may meet the sky, else least.
func (t *tracer) worthTracing(p, direction physics.Vec, least float64) float64 {
	enter, leave := 0.0, math.Inf(1)
	for axis, d := range direction {
		a, b := (t.sky.Min[axis]-p[axis])/d, (t.sky.Max[axis]-p[axis])/d
		if d < 0 {
			a, b = b, a
		}
		enter, leave = max(enter, a), min(leave, b)
	}
	if enter <= leave {
		return skyDistance
	}
	return least
}

// cast follows p + direction*t from t = 0 to end. It returns the t of the first
// wall, or end, and whether that wall is sky.
func (t *tracer) cast(p, direction physics.Vec, end float64) (hit float64, sky bool) {
	type stretch struct {
		child, through compile.Child
		end            float64
	}
	pending := make([]stretch, 0, 24)
	now, start := stretch{t.root, compile.EmptyLeaf, end}, 0.0
	for {
		for now.child >= 0 {
			f := &t.forks[now.child]
			height := f.x*p[0] + f.y*p[1] + f.z*p[2] - f.dist
			climb := f.x*direction[0] + f.y*direction[1] + f.z*direction[2]
			near := 0
			if height+climb*(start+1e-9) < 0 {
				near = 1
			}
			if (height+climb*now.end < 0) != (near == 1) {
				pending = append(pending, stretch{f.children[1-near], now.child, now.end})
				now.end = -height / climb
			}
			now.child = f.children[near]
		}
		if now.child == compile.SolidLeaf {
			at := physics.MulAdd(p, start, direction)
			return start, now.through >= 0 && slices.ContainsFunc(t.skies[now.through], func(c geom.Convex) bool { return c.Contains(at) })
		}
		if len(pending) == 0 {
			return end, false
		}
		start, now, pending = now.end, pending[len(pending)-1], pending[:len(pending)-1]
	}
}
