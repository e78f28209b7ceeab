package server

import (
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/timing"
)

// pings measures true ping: how old a command's view is when it is run. That is
// the lag that a player feels, with his view delay and nudge in it.
type pings struct {
	recent deque.Deque[ping]
	sum    rules.Millis
	slow   float64 // a mean over some seconds, in ms
}

type ping struct {
	at  time.Duration
	age rules.Millis
}

const (
	pingWindow = 500 * time.Millisecond
	// slowPingWeight is one command's share of the slow mean.
	slowPingWeight = 1.0 / 500
	// maxSlowExcess makes the slow mean fall at once after a stall, whose late commands have raised it.
	maxSlowExcess rules.Millis = 20
)

func (p *pings) note(now time.Duration, view rules.Millis) {
	age := timing.Millis(now) - view
	if p.recent.Len() == 0 {
		p.slow = float64(age)
	}
	p.slow += float64((float64(age) - p.slow) * slowPingWeight)
	p.recent.Push(ping{at: now, age: age})
	p.sum += age
	for now-p.recent.Front().at > pingWindow {
		p.sum -= p.recent.Front().age
		p.recent.Pop()
	}
	p.slow = min(p.slow, float64(p.mean()+maxSlowExcess))
}

func (p *pings) mean() rules.Millis { return max(0, p.sum/rules.Millis(max(1, p.recent.Len()))) }

// usual returns the true ping that a lag spike departs from.
func (p *pings) usual() rules.Millis { return rules.Millis(p.slow) }

// shownPing returns a guest's ping for the scoreboard.
func (s *Server) shownPing(g *guest) rules.Millis {
	if s.vars.TruePing {
		return g.pings.mean()
	}
	return timing.Millis(g.conn.RoundTrip())
}

// pingHasFallen tells whether the scoreboard still shows a spike that is over.
func (s *Server) pingHasFallen(m *member) bool {
	const margin = 10 // ms
	return m.guest != nil && m.score.Ping > s.shownPing(m.guest)*17/16+margin
}
