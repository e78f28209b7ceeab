package wire

import (
	"slices"

	"hindsight/game"
)

// deltas holds the newest snapshot, coded against each baseline that has been
// asked for. A snapshot is the same for everyone and most clients share their
// baseline with others, so a full server codes a few a frame and not one each.
type deltas struct {
	of    game.SnapshotID
	coded []codedDelta
}

type codedDelta struct {
	base game.SnapshotID // 0 for none
	bits coder
}

func (d *deltas) get(s, base *game.Snapshot) *coder {
	if d.of != s.ID {
		d.of, d.coded = s.ID, d.coded[:0]
	}
	var id game.SnapshotID
	if base != nil {
		id = base.ID
	}
	for i := range d.coded {
		if d.coded[i].base == id {
			return &d.coded[i].bits
		}
	}
	d.coded = slices.Grow(d.coded, 1)[:len(d.coded)+1] // with the memory that it had before
	fresh := &d.coded[len(d.coded)-1]
	fresh.base = id
	fresh.bits.reset(fresh.bits.data[:0], false)
	fresh.bits.snapshot(s, base, nil, Guess{})
	return &fresh.bits
}
