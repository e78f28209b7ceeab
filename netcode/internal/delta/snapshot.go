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

// Encode writes s as its difference from base, or whole if base is nil.
func Encode(c *bitpack.Coder, s, base *game.Snapshot) { code(c, s, base, nil, 0, nil) }

// Decode reads a snapshot into s, which must be empty. The delta names its baseline, and c fails if held lacks it.
// Only the low bits of an ID travel, so newest must be the ID of a recent snapshot.
func Decode(c *bitpack.Coder, s *game.Snapshot, held Baselines, newest game.SnapshotID) {
	code(c, s, nil, held, newest, nil)
}

// usualFrame is the time between snapshots at the default sv_fps. It costs one bit, and any other costs more.
const usualFrame rules.Millis = 16

// code both writes and reads. A writer gives base, and may give kept; a reader gives held and newest.
func code(c *bitpack.Coder, s, base *game.Snapshot, held Baselines, newest game.SnapshotID, kept *bodyCache) {
	if c.When(base != nil) {
		bitpack.Near(c, &s.ID, newest, 16)
		var back game.SnapshotID // how many snapshots ago the baseline was
		if base != nil {
			back = s.ID - base.ID
		}
		bitpack.Natural(c, &back, 2)
		if c.Reading() {
			base = held.Get(s.ID - back)
			if !c.Require(base != nil && back > 0) {
				return
			}
		}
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
	codeBodies(c, s, base, kept)
}
