// Package compile builds what the game needs of a level's volumes.
//
// Collision cuts the rooms out of the rock, and makes the brushes that traces meet.
//
// Build makes what is drawn, in four stages: csg.go finds the visible parts of each side,
// inside.go drops those that no player can reach, bsp.go sorts the rest into a BSP tree,
// and weld.go closes the cracks between neighbours.
package compile

import (
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// Build works out what of a level can be seen, and sorts that into a tree. Progress gets shares from 0 to 1.
func Build(l *level.Level, progress func(done float64)) *Scenery {
	c := newCSG(l)
	b := treeBuilder{Level: l, open: c.open, out: &Scenery{}, used: map[int]int{}}
	world := geom.NewConvex(geom.BoxPlanes(l.RoomBounds().Grow(rockDepth)))
	walls := c.walls()
	patches := slices.Concat(walls, c.screens())
	progress(0.25)
	if inside := findInside(c, walls, world); inside != nil {
		patches, b.open = inside.seen(patches), inside.holds
	}
	progress(0.625)
	b.out.Root, _ = b.build(patches, world)
	progress(0.875)
	b.out.weld()
	b.out.mapTextures(b.skins)
	for i := range l.Movers {
		b.out.Movers = append(b.out.Movers, b.moverFaces(&l.Movers[i]))
	}
	progress(1)
	return b.out
}

type treeBuilder struct {
	*level.Level
	splitter
	open  func(physics.Vec) bool
	out   *Scenery
	skins [][]level.Skin // by node and face
	used  map[int]int    // from the level's materials to the scenery's
}

// build returns the tree of a convex cell and the patches in it, and the bounds
// of its faces and empty space.
func (b *treeBuilder) build(patches []level.Patch, cell geom.Convex) (Child, physics.Bounds) {
	if len(patches) == 0 {
		// No surface crosses the cell, so one point tells whether all of it is empty or solid.
		if corners := cell.Corners(); len(corners) > 0 && (b.spent() || b.open(corners.Centre())) {
			return EmptyLeaf, corners.Bounds()
		}
		return SolidLeaf, geom.Nothing()
	}
	plane, on, front, back := b.split(patches, cell)
	at := len(b.out.Nodes)
	b.out.Nodes, b.skins = append(b.out.Nodes, Node{}), append(b.skins, nil)
	node := Node{Plane: plane, Bounds: geom.Nothing()}
	for _, p := range Merged(drawnOnly(on)) {
		node.Faces, b.skins[at] = append(node.Faces, b.face(p, plane)), append(b.skins[at], p.Skin)
		node.Bounds = node.Bounds.Union(p.Polygon.Bounds())
	}
	frontCell, backCell := cell.Split(plane)
	var frontBounds, backBounds physics.Bounds
	node.Front, frontBounds = b.build(front, frontCell)
	node.Back, backBounds = b.build(back, backCell)
	bounds := node.Bounds.Union(frontBounds.Union(backBounds))
	node.Bounds = bounds.Grow(2 * WeldReach) // welding moves corners a little
	b.out.Nodes[at] = node
	return Child(at), bounds
}

func (b *treeBuilder) face(p level.Patch, plane physics.Plane) Face {
	index, ok := b.used[p.Skin.Material]
	if !ok {
		index = len(b.out.Materials)
		b.used[p.Skin.Material], b.out.Materials = index, append(b.out.Materials, p.Skin.Material)
	}
	f := Face{Material: index, Back: p.Plane.Normal.Dot(plane.Normal) < 0, Sky: b.Materials[p.Skin.Material].Sky}
	for _, pos := range p.Polygon {
		f.Vertices = append(f.Vertices, Vertex{Pos: pos})
	}
	return f
}

func (s *Scenery) mapTextures(skins [][]level.Skin) {
	for i, node := range s.Nodes {
		for j, f := range node.Faces {
			f.mapTexture(skins[i][j])
		}
	}
}

func (f *Face) mapTexture(s level.Skin) {
	for i := range f.Vertices {
		v := &f.Vertices[i]
		v.Texture[0], v.Texture[1] = float32(s.U.Height(v.Pos)), float32(s.V.Height(v.Pos))
	}
}
