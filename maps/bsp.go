package maps

import (
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// scenery builds everything that is drawn.
func (l *level) scenery(progress func(done float64)) *Scenery {
	c := newCSG(l)
	b := treeBuilder{level: l, open: c.open, out: &Scenery{Sky: l.sky}, used: map[int]int{}}
	world := geom.NewConvex(geom.BoxPlanes(l.bounds().Grow(rockDepth)))
	walls := c.walls()
	patches := slices.Concat(walls, c.screens())
	progress(0.1)
	if inside := findInside(c, walls, world); inside != nil {
		patches, b.open = inside.seen(patches), inside.holds
	}
	progress(0.25)
	b.out.Root, _ = b.build(patches, world)
	progress(0.35)
	b.out.weld()
	b.out.mapTextures(b.skins)
	for i := range l.machines {
		b.out.Movers = append(b.out.Movers, b.moverFaces(&l.machines[i]))
	}
	progress(0.4)
	l.bake(b.out, func(done float64) { progress(0.4 + 0.55*done) })
	return b.out
}

type treeBuilder struct {
	*level
	splitter
	open  func(physics.Vec) bool
	out   *Scenery
	skins [][]skin    // by node and face
	used  map[int]int // from the level's materials to the scenery's
}

// build returns the tree of a convex cell and the patches in it, and the bounds
// of its faces and empty space.
func (b *treeBuilder) build(patches []patch, cell geom.Convex) (Child, physics.Bounds) {
	if len(patches) == 0 {
		// No surface crosses the cell, so any point of it speaks for all.
		if corners := cell.Corners(); len(corners) > 0 && (b.spent() || b.open(corners.Centre())) {
			return EmptyLeaf, corners.Bounds()
		}
		return SolidLeaf, geom.Nothing()
	}
	plane, on, front, back := b.split(patches, cell)
	at := len(b.out.Nodes)
	b.out.Nodes, b.skins = append(b.out.Nodes, Node{}), append(b.skins, nil)
	node := Node{Plane: plane, Bounds: geom.Nothing()}
	for _, p := range merged(drawnOnly(on)) {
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
		b.out.sources = append(b.out.sources, p.skin.material)
	}
	f := Face{Material: index, Back: p.plane.Normal.Dot(plane.Normal) < 0, Sky: m.Sky}
	for _, pos := range p.polygon {
		f.Vertices = append(f.Vertices, Vertex{Pos: pos})
	}
	return f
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
