package level

import (
	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/physics"
)

// Compiled says how to draw a level that came from a compiled map. The faces and the light stay in the file, since a server needs neither.
type Compiled struct {
	Looks    []Look      // for each of the file's shaders
	MostCuts int         // each way, in a cell of a patch
	GridStep physics.Vec // between light probes
}

// Look is how the faces of one shader are drawn.
type Look struct {
	Material int
	Builtin  bool // the material stands in for a picture, so the face's own coordinates would not suit it
	Shape
}

// Shape is what a script does to the shape of a face.
type Shape struct {
	TwoSided bool
	Inward   bool // it is seen only from behind
	Decal    bool // it lies on another face
	Turning  Turning
	Drift    mgl32.Vec3 // how far one that turns is moved, times Drifting
	Drifting assets.Wave
}

// Turning says whether a quadrilateral turns to face the eye.
type Turning uint8

// The ways to turn.
const (
	Fixed Turning = iota
	TurnsFreely
	TurnsAboutLength
)

// Model is one of a compiled map's models, in its place.
type Model struct {
	Index int
	Shift physics.Vec
}
