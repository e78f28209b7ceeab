package server

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

// Record starts to record all that happens, or stops if r is nil.
func (s *Server) Record(r *demo.Recorder) {
	if s.recorder = r; r == nil {
		return
	}
	r.Level(s.match.Map)
	// Commands that are on their way name snapshots from before now.
	for id := s.snapshot.ID - min(s.snapshot.ID, history.Slots-1); id <= s.snapshot.ID; id++ {
		if old := s.history.Get(id); old != nil && old.Time >= max(s.levelBegan, s.snapshot.Time-s.oldestView()) {
			r.Snapshot(old)
		}
	}
	for _, m := range s.members {
		if m != nil {
			r.Name(*m.roster())
			r.Event(&wire.ReliableEvent{Kind: wire.KindScore, Time: s.snapshot.Time, Score: m.score})
		}
	}
}

// oldestView returns how far back a command that is yet to come can reach.
func (s *Server) oldestView() rules.Millis {
	if len(s.guests) == 0 {
		return 0
	}
	return history.Span + s.frameTime()
}
