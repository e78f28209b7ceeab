package demo

import (
	"bytes"
	"testing"

	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// MaxCheckpoints is the most that an index holds.
const MaxCheckpoints = maxCheckpoints

// WholePlayer plays a recording that was read in one go, with no checkpoints and nothing forgotten.
func WholePlayer(file []byte) *Player {
	s := &source{bytes: bytes.NewReader(file), size: int64(len(file))}
	r := s.rewind()
	r.readTo(endOfTime)
	start, found := r.levels[0].start(), findings{end: r.end, reached: r.end, measured: true, done: true}
	for _, l := range r.levels {
		for _, shot := range l.shots {
			found.shots = append(found.shots, timing.Duration(shot.view.At-start))
		}
	}
	return NewPlayer(0, &Demo{source: s, start: start, opening: r, index: newIndex(found)})
}

// Held counts the snapshots and the checkpoints in memory.
func (p *Player) Held() (snapshots, checkpoints int) {
	for _, l := range p.reel.levels {
		snapshots += len(l.snapshots)
	}
	return snapshots, len(p.demo.index.found().checkpoints)
}

// HoldIndex takes a finished index back to where only the length was known, until the result is called.
func (p *Player) HoldIndex() (release func()) {
	all := p.demo.index.found()
	p.demo.index.publish(findings{end: all.end, measured: true})
	return func() { p.demo.index.publish(all) }
}

// WithoutVitals returns a recording with only what version 1 had.
func WithoutVitals(t *testing.T, file []byte) []byte {
	return rewritten(t, file, func(r *wire.Record) {
		if r.Kind == wire.RecordVitals {
			*r = wire.Record{Kind: wire.RecordHash}
		}
	})
}
