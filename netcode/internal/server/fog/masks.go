package fog

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

// mask is what turns the server's snapshot into one client's.
type mask struct {
	id     game.SnapshotID
	hidden wire.PlayerSet
	self   rules.PlayerID
	stock  *stock
}

// vitalFlags tell of a player's health and armour. Only that player's own steps read them.
const vitalFlags = game.FullHealth | game.MostHealth | game.MostArmour

// apply makes s the masked version of a snapshot, with which it shares memory. A withheld player looks like an
// empty slot, and a withheld item as the client last knew it, so a client of any release reads the result.
func (m *mask) apply(s, whole *game.Snapshot) {
	bodies := append(s.Bodies[:0], whole.Bodies...)
	for i := range bodies {
		if id := rules.PlayerID(i); m.hidden.Has(id) {
			bodies[i] = game.Body{}
		} else if id != m.self {
			bodies[i].Flags &^= vitalFlags
		}
	}
	*s = *whole
	s.Bodies, s.Items, s.Drops = bodies, m.stock.counts, m.stock.drops
}

// maskedPair is the two masked snapshots that were last asked for. A client's history is only its masks, so these are made as needed.
type maskedPair struct {
	snapshots [2]game.Snapshot
	viewers   [2]*Viewer
	last      int
}

// Get returns a snapshot as the client was sent it, or nil if it is not held. Only the last two results, of all viewers, are valid.
func (v *Viewer) Get(id game.SnapshotID) *game.Snapshot {
	whole, m := v.fog.history.Get(id), &v.masks[id%history.Slots]
	if whole == nil || m.id != id {
		return whole
	}
	pair := &v.fog.masked
	if pair.viewers[pair.last] != v || pair.snapshots[pair.last].ID != id {
		pair.last = 1 - pair.last
	}
	s := &pair.snapshots[pair.last]
	if pair.viewers[pair.last] != v || s.ID != id {
		pair.viewers[pair.last] = v
		m.apply(s, whole)
	}
	return s
}

// Pose is history.History.Pose on the client's own snapshots.
func (v *Viewer) Pose(scene *game.Scene, view game.View) {
	if !scene.Mixed && scene.View == view && view.From != 0 {
		return
	}
	if h := v.fog.history; h.Get(view.From) == nil || h.Get(view.To) == nil {
		view = h.ViewAt(view.At)
	}
	scene.Set(v.Get(view.From), v.Get(view.To), view.At)
}
