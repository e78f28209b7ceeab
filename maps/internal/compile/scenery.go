package compile

import (
	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// Scenery is what is drawn of a level: a BSP tree of the fixed faces, and the faces of each mover.
// It becomes a maps.Scenery, whose fields have the same meanings.
type Scenery struct {
	Root      Child
	Nodes     []Node
	Movers    [][]MoverFace
	Sprites   []Sprite
	Materials []int // those that a face uses, by their numbers in the level
}

// Child is an index into Scenery.Nodes or, if negative, a leaf.
type Child int32

// The kinds of leaf.
const (
	EmptyLeaf Child = -1
	SolidLeaf Child = -2
)

// Node divides space by a plane.
type Node struct {
	Plane       physics.Plane
	Front, Back Child
	Bounds      physics.Bounds
	Faces       []Face
}

// Face is a convex polygon that is seen from one side.
type Face struct {
	Vertices  []Vertex
	Material  int
	Back, Sky bool
}

// MoverFace is a face of a mover at phase 0.
type MoverFace struct {
	Face
	Plane physics.Plane
}

// Sprite is a face that turns to the eye.
type Sprite struct {
	Face
	Centre, Axis, Drift physics.Vec
	Drifting            assets.Wave
}

// Vertex is a corner of a face. Package lighting fills in Light.
type Vertex struct {
	Pos            physics.Vec
	Texture, Light mgl32.Vec2
	Clear          float32
}

// Polygon returns a copy of the face's corners.
func (f *Face) Polygon() geom.Polygon {
	p := make(geom.Polygon, len(f.Vertices))
	for i, v := range f.Vertices {
		p[i] = v.Pos
	}
	return p
}
