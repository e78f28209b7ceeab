package maps

const (
	formatVersion = 1

	maxFileSize   = 4 << 20 // bytes
	maxCoordinate = 16000   // u, either way along each axis
	maxBrushes    = 20000   // rooms, solids and paint, with every copy and every step of a stair
	maxTotalSides = 200000  // of all those brushes
	maxSides      = 64      // of one brush
	maxRooms      = 2048    // and other brushes of air
	maxCarving    = 1 << 25 // quarry.work; only heaps of overlapping rooms come near
	maxSifting    = 1 << 28 // volumeSet.work
	maxSplitting  = 1 << 28 // splitter.work
	maxLights     = 1024
	maxSpawns     = 256
	maxDummies    = 16
	maxMaterials  = 128 // that a map defines; each costs a texture
	maxTitle      = 64  // characters

	maxHazardDamage = 1000
	maxSpeed        = 10000  // u/s or degrees/s, of a mover or a wind
	maxForce        = 100000 // u/s²
	maxPull         = 10     // times the usual gravity
	maxWait         = 3600   // s
	maxStops        = 256
)

// Limits of a .map file, beside maxBrushes and maxSpawns.
const (
	maxImportSize       = 32 << 20 // bytes
	maxImportCoordinate = 32768    // u
	maxPlayCoordinate   = 16383    // u: the furthest position that a snapshot can hold
	maxImportSides      = 400000   // with the control points of patches
	maxBrushSides       = 128
	maxCells            = 8192    // of patches: squares of 3 by 3 control points
	maxContacts         = 2000000 // pairs of brushes whose boxes touch
	maxEntities         = 32768
	maxLinks            = 1 << 20
	maxImportLights     = 4096
	maxPictures         = 128
	maxPictureSize      = 4096 // pixels
	maxWarnings         = 200
)
