package delta

import (
	"hindsight/game"
	"hindsight/netcode/internal/history"
)

// Baseline tracks which snapshot the server encodes one client's deltas against. The zero Baseline has none.
type Baseline struct {
	acknowledged game.SnapshotID
}

// maxAge is the oldest baseline, in snapshots. The client's own history is then sure to hold it still.
const maxAge = history.Slots / 2

// Acknowledge notes that the client has a snapshot. Acknowledgements may arrive out of order.
func (b *Baseline) Acknowledge(id game.SnapshotID) { b.acknowledged = max(b.acknowledged, id) }

// ID returns the newest snapshot that the client has acknowledged, or 0.
func (b *Baseline) ID() game.SnapshotID { return b.acknowledged }

// For returns the snapshot to encode s against, or nil if s must be sent whole.
func (b *Baseline) For(s *game.Snapshot, sent Baselines) *game.Snapshot {
	if s.ID-b.acknowledged >= maxAge {
		return nil
	}
	return sent.Get(b.acknowledged)
}
