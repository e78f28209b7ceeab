package server

import (
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/server/equalizer"
	"hindsight/netcode/internal/timing"
)

// pingEqualizer applies g_equalizePing to the clients' connections. A bot has none, so it neither counts nor is delayed.
type pingEqualizer struct {
	sim       *simulation
	equalizer equalizer.Equalizer
	links     []*equalizer.Link // reused from one frame to the next
	holding   bool              // some packet is being held back
}

// update sets each connection's delay for this frame.
func (e *pingEqualizer) update() {
	sim := e.sim
	if sim.vars.EqualizePing == 0 && !e.equalizer.Delaying() {
		return
	}
	e.links = e.links[:0]
	for _, p := range &sim.players {
		if p == nil || p.Conn == nil {
			continue
		}
		p.link.RoundTrip = p.Conn.LinkRoundTrip
		// A player who is loading the next map counts as on the last one.
		if p.Seat != nil {
			p.link.Competes = !p.Seat.Spectating()
		}
		e.links = append(e.links, &p.link)
	}
	e.equalizer.Update(sim.clock.Now, timing.Duration(rules.Millis(sim.vars.EqualizePing)), e.links)
	for _, p := range &sim.players {
		if p != nil && p.Conn != nil {
			p.Conn.Outgoing.Delay = p.link.Delay()
		}
	}
}

// release sends the packets that have waited long enough. It returns when the next is due, or latest if that is sooner.
func (e *pingEqualizer) release(latest time.Duration) time.Duration {
	if !e.holding && !e.equalizer.Delaying() {
		return latest
	}
	e.holding = false
	for _, c := range e.sim.lobby.Connections.All() {
		if due, waiting := c.Outgoing.Release(e.sim.clock.Now); waiting {
			e.holding, latest = true, min(latest, due)
		}
	}
	return latest
}
