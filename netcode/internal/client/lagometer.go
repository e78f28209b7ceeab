package client

import (
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// lagometer collects the columns of the HUD's two graphs.
type lagometer struct {
	leads     []float32
	snapshots []frame.SnapshotSample
	count     uint8 // of the newest snapshot
}

func scroll[T float32 | frame.SnapshotSample](columns []T, next T) []T {
	if len(columns) == frame.LagometerColumns {
		columns = append(columns[:0], columns[1:]...)
	}
	return append(columns, next)
}

func (l *lagometer) frame(lead rules.Millis) { l.leads = scroll(l.leads, float32(lead)) }

func (l *lagometer) snapshot(d wire.Delivery, roundTrip rules.Millis) {
	sample := frame.SnapshotSample{RoundTrip: roundTrip}
	if d.Held {
		sample.Fate = frame.SnapshotHeld
	}
	// One that was only overtaken takes back its red column.
	const maxOvertaken = 32
	if behind := int(l.count - d.Count); len(l.snapshots) > 0 && behind < maxOvertaken {
		if behind < len(l.snapshots) {
			l.snapshots[len(l.snapshots)-1-behind] = sample
		}
		return
	}
	for l.count++; l.count != d.Count; l.count++ {
		l.snapshots = scroll(l.snapshots, frame.SnapshotSample{Fate: frame.SnapshotLost})
	}
	l.snapshots = scroll(l.snapshots, sample)
}

func (l *lagometer) link() frame.Link { return frame.Link{Leads: l.leads, Snapshots: l.snapshots} }
