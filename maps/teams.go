package maps

import (
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// Side is the team that a flag or a spawn belongs to.
type Side uint8

// The sides.
const (
	NoSide   = Side(level.NoSide)
	RedSide  = Side(level.RedSide)
	BlueSide = Side(level.BlueSide)
)

// Flag is where a team's flag stands at home.
type Flag struct {
	Side   Side
	Origin physics.Vec // the middle of its 30 u box, as for an item
}

// TeamSpawn is a place where one team's players may appear in capture the flag.
type TeamSpawn struct {
	Spawn
	Side  Side
	First bool // it serves for a player's first spawn
	Later bool // it serves after a death
}
