package level

// Limits of a map in either format.
const (
	MaxCoordinate       = 16000 // u, either way along each axis: the reach of a TOML map, and of any stroke
	MaxImportCoordinate = 32768 // u: the reach of a .map file
	MaxBrushes          = 20000 // rooms, solids and paint, with every copy and every step of a stair
	MaxSpawns           = 256
	MaxItems            = 512
	MaxTriggers         = 512
	MaxMovers           = 255
	MaxStops            = 256
	MaxTitle            = 64 // characters

	MaxHazardDamage = 1000
	MaxSpeed        = 10000  // u/s or degrees/s, of a mover or a wind
	MaxForce        = 100000 // u/s²
	MaxWait         = 3600   // s
)
