package client

import (
	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// heedEcho takes one of the local player's own events, from a command that was
// predicted wrongly. It is played unless the prediction has played it already.
func (p *play) heedEcho(e rules.Event) {
	if !p.prediction.missed(&e) {
		return
	}
	p.notices.own = append(p.notices.own, e)
	if p.vars.ShowMiss && e.Kind != rules.EventTrail {
		p.printf(config.Yellow, "miss: command %d: an event was lost, and plays late", e.Command)
	}
}

// missed tells whether an echoed event has yet to be played, and marks it as played.
func (p *prediction) missed(e *rules.Event) bool {
	const fire = 1 << rules.EventFire
	s, kind := p.step(e.Command), eventSet(1)<<e.Kind
	switch {
	case s == nil:
		return true
	case e.Kind == rules.EventTrail:
		return s.heard&^s.late&fire == 0 // a predicted shot draws its own trails
	}
	s.echoed |= kind
	if s.heard&kind != 0 {
		return false
	}
	s.heard |= kind
	// A wrong prediction often has the same landing a few steps off. A shot in another step is another shot.
	for id := e.Command - min(e.Command, wire.EventShift); kind != fire && id <= e.Command+wire.EventShift; id++ {
		if near := p.step(id); near != nil && near.heard&^near.echoed&kind != 0 {
			near.heard &^= kind
			return false
		}
	}
	s.late |= kind
	return true
}
