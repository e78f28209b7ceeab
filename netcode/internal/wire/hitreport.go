package wire

import (
	"math/bits"

	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
)

// HitReport is what a hitscan shot did on the server, where a Verdict only says whom its rays met. It needs FeatureHitReports.
type HitReport struct {
	Command rules.CommandID
	// FromDead tells that the shooter had died before the shot arrived.
	FromDead bool
	// Dead holds the players who were alive in the shooter's view, but had died or left before the shot arrived.
	Dead PlayerSet
	// Hurt holds those who took the shot's full damage. It is filled only for a client that has asked for an audit.
	Hurt PlayerSet
}

// PlayerSet is a set of slots.
type PlayerSet uint64

// Has tells whether a player is in the set. Nobody never is.
func (s *PlayerSet) Has(id rules.PlayerID) bool { return id >= 0 && *s&(1<<id) != 0 }

// HasAny tells whether one of the players is in the set.
func (s *PlayerSet) HasAny(ids []rules.PlayerID) bool {
	for _, id := range ids {
		if s.Has(id) {
			return true
		}
	}
	return false
}

// Add puts a player in the set.
func (s *PlayerSet) Add(id rules.PlayerID) { *s |= 1 << id }

// Remove takes a player out of the set.
func (s *PlayerSet) Remove(id rules.PlayerID) { *s &^= 1 << id }

func codeHitReport(c *bitpack.Coder, e *HitReport, guess Guess) {
	bitpack.Near(c, &e.Command, guess.Command, 16)
	if !c.Flag(&e.FromDead) {
		codePlayerSet(c, &e.Dead)
		codePlayerSet(c, &e.Hurt)
	}
}

// codePlayerSet codes a set as a list, since it seldom has more than one member.
func codePlayerSet(c *bitpack.Coder, s *PlayerSet) {
	var coded PlayerSet
	for c.When(*s&^coded != 0) {
		id := rules.PlayerID(bits.TrailingZeros64(uint64(*s &^ coded)))
		codePlayer(c, &id)
		if !c.Require(!c.Failed() && !coded.Has(id)) {
			return
		}
		coded.Add(id)
	}
	bitpack.Set(c, s, coded)
}
