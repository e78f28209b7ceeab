package maps

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/lighting"
	"hindsight/physics"
)

// Overbright is the light that a lightmap value of 255 stands for. A surface
// shows texture * lightmap * Overbright, with no change of gamma.
const Overbright = lighting.Overbright

// Scenery is a map as it is drawn. It is read-only.
//
// For exact back-to-front order, start at Root, and at each node draw the child
// on the far side from the eye, then the faces that look towards the eye, then
// the near child.
type Scenery struct {
	Root      Child
	Nodes     []Node
	Materials []assets.Material // only those that a face uses
	Lightmap  *image.RGBA       // opaque, and padded for bilinear filtering
	Sky       Sky
	Movers    [][]MoverFace // for each of Map.Movers; they are no part of the tree
	Sprites   []Sprite      // nor are these
	Enclosed  bool          // where no face is seen there is black, unless some face shows the sky

	probes  lighting.Grid
	sources []int // for each of Materials, its number in the level
}

// Child is an index into Scenery.Nodes or, if negative, a leaf.
type Child int32

// The kinds of leaf.
const (
	EmptyLeaf = Child(compile.EmptyLeaf) // air or liquid
	SolidLeaf = Child(compile.SolidLeaf) // inside a wall, or outside the map
)

// Node divides space by a plane.
type Node struct {
	Plane       physics.Plane
	Front, Back Child          // Front is the side that the normal points to
	Bounds      physics.Bounds // holds every face and all empty space below this node
	Faces       []Face         // on the plane; of two that look the same way and overlap, one that is seen through lies on top
}

// Face is a convex polygon that is seen from one side. The surface of a liquid
// or a fake wall is two faces, one for each side.
type Face struct {
	// Vertices run anticlockwise as seen. Some may lie along a straight edge,
	// where a neighbour has a corner: leaving them out opens cracks.
	Vertices []Vertex
	Material int  // an index into Scenery.Materials
	Back     bool // seen from behind the node's plane
	Sky      bool // shows Scenery.Sky, and has no light
}

// MoverFace is a face of a mover at phase 0.
type MoverFace struct {
	Face
	Plane physics.Plane // looks the same way
}

// Sprite is a face that turns to the eye. Its vertices lie X to the right of its centre, and Y up from it.
type Sprite struct {
	Face
	Centre   physics.Vec
	Axis     physics.Vec // its up, about which it turns; zero if it turns freely
	Drift    physics.Vec // how far it is moved, times Drifting
	Drifting assets.Wave
}

// Vertex is a corner of a face.
type Vertex struct {
	Pos     physics.Vec
	Texture mgl32.Vec2 // in tiles, so it repeats at whole numbers; y runs down the picture
	Light   mgl32.Vec2 // in pixels of the lightmap; the first pixel's centre is (0.5, 0.5)
	Clear   float32    // how far the layers that fade have done so, from 0 to 1
}

// Sky is what shows in the sky faces and in the distance.
type Sky struct {
	Zenith, Horizon assets.Color
	Sun             assets.Color // black for none
	ToSun           physics.Vec  // of unit length
	Fog             assets.Color
	FogDistance     float64 // where fog hides half of a surface, in u; 0 for no fog
}

// LightAt returns the light that falls on a model at p. 1 shows a colour as it is.
func (s *Scenery) LightAt(p physics.Vec) assets.Color { return s.probes.At(p) }
