package surface

import (
	"math"
	"slices"

	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// thickness is how near to a plane a patch counts as on it, in u. Compilers round the corners of slanted faces.
const thickness = 0.1

// maxWork bounds the tests of a patch against a plane, and the cuts, so that no map can hang the game.
// Past it, faces may be drawn out of order.
const maxWork = 1 << 26

type treeBuilder struct {
	file  *bsp.File
	face  func(level.Patch) compile.Face
	nodes []compile.Node
	work  int
}

// branch is a part of the tree, and the bounds of its faces and empty space.
type branch struct {
	compile.Child
	bounds physics.Bounds
}

func (t *treeBuilder) build(patches []level.Patch, world physics.Bounds) compile.Child {
	if len(t.file.Nodes) == 0 {
		return t.sort(patches, world).Child
	}
	return t.follow(0, patches, world).Child
}

// follow goes down the file's tree, which tells where there is no room for a model. The cell holds all the space of that part.
func (t *treeBuilder) follow(at int32, patches []level.Patch, cell physics.Bounds) branch {
	if at < 0 {
		leaf := &t.file.Leaves[-1-at]
		if leaf.Cluster < 0 { // a face in a wall that is not drawn still shows
			return t.sort(patches, geom.Nothing())
		}
		for axis := range 3 {
			cell.Min[axis], cell.Max[axis] = max(cell.Min[axis], float64(leaf.Min[axis])-1), min(cell.Max[axis], float64(leaf.Max[axis])+1)
		}
		return t.sort(patches, cell)
	} else if t.work > maxWork {
		return t.sort(patches, cell)
	}
	n := &t.file.Nodes[at]
	return t.divide(patches, t.file.Planes[n.Plane].Wide(), cell, func(side geom.Where, patches []level.Patch, cell physics.Bounds) branch {
		if side == geom.Front {
			return t.follow(n.Front, patches, cell)
		}
		return t.follow(n.Back, patches, cell)
	})
}

// sort divides patches by their own planes.
func (t *treeBuilder) sort(patches []level.Patch, cell physics.Bounds) branch {
	switch {
	case len(patches) > 0:
		return t.divide(patches, t.choose(patches), cell, func(_ geom.Where, patches []level.Patch, cell physics.Bounds) branch {
			return t.sort(patches, cell)
		})
	case isEmpty(cell):
		return branch{compile.SolidLeaf, geom.Nothing()}
	}
	return branch{compile.EmptyLeaf, cell}
}

func isEmpty(b physics.Bounds) bool {
	return b.Min[0] > b.Max[0] || b.Min[1] > b.Max[1] || b.Min[2] > b.Max[2]
}

// divide makes a node, unless it would only part two leaves.
func (t *treeBuilder) divide(
	patches []level.Patch, plane physics.Plane, cell physics.Bounds, below func(geom.Where, []level.Patch, physics.Bounds) branch,
) branch {
	on, front, back := t.partition(patches, plane)
	node := compile.Node{Plane: plane, Bounds: geom.Nothing()}
	for _, p := range on {
		f := t.face(p)
		f.Back = p.Plane.Normal.Dot(plane.Normal) < 0
		node.Faces, node.Bounds = append(node.Faces, f), node.Bounds.Union(p.Polygon.Bounds())
	}
	ahead, behind := below(geom.Front, front, clipped(cell, plane)), below(geom.Back, back, clipped(cell, geom.Flip(plane)))
	node.Front, node.Back, node.Bounds = ahead.Child, behind.Child, node.Bounds.Union(ahead.bounds).Union(behind.bounds)
	switch {
	case len(on) == 0 && ahead.Child == compile.SolidLeaf:
		return behind
	case len(on) == 0 && behind.Child == compile.SolidLeaf:
		return ahead
	case len(patches) == 0:
		return branch{compile.EmptyLeaf, node.Bounds}
	}
	t.nodes = append(t.nodes, node)
	return branch{compile.Child(len(t.nodes) - 1), node.Bounds}
}

// clipped returns the box round the part of a box that is in front of a plane.
func clipped(b physics.Bounds, plane physics.Plane) physics.Bounds {
	if isEmpty(b) {
		return b
	}
	var farthest physics.Vec
	for axis, n := range plane.Normal {
		if farthest[axis] = b.Min[axis]; n > 0 {
			farthest[axis] = b.Max[axis]
		}
	}
	height := plane.Height(farthest) + thickness
	if height < 0 {
		return geom.Nothing()
	}
	for axis, n := range plane.Normal {
		if n > 0 {
			b.Min[axis] = max(b.Min[axis], b.Max[axis]-height/n)
		} else if n < 0 {
			b.Max[axis] = min(b.Max[axis], b.Min[axis]-height/n)
		}
	}
	return b
}

func whereIs(p *level.Patch, plane physics.Plane) (where geom.Where) {
	if p.Plane == plane { // whatever rounding did, so that the build ends
		return geom.On
	}
	x, y, z := plane.Normal.Elem()
	for i := range p.Polygon {
		v := &p.Polygon[i]
		if height := x*v[0] + y*v[1] + z*v[2] - plane.Dist; height > thickness {
			where |= geom.Front
		} else if height < -thickness {
			where |= geom.Back
		}
	}
	return where
}

// partition overwrites patches. Once the work is spent it only halves them.
func (t *treeBuilder) partition(patches []level.Patch, plane physics.Plane) (on, front, back []level.Patch) {
	const perCut = 128
	if n := len(patches); t.work > maxWork && n > 1 {
		return nil, patches[:n/2], patches[n/2:]
	}
	t.work, front = t.work+len(patches), patches[:0]
	for _, p := range patches {
		switch whereIs(&p, plane) {
		case geom.On:
			on = append(on, p)
		case geom.Front:
			front = append(front, p)
		case geom.Back:
			back = append(back, p)
		case geom.Across:
			other := p
			p.Polygon, other.Polygon = p.Polygon.Split(plane)
			front, back, t.work = append(front, p), append(back, other), t.work+perCut
		}
	}
	return on, front, back
}

// choose returns a plane that cuts few patches and leaves even halves. For a crowd it also tries planes
// through the middle, since none of a round model's own would halve it.
func (t *treeBuilder) choose(patches []level.Patch) physics.Plane {
	const tries, sample, crowd, perCut = 12, 64, 24, 6
	n, best, lowest := len(patches), patches[0].Plane, math.Inf(1)
	var planes []physics.Plane
	for i := range min(n, tries) {
		if plane := patches[i*n/min(n, tries)].Plane; !slices.Contains(planes, plane) {
			planes = append(planes, plane)
		}
	}
	own := len(planes)
	for axis := 0; axis < 3 && n > crowd; axis++ {
		var places [9]float64
		for i := range places {
			places[i] = patches[i*n/len(places)].Polygon[0][axis]
		}
		slices.Sort(places[:])
		plane := physics.Plane{Dist: places[len(places)/2]}
		plane.Normal[axis] = 1
		planes = append(planes, plane)
	}
	for i, plane := range planes {
		var count [geom.Across + 1]float64
		for j := range min(n, sample) {
			count[whereIs(&patches[j*n/min(n, sample)], plane)]++
		}
		cost := perCut*count[geom.Across] + math.Abs(count[geom.Front]-count[geom.Back]) - 2*count[geom.On]
		if cost < lowest && (i < own || count[geom.Front] > 0 && count[geom.Back] > 0) {
			best, lowest = plane, cost
		}
	}
	t.work += len(planes) * min(n, sample) / 4
	return best
}
