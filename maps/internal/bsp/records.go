package bsp

import "github.com/go-gl/mathgl/mgl32"

// The records are laid out as in the file.

// Shader names a look, and says how what wears it acts.
type Shader struct {
	Name     [64]byte
	Surface  Surface
	Contents Contents
}

// Surface has the flags of a side.
type Surface uint32

// The flags that matter here.
const (
	NoDamage Surface = 0x1
	Slick    Surface = 0x2
	Sky      Surface = 0x4
	Ladder   Surface = 0x8
	NoDraw   Surface = 0x80
	NonSolid Surface = 0x4000
)

// Contents has the flags of a brush.
type Contents uint32

// The flags that matter here.
const (
	Solid       Contents = 0x1
	Lava        Contents = 0x8
	Slime       Contents = 0x10
	Water       Contents = 0x20
	Fog         Contents = 0x40
	PlayerClip  Contents = 0x10000
	Translucent Contents = 0x20000000
)

// Plane is the points p with Normal·p = Dist.
type Plane struct {
	Normal mgl32.Vec3
	Dist   float32
}

// Node divides space. A child below zero is leaf number -1-child.
type Node struct {
	Plane       int32
	Front, Back int32
	_           [6]int32
}

// Leaf is a convex piece of space.
type Leaf struct {
	Cluster  int32 // below zero in a wall or outside the map
	_        int32
	Min, Max [3]int32
	_        [4]int32
}

// Run is a stretch of a list.
type Run struct{ First, Count int32 }

// Of returns that stretch of a list. Read has checked that it is there.
func Of[T any](list []T, r Run) []T {
	if r.Count == 0 {
		return nil
	}
	return list[r.First:][:r.Count]
}

// Model is the shapes of one entity. The first is the world's.
type Model struct {
	Min, Max       mgl32.Vec3
	Faces, Brushes Run
}

// Brush is the space behind its sides.
type Brush struct {
	Sides  Run
	Shader int32
}

// Side is a plane of a brush.
type Side struct{ Plane, Shader int32 }

// Vertex is a corner of a triangle, or a control point of a patch.
type Vertex struct {
	Pos            mgl32.Vec3
	Texture, Light mgl32.Vec2
	_              mgl32.Vec3
	Color          [4]uint8
}

// FaceKind says how a face's vertices make a surface.
type FaceKind int32

// The kinds of face that have an area.
const (
	Polygon FaceKind = 1 + iota
	Patch
	Mesh
)

// Face is a surface with one shader. Its triangles run clockwise as seen.
type Face struct {
	Shader            int32
	_                 int32
	Kind              FaceKind
	Vertices, Indices Run
	Lightmap          int32 // below zero if its vertices' colours light it
	_                 [16]int32
	Width, Height     int32 // of a patch, in control points
}

// LightmapSize is the width and height of a lightmap, in pixels.
const LightmapSize = 128

// Probe is the light at a point of the grid.
type Probe struct {
	Ambient, Directed [3]uint8
	_                 [2]uint8
}
