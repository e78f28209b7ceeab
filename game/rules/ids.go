// Package rules holds the words and figures of the game: who and what is in a
// match, and what can happen in one. It keeps no state.
package rules

// Millis is a time or a length of time in whole milliseconds.
type Millis int64

// Seconds returns m in seconds.
func (m Millis) Seconds() float64 { return float64(m) / 1000 }

// PlayerID is a player's slot in the match.
type PlayerID int8

// Nobody stands where no player is meant: a miss, or harm done by the world.
const Nobody PlayerID = -1

// MaxPlayers is the number of slots, bots included.
const MaxPlayers = 64

// CommandID numbers a player's user commands on one map, from 1.
type CommandID uint32

// MissileID names a projectile by its owner and the owner's count of shots, so that both ends know it before either
// has told the other.
type MissileID struct {
	Owner PlayerID
	Shot  uint16
}
