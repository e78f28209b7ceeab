package delta

import (
	"slices"

	"hindsight/game"
	"hindsight/netcode/internal/bitpack"
)

// Cache holds the newest snapshot, encoded against each baseline that has been
// asked for. A snapshot is the same for everyone and most clients share their
// baseline with others, so a full server encodes a few a frame and not one each.
type Cache struct {
	snapshot game.SnapshotID
	deltas   []cachedDelta
}

type cachedDelta struct {
	base game.SnapshotID // 0 for none
	bits bitpack.Coder
}

// Encode writes the same bits as the function Encode. One ID must always mean one snapshot.
func (d *Cache) Encode(c *bitpack.Coder, s, base *game.Snapshot) { c.Splice(d.get(s, base)) }

func (d *Cache) get(s, base *game.Snapshot) *bitpack.Coder {
	if d.snapshot != s.ID {
		d.snapshot, d.deltas = s.ID, d.deltas[:0]
	}
	var id game.SnapshotID
	if base != nil {
		id = base.ID
	}
	for i := range d.deltas {
		if d.deltas[i].base == id {
			return &d.deltas[i].bits
		}
	}
	d.deltas = slices.Grow(d.deltas, 1)[:len(d.deltas)+1] // reuses the buffer that this element had before
	fresh := &d.deltas[len(d.deltas)-1]
	fresh.base = id
	fresh.bits.Reset()
	Encode(&fresh.bits, s, base)
	return &fresh.bits
}
