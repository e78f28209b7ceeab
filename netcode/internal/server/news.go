package server

import (
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// spreadNews posts what has happened in the match since the last frame.
func (s *Server) spreadNews() {
	for _, f := range s.match.Flights {
		s.post(&wire.ReliableEvent{Kind: wire.KindFlight, Time: f.Time, Flight: f}, rules.Nobody)
	}
	for i := range s.match.Events {
		e := &s.match.Events[i]
		s.observer.Happened(e)
		n, predictor := &wire.ReliableEvent{Kind: wire.KindGame, Time: s.snapshot.Time, Event: *e}, rules.Nobody
		if e.Command != 0 {
			predictor = e.Player
			// A step is heard when its maker's published track gets there. A shot
			// does not wait, since its damage does not.
			if m := s.members[e.Player]; m != nil && e.Kind != rules.EventFire && e.Kind != rules.EventTrail {
				n.Time += m.track.lag()
			}
		}
		s.post(n, predictor)
	}
	s.bots.frame.Events = append(s.bots.frame.Events[:0], s.match.Events...)
	s.match.Flights, s.match.Events = s.match.Flights[:0], s.match.Events[:0]
}

// post sends a notice to every guest in the match but one.
func (s *Server) post(n *wire.ReliableEvent, except rules.PlayerID) {
	s.recorder.Event(n)
	for _, g := range s.guests {
		if g.playing() && g.member.id != except {
			g.outbox.post(g.timed(n))
		}
	}
}

// pingPeriod is how often the scoreboard's ping, loss and accuracy change.
const pingPeriod = time.Second

// nextTurn gives each slot its own moment in the period, so that no one frame sends every score to everyone.
func nextTurn(now time.Duration, id rules.PlayerID) time.Duration {
	phase := pingPeriod * time.Duration(id) / rules.MaxPlayers
	return now + pingPeriod - (now+pingPeriod-phase)%pingPeriod
}

func (s *Server) spreadScores() {
	for _, seat := range s.match.Seats {
		m := s.members[seat.ID]
		score := s.match.Score(seat)
		if s.now < m.scoreDue && !s.pingHasFallen(m) {
			score.Ping, score.LossPercent, score.Accuracy = m.score.Ping, m.score.LossPercent, m.score.Accuracy
		} else if m.scoreDue = nextTurn(s.now, seat.ID); m.guest != nil {
			score.Ping, score.LossPercent = s.shownPing(m.guest), int(100*m.guest.conn.MeasuredLoss()+0.5)
		}
		if score != m.score {
			m.score = score
			s.post(&wire.ReliableEvent{Kind: wire.KindScore, Time: s.snapshot.Time, Score: score}, rules.Nobody)
		}
	}
}
