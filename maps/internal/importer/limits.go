package importer

// Limits of a .map file, beside those of package level.
const (
	maxPlayCoordinate = 16383  // u: the furthest position that a snapshot can hold
	maxImportSides    = 400000 // with the control points of patches
	maxBrushSides     = 128
	maxCells          = 8192    // of patches: squares of 3 by 3 control points
	maxContacts       = 2000000 // pairs of brushes whose boxes touch
	maxEntities       = 32768
	maxGifts          = 16 // at one touch
	maxLinks          = 1 << 20
	maxImportLights   = 4096
	maxRepeats        = 3       // warnings of one kind
	maxGlowPieces     = 1 << 17 // that shining sides are cut into
)
