package level

import (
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
	TwoSided bool
	Inward   bool
	Decal    bool
}

// Model is one of a compiled map's models, in its place.
type Model struct {
	Index int
	Shift physics.Vec
}
