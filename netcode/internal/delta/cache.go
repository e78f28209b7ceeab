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
	bodies   bodyCache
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

// EncodeOwn is Encode for a snapshot and a baseline that are one client's own, as under the fog of war. Only its players can be shared.
func (d *Cache) EncodeOwn(c *bitpack.Coder, s, base *game.Snapshot) {
	code(c, s, base, nil, 0, &d.bodies)
}

type bodyCache [rules.MaxPlayers]cachedBodies

// cachedBodies is the last few deltas of one player.
type cachedBodies struct {
	kept [4]struct {
		body, old game.Body
		elapsed   rules.Millis
		bits      bitpack.Coder
	}
	newest int
}

// get returns what codeBody writes for two bodies that differ.
func (cb *cachedBodies) get(b, old *game.Body, elapsed rules.Millis) *bitpack.Coder {
	for back := range len(cb.kept) {
		if k := &cb.kept[(cb.newest+len(cb.kept)-back)%len(cb.kept)]; k.elapsed == elapsed && k.body == *b && k.old == *old {
			return &k.bits
		}
	}
	cb.newest = (cb.newest + 1) % len(cb.kept)
	k := &cb.kept[cb.newest]
	k.body, k.old, k.elapsed = *b, *old, elapsed
	k.bits.Reset()
	codeBody(&k.bits, b, old, elapsed)
	return &k.bits
}
