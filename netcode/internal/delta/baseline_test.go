package delta_test

import (
	"testing"

	"hindsight/game"
	"hindsight/netcode/internal/delta"
	"hindsight/netcode/internal/history"
)

func TestTheBaselineIsTheNewestAcknowledgedSnapshotUntilItIsTooOld(t *testing.T) {
	var sent history.History
	for id := range game.SnapshotID(10) {
		sent.Add(&game.Snapshot{ID: id + 1})
	}
	var b delta.Baseline
	if base := b.For(sent.Newest(), &sent); base != nil {
		t.Errorf("with nothing acknowledged the baseline is %d", base.ID)
	}
	b.Acknowledge(7, 0)
	b.Acknowledge(5, 0)
	if base := b.For(sent.Newest(), &sent); base == nil || base.ID != 7 {
		t.Errorf("after acknowledgements out of order the baseline is %+v, want 7", base)
	}
	if base := b.For(&game.Snapshot{ID: 7 + history.Slots/2}, &sent); base != nil {
		t.Errorf("after an outage the baseline is still %d", base.ID)
	}
}
