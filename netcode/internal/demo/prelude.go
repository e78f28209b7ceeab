package demo

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

// preludeEvents is how many of the latest events and flights a prelude keeps.
const preludeEvents = 256

// prelude is what a recording keeps while it waits for its first step. However
// long that takes, it holds only one map, and the snapshots that a step can name.
type prelude struct {
	level     wire.Record
	names     [rules.MaxPlayers]*wire.Record
	scores    [rules.MaxPlayers]*wire.ReliableEvent
	snapshots history.History
	vitals    VitalsLog
	events    []*wire.ReliableEvent
}

// note keeps a copy of a record.
func (p *prelude) note(r *wire.Record) {
	switch {
	case r.Kind == wire.RecordLevel:
		*p = prelude{level: *r, names: p.names}
	case r.Kind == wire.RecordName:
		p.names[r.Player] = new(*r)
	case r.Kind == wire.RecordSnapshot:
		p.snapshots.Add(r.Snapshot)
	case r.Kind == wire.RecordVitals && p.snapshots.Newest() != nil:
		p.vitals.Note(r.Player, p.snapshots.Newest().Time, game.Vitals{Health: r.Health, Armour: r.Armour})
	case r.Kind == wire.RecordEvent && r.Event.Kind == wire.KindScore:
		p.scores[r.Event.Score.ID] = new(*r.Event)
	case r.Kind == wire.RecordEvent:
		p.events = append(p.events[max(0, len(p.events)+1-preludeEvents):], new(*r.Event))
	}
}

// writeTo codes all that was kept. It hands the vitals after each snapshot to noteVitals.
func (p *prelude) writeTo(codec *wire.Recording, noteVitals func(rules.PlayerID, game.Vitals)) {
	codec.Write(&p.level)
	for _, name := range p.names {
		if name != nil {
			codec.Write(name)
		}
	}
	if newest := p.snapshots.Newest(); newest != nil {
		for id := newest.ID - min(newest.ID, history.Slots-1); id <= newest.ID; id++ {
			if s := p.snapshots.Get(id); s != nil {
				codec.Write(&wire.Record{Kind: wire.RecordSnapshot, Snapshot: s})
				p.vitals.Replay(s.Time, noteVitals)
			}
		}
	}
	for _, e := range append(p.scores[:], p.events...) {
		if e != nil {
			codec.Write(&wire.Record{Kind: wire.RecordEvent, Event: e})
		}
	}
}
