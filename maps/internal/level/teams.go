package level

import "hindsight/physics"

// Side is the team that a flag or a spawn belongs to.
type Side uint8

// The sides.
const (
	NoSide Side = iota
	RedSide
	BlueSide
)

// String returns the name that map files use.
func (s Side) String() string { return [...]string{"none", "red", "blue"}[s] }

// Flag is where a team's flag stands at home.
type Flag struct {
	Side   Side
	Origin physics.Vec
}

// TeamSpawn is a spawn for one team's first lives, its later ones, or both.
type TeamSpawn struct {
	Spawn
	Side         Side
	First, Later bool
}
