package delta

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
)

// Cache holds the newest snapshot, encoded against each baseline that has been
// asked for. A snapshot is the same for everyone and most clients share their
// baseline with others, so a full server encodes a few a frame and not one each.
type Cache struct {
	snapshot game.SnapshotID
	deltas   []cachedDelta
	bodies   [8]bodyCache // by baseline
}

type cachedDelta struct {
	base, earlier game.SnapshotID // 0 for none
	bits          bitpack.Coder
}

// Encode writes a snapshot as its difference from a basis. One ID must always mean one snapshot.
func (d *Cache) Encode(c *bitpack.Coder, s *game.Snapshot, from Basis) { c.Splice(d.get(s, from)) }

func idOf(s *game.Snapshot) game.SnapshotID {
	if s == nil {
		return 0
	}
	return s.ID
}

func (d *Cache) get(s *game.Snapshot, from Basis) *bitpack.Coder {
	if d.snapshot != s.ID {
		d.snapshot, d.deltas = s.ID, d.deltas[:0]
	}
	base, earlier := idOf(from.Base), idOf(from.Earlier)
	for i := range d.deltas {
		if kept := &d.deltas[i]; kept.base == base && kept.earlier == earlier {
			return &kept.bits
		}
	}
	d.deltas = slices.Grow(d.deltas, 1)[:len(d.deltas)+1] // reuses the buffer that this element had before
	fresh := &d.deltas[len(d.deltas)-1]
	fresh.base, fresh.earlier = base, earlier
	fresh.bits.Reset()
	code(&fresh.bits, s, from, nil, 0, nil)
	return &fresh.bits
}

// EncodeOwn is Encode for a snapshot and a baseline that the fog of war has masked for one client. Only the deltas
// of its players can be shared. One ID must always mean the same players, but for those left out and for their flags.
func (d *Cache) EncodeOwn(c *bitpack.Coder, s, base *game.Snapshot) {
	id := idOf(base)
	kept := &d.bodies[id%game.SnapshotID(len(d.bodies))]
	if kept.snapshot != s.ID || kept.base != id {
		kept.snapshot, kept.base, kept.bodies = s.ID, id, kept.bodies[:0]
	}
	code(c, s, Basis{Base: base}, nil, 0, kept)
}

// bodyCache holds the deltas of the players from one baseline to one snapshot.
type bodyCache struct {
	snapshot, base game.SnapshotID
	bodies         []cachedBody // by slot
}

type cachedBody struct {
	flags [2]game.BodyFlags // in the snapshot and in the baseline; both are 0 before the first delta
	bits  bitpack.Coder
}

// code writes what codeBody does. The two bodies differ, so one of them has flags.
func (bc *bodyCache) code(c *bitpack.Coder, slot int, b, old *game.Body, elapsed rules.Millis) {
	for len(bc.bodies) <= slot {
		bc.bodies = slices.Grow(bc.bodies, 1)[:len(bc.bodies)+1] // reuses the buffer that this element had before
		bc.bodies[len(bc.bodies)-1].flags = [2]game.BodyFlags{}
	}
	if k, flags := &bc.bodies[slot], [2]game.BodyFlags{b.Flags, old.Flags}; k.flags != flags {
		k.flags = flags
		k.bits.Reset()
		codeBody(&k.bits, b, old, elapsed)
	}
	c.Splice(&bc.bodies[slot].bits)
}
