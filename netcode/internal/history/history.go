// Package history keeps recent snapshots, and turns views into scenes. The server's history, which lag compensation
// rewinds into, has every snapshot. A client's, which it interpolates, has those that reached it.
package history

import (
	"hindsight/game"
	"hindsight/game/rules"
)

// Span is how far back history, and every other buffer of the netcode, reaches.
const Span rules.Millis = 6000

// Slots is enough snapshots for Span at the highest sv_fps.
const Slots = 1024

// History is a ring of snapshots, found by ID. IDs start at 1.
type History struct {
	ring   [Slots]game.Snapshot
	newest game.SnapshotID
}

// Add stores a copy of s, unless a later snapshot has its slot.
func (h *History) Add(s *game.Snapshot) {
	if slot := &h.ring[s.ID%Slots]; s.ID >= slot.ID {
		slot.CopyFrom(s)
	}
	h.newest = max(h.newest, s.ID)
}

// Get returns a snapshot, or nil if it is not held.
func (h *History) Get(id game.SnapshotID) *game.Snapshot {
	if s := &h.ring[id%Slots]; s.ID == id && id != 0 {
		return s
	}
	return nil
}

// Newest returns the latest snapshot, or nil if there is none.
func (h *History) Newest() *game.Snapshot { return h.Get(h.newest) }

// ViewAt returns the closest pair of held snapshots around a time. Past the
// newest it extrapolates; before the oldest it returns the oldest's own moment.
func (h *History) ViewAt(at rules.Millis) game.View {
	later := h.Newest()
	for id := h.newest; id > 0 && h.newest-id < Slots; id-- {
		s := h.Get(id)
		if s == nil {
			continue
		}
		if s.Time <= at {
			return game.View{From: id, To: later.ID, At: at}
		}
		later = s
	}
	return game.View{From: later.ID, To: later.ID, At: later.Time}
}

// Pose sets scene to a view. If the view names a snapshot that is not held, it uses the same time in those that are.
// There must be at least one snapshot.
func (h *History) Pose(scene *game.Scene, v game.View) {
	held := h.Get(v.From) != nil && h.Get(v.To) != nil
	if !scene.Mixed && scene.View == v && v.From != 0 && (held || !scene.Lazy) {
		return
	}
	if !held {
		v = h.ViewAt(v.At)
	}
	scene.Set(h.Get(v.From), h.Get(v.To), v.At)
}
