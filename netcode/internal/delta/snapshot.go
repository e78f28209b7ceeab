package delta

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
)

// Baselines finds the snapshots that a delta may be based on.
type Baselines interface {
	Get(game.SnapshotID) *game.Snapshot
}

// Basis is what a delta is coded against: a baseline, or nil for none. Earlier, if set, is an older snapshot that the client
// also has, from which the players' trends are taken.
type Basis struct{ Base, Earlier *game.Snapshot }

// Encode writes s as its difference from base, or whole if base is nil.
func Encode(c *bitpack.Coder, s, base *game.Snapshot) { code(c, s, Basis{Base: base}, nil, 0, nil) }

// Decode reads a snapshot into s, which must be empty. The delta names its baseline, and c fails if held lacks it.
// Only the low bits of an ID travel, so newest must be the ID of a recent snapshot. It returns what the delta was coded against.
func Decode(c *bitpack.Coder, s *game.Snapshot, held Baselines, newest game.SnapshotID) Basis {
	return code(c, s, Basis{}, held, newest, nil)
}

// usualFrame is the time between snapshots at the default sv_fps. It costs one bit, and any other costs more.
const usualFrame rules.Millis = 16

// code both writes and reads. A writer gives from, and may give kept; a reader gives held and newest.
func code(c *bitpack.Coder, s *game.Snapshot, from Basis, held Baselines, newest game.SnapshotID, kept *bodyCache) Basis {
	base := from.Base
	if c.When(base != nil) {
		bitpack.Near(c, &s.ID, newest, 16)
		if from.code(c, s.ID, held); c.Failed() {
			return Basis{}
		}
		base = from.Base
		back := s.ID - base.ID
		bitpack.Delta(c, &s.Time, base.Time+usualFrame*rules.Millis(back), 0)
		c.Require(s.Time > base.Time)
	} else {
		bitpack.Fixed(c, &s.ID, 32)
		bitpack.Natural(c, &s.Time, 20)
		c.Require(s.ID != 0)
		base = &game.Snapshot{Time: s.Time} // a whole snapshot is a delta from an empty one
	}
	bitpack.Delta(c, &s.Gravity, base.Gravity, 0)
	c.Flag(&s.Capsules)
	codeStatus(c, &s.Status, base.Status)
	codeItems(c, s, base)
	codeMovers(c, s, base)
	codeBodies(c, s, Basis{Base: base, Earlier: from.Earlier}, kept)
	return from
}

// code names the snapshots by how far back they lie. No baseline lies 0 back, so that says that there are two.
func (b *Basis) code(c *bitpack.Coder, id game.SnapshotID, held Baselines) {
	var back, further game.SnapshotID
	if b.Base != nil {
		back = id - b.Base.ID
	}
	first := back
	if b.Earlier != nil {
		first, further = 0, b.Base.ID-b.Earlier.ID-trendSpan
	}
	bitpack.Natural(c, &first, 2)
	if first == 0 {
		bitpack.Natural(c, &back, 2)
		bitpack.Natural(c, &further, 0)
	} else {
		back = first
	}
	if c.Reading() {
		if b.Base = held.Get(id - back); first == 0 {
			b.Earlier = held.Get(id - back - trendSpan - further)
		}
		c.Require(b.Base != nil && back > 0 && (first > 0 || b.Earlier != nil))
	}
}
