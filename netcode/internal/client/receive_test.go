package client

import (
	"testing"

	"hindsight/netcode/internal/wire"
)

func TestAReliableEventIsTakenOnceAndAcknowledgedUpToTheFirstGap(t *testing.T) {
	w := eventWindow{acked: 65534}
	for i, step := range []struct {
		id    wire.EventID
		fresh bool
		acked wire.EventID
	}{{0, true, 65534}, {0, false, 65534}, {65535, true, 0}, {65535, false, 0}, {20000, false, 0}, {1, true, 1}} {
		if fresh := w.add(step.id); fresh != step.fresh || w.acked != step.acked {
			t.Errorf("step %d: fresh is %v and %d is acknowledged, want %+v", i, fresh, w.acked, step)
		}
	}
}
