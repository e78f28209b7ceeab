package delta

import (
	"math/bits"

	"hindsight/game"
	"hindsight/netcode/internal/history"
)

// Baseline tracks which snapshot the server encodes one client's deltas against. The zero Baseline has none.
type Baseline struct {
	acknowledged game.SnapshotID
	earlier      uint16 // bit i is set if the client also has the snapshot i+1 before that
}

// maxAge is the oldest baseline, in snapshots. The client's own history is then sure to hold it still.
const maxAge = history.Slots / 2

// Acknowledge notes that the client has a snapshot, and which of the 16 before it. Acknowledgements may arrive out of order.
func (b *Baseline) Acknowledge(id game.SnapshotID, earlier uint16) {
	if id >= b.acknowledged {
		b.acknowledged, b.earlier = id, earlier
	}
}

// ID returns the newest snapshot that the client has acknowledged, or 0.
func (b *Baseline) ID() game.SnapshotID { return b.acknowledged }

// For returns the snapshot to encode s against, or nil if s must be sent whole.
func (b *Baseline) For(s *game.Snapshot, sent Baselines) *game.Snapshot {
	if s.ID-b.acknowledged >= maxAge {
		return nil
	}
	return sent.Get(b.acknowledged)
}

// trendSpan is how many snapshots a trend is taken over, at least. Over one, rounding would drown it.
const trendSpan = 2

// Earlier returns the snapshot to take trends from, or nil if the client has none that is a little older than the baseline.
func (b *Baseline) Earlier(sent Baselines) *game.Snapshot {
	old := b.earlier >> (trendSpan - 1)
	if old == 0 {
		return nil
	}
	return sent.Get(b.acknowledged - trendSpan - game.SnapshotID(bits.TrailingZeros16(old)))
}
