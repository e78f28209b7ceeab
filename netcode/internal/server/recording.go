package server

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

// recording is the observer that writes a demo.
type recording struct {
	NoObserver
	sim      *simulation
	recorder *demo.Recorder // nil records nothing
	mapBegan rules.Millis
	vitals   demo.VitalsLog
	whole    wholeStep
}

// start gives a new recorder what it has missed of this map, or stops if there is none.
func (r *recording) start(recorder *demo.Recorder) {
	r.recorder = recorder
	if recorder == nil {
		return
	}
	newest := &r.sim.snapshot
	recorder.Level(r.sim.match.Map)
	// Commands that are on their way name snapshots from before now.
	since := newest.Time
	if len(r.sim.lobby.Connections.All()) > 0 || r.sim.vars.BotPing > 0 {
		since -= history.Span + r.sim.frameTime()
	}
	for id := newest.ID - min(newest.ID, history.Slots-1); id <= newest.ID; id++ {
		if old := r.sim.compensator.History.Get(id); old != nil && old.Time >= max(r.mapBegan, since) {
			recorder.Snapshot(old)
			r.vitals.Replay(old.Time, recorder.Vitals)
		}
	}
	for _, p := range &r.sim.players {
		if p != nil {
			recorder.Name(p.Roster())
			recorder.Event(r.sim.scoreEvent(p))
		}
	}
}

func (r *recording) MapStarted(m *maps.Map) {
	r.mapBegan = r.sim.snapshot.Time + 1
	r.recorder.Level(m)
}

func (r *recording) Named(who wire.Roster)           { r.recorder.Name(who) }
func (r *recording) Broadcast(e *wire.ReliableEvent) { r.recorder.Event(e) }

func (r *recording) Running(seat *game.Seat) {
	r.recorder.Before(seat.ID, &seat.Player, seat.Warps)
	r.keepForWholeStep(seat)
}

func (r *recording) SnapshotTaken(s *game.Snapshot) {
	r.recorder.Snapshot(s)
	for _, seat := range r.sim.match.Seats {
		r.vitals.Note(seat.ID, s.Time, seat.Vitals)
		r.recorder.Vitals(seat.ID, seat.Vitals)
	}
}

func (r *recording) Ran(seat *game.Seat, c *game.Command, out *game.Outcome) {
	r.noteFoggedStep(seat, c)
	r.recorder.After(seat.ID, c, &seat.Player)
	if !out.Fired || r.recorder == nil {
		return
	}
	// A shot that cast no ray gets a verdict too, since "why did that hit?" shows the shooter's ping for it.
	verdict := wire.VerdictOf(c, out)
	view, mixed := game.View{}, false
	if !verdict.Void {
		view, mixed = out.Judged.View, out.Judged.Mixed
		r.noteFoggedShot(seat, out)
	}
	r.recorder.Verdict(seat.ID, &verdict, view, mixed, r.sim.pingOf(r.sim.players[seat.ID]))
}
