package tomlmap

const formatVersion = 1

// Limits of a TOML map, beside those of package level.
const (
	maxTotalSides  = 200000 // of all brushes
	maxSides       = 64     // of one brush
	maxRooms       = 2048   // and other brushes of air
	maxLights      = 1024
	maxDummies     = 16
	maxDecorations = 512
	maxGravities   = 256
	maxMaterials   = 128 // that a map defines; each costs a texture
	maxPull        = 10  // times the usual gravity
)
