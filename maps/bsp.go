package maps

import (
	"math"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// scenery builds everything that is drawn.
func (l *level) scenery() *Scenery {
	b := treeBuilder{csg: newCSG(l), out: &Scenery{Sky: l.sky}, used: map[int]int{}}
	world := geom.NewConvex(geom.BoxPlanes(l.bounds().Grow(rockDepth)))
	b.out.Root, _ = b.build(b.patches(), world)
	b.out.weld()
	b.out.mapTextures(b.skins)
	for i := range l.machines {
		b.out.Movers = append(b.out.Movers, b.moverFaces(&l.machines[i]))
	}
	l.bake(b.out)
	return b.out
}

type treeBuilder struct {
	*csg
	out   *Scenery
	skins [][]skin    // by node and face
	used  map[int]int // from the level's materials to the scenery's
}

// build returns the tree of a convex cell and the patches in it, and the bounds
// of its faces and empty space.
func (b *treeBuilder) build(patches []patch, cell geom.Convex) (Child, physics.Bounds) {
	if len(patches) == 0 {
		// No surface crosses the cell, so any point of it speaks for all.
		if corners := cell.Corners(); len(corners) > 0 && b.open(corners.Centre()) {
			return EmptyLeaf, corners.Bounds()
		}
		return SolidLeaf, geom.Nothing()
	}
	plane := chooseSplit(patches)
	on, front, back := partition(patches, plane)
	at := len(b.out.Nodes)
	b.out.Nodes, b.skins = append(b.out.Nodes, Node{}), append(b.skins, nil)
	node := Node{Plane: plane, Bounds: geom.Nothing()}
	for _, p := range merged(on) {
		node.Faces, b.skins[at] = append(node.Faces, b.face(p, plane)), append(b.skins[at], p.skin)
		node.Bounds = node.Bounds.Union(p.polygon.Bounds())
	}
	frontCell, backCell := cell.Split(plane)
	var frontBounds, backBounds physics.Bounds
	node.Front, frontBounds = b.build(front, frontCell)
	node.Back, backBounds = b.build(back, backCell)
	bounds := node.Bounds.Union(frontBounds.Union(backBounds))
	node.Bounds = bounds.Grow(2 * weldReach) // welding moves corners a little
	b.out.Nodes[at] = node
	return Child(at), bounds
}

func (b *treeBuilder) face(p patch, plane physics.Plane) Face {
	m := b.materials[p.skin.material].Material
	index, ok := b.used[p.skin.material]
	if !ok {
		index = len(b.out.Materials)
		b.used[p.skin.material], b.out.Materials = index, append(b.out.Materials, m)
	}
	f := Face{Material: index, Back: p.plane.Normal.Dot(plane.Normal) < 0, Sky: m.Sky}
	for _, pos := range p.polygon {
		f.Vertices = append(f.Vertices, Vertex{Pos: pos})
	}
	return f
}

func partition(patches []patch, plane physics.Plane) (on, front, back []patch) {
	for _, p := range patches {
		// A patch's own plane always takes it, whatever rounding did, so the build ends.
		if p.plane == plane || p.polygon.Where(plane) == geom.On {
			on = append(on, p)
			continue
		}
		ahead, behind := p.polygon.Split(plane)
		if p.polygon = ahead; ahead != nil {
			front = append(front, p)
		}
		if p.polygon = behind; behind != nil {
			back = append(back, p)
		}
	}
	return on, front, back
}

// chooseSplit returns a plane that cuts few patches and leaves even halves. It
// tries a bounded number of planes on a bounded sample, so a level of the tree
// takes linear time.
func chooseSplit(patches []patch) physics.Plane {
	const maxPlanes, maxSample = 48, 384
	var tried []physics.Plane
	best, lowest := patches[0].plane, math.Inf(1)
	for i := range min(len(patches), maxPlanes) {
		plane := pick(patches, i, maxPlanes).plane
		if slices.Contains(tried, plane) {
			continue
		}
		tried = append(tried, plane)
		var count [geom.Across + 1]float64
		for j := range min(len(patches), maxSample) {
			count[pick(patches, j, maxSample).polygon.Where(plane)]++
		}
		cost := 8*count[geom.Across] + math.Abs(count[geom.Front]-count[geom.Back]) - 2*count[geom.On]
		if n := plane.Normal; max(math.Abs(n[0]), math.Abs(n[1]), math.Abs(n[2])) < 1 {
			cost += 4 // slanted cuts make slivers
		}
		if cost < lowest {
			best, lowest = plane, cost
		}
	}
	return best
}

// pick returns patch i of a sample of n. The golden ratio spreads the sample
// evenly without falling into step with repeated pieces.
func pick(patches []patch, i, n int) *patch {
	if len(patches) > n {
		_, share := math.Modf(float64(i) * math.Phi)
		i = int(share * float64(len(patches)))
	}
	return &patches[i]
}

func (s *Scenery) mapTextures(skins [][]skin) {
	for i, node := range s.Nodes {
		for j, f := range node.Faces {
			f.mapTexture(skins[i][j])
		}
	}
}

func (f *Face) mapTexture(s skin) {
	for i := range f.Vertices {
		v := &f.Vertices[i]
		v.Texture[0], v.Texture[1] = float32(s.u.Height(v.Pos)), float32(s.v.Height(v.Pos))
	}
}

func (f *Face) polygon() geom.Polygon {
	p := make(geom.Polygon, len(f.Vertices))
	for i, v := range f.Vertices {
		p[i] = v.Pos
	}
	return p
}
