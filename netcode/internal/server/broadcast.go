package server

import (
	"cmp"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// broadcast posts a reliable event to every client in the match but one.
func (s *simulation) broadcast(e *wire.ReliableEvent, except rules.PlayerID) {
	s.observer.Broadcast(e)
	e.Share()
	for _, seat := range s.match.Seats {
		if r := s.players[seat.ID].remote; r != nil && seat.ID != except {
			r.postThroughFog(r.retimed(e))
		}
	}
}

// broadcastEvents posts what has happened in the match since the last frame.
func (s *simulation) broadcastEvents() {
	for _, f := range s.match.Flights {
		s.broadcast(&wire.ReliableEvent{Kind: wire.KindFlight, Time: f.Time, Flight: f}, rules.Nobody)
	}
	s.fog.revealFlights()
	for i := range s.match.Events {
		e := &s.match.Events[i]
		s.observer.Happened(e)
		reliable := &wire.ReliableEvent{Kind: wire.KindGame, Time: cmp.Or(e.Time, s.snapshot.Time), Event: *e}
		if e.Command == 0 {
			s.broadcast(reliable, rules.Nobody)
			continue
		}
		// The player's own client has predicted this event. The others hear a footstep when that
		// player's published track gets there. A shot does not wait, since its damage does not.
		if p := s.players[e.Player]; p != nil && !showsShot(e.Kind) {
			reliable.Time += p.track.Lag()
		}
		s.broadcast(reliable, e.Player)
	}
	s.match.Flights, s.match.Events = s.match.Flights[:0], s.match.Events[:0]
}

// broadcastScores posts the scoreboard's rows that have changed.
func (s *simulation) broadcastScores() {
	for _, seat := range s.match.Seats {
		p := s.players[seat.ID]
		if score := s.scoreOf(p); score != p.score {
			p.score = score
			s.broadcast(s.scoreEvent(p), rules.Nobody)
		}
	}
}

func (s *simulation) scoreEvent(p *player) *wire.ReliableEvent {
	return &wire.ReliableEvent{Kind: wire.KindScore, Time: s.snapshot.Time, Score: p.score}
}

// scorePeriod is how often the scoreboard's ping, loss and accuracy change.
const scorePeriod = time.Second

// scoreOf returns a player's row. Its figures that always change are renewed once in scorePeriod, and as soon as a lag spike is over.
func (s *simulation) scoreOf(p *player) frame.Score {
	const margin = 10 // ms
	now, score, ping := s.clock.Now, s.match.Score(p.Seat), s.shownPing(p)
	spikeOver := p.score.Ping > ping*33/32+margin
	if now < p.nextScoreAt && !spikeOver {
		score.Ping, score.LossPercent, score.Accuracy = p.score.Ping, p.score.LossPercent, p.score.Accuracy
		return score
	}
	// Each slot has its own moment in the period, so that no one frame sends every score to everyone.
	phase := scorePeriod * time.Duration(p.ID) / rules.MaxPlayers
	p.nextScoreAt = now + scorePeriod - (now+scorePeriod-phase)%scorePeriod
	score.Ping = ping
	if p.Conn != nil {
		score.LossPercent = int(100*p.Conn.MeasuredLoss() + 0.5)
	}
	return score
}

func (s *simulation) shownPing(p *player) rules.Millis {
	if s.vars.TruePing && p.remote != nil {
		return p.remote.shooter.TruePing()
	}
	return s.pingOf(p)
}
