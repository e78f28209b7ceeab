package present

import (
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Lagometer collects the columns of the HUD's two graphs.
type Lagometer struct {
	leads     []float32
	snapshots []frame.SnapshotSample
	count     uint8 // Delivery.Count of the newest snapshot
}

func scroll[T float32 | frame.SnapshotSample](columns []T, next T) []T {
	if len(columns) == frame.LagometerColumns {
		columns = append(columns[:0], columns[1:]...)
	}
	return append(columns, next)
}

// Frame adds a column to the upper graph: the view time less that of the newest snapshot.
func (l *Lagometer) Frame(lead rules.Millis) { l.leads = scroll(l.leads, float32(lead)) }

// Snapshot adds a column to the lower graph, after a red one for each snapshot that is missing before it.
func (l *Lagometer) Snapshot(d wire.Delivery, roundTrip rules.Millis) {
	sample := frame.SnapshotSample{RoundTrip: roundTrip}
	if d.Held {
		sample.Fate = frame.SnapshotHeld
	}
	// A snapshot that was only overtaken replaces its red column.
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

// Draw puts both graphs into the frame.
func (l *Lagometer) Draw(f *frame.Frame) { f.Link.Leads, f.Link.Snapshots = l.leads, l.snapshots }
