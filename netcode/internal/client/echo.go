package client

import (
	"cmp"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// played is what the local player has seen and heard of one step's events.
type played struct {
	// heard has the kinds that were played, echoed those that the server says
	// the step gave, and late those that were played only for an echo.
	heard, echoed, late eventSet
}

// playedLog outlasts the steps themselves, since an outage can hold an echo up for longer than they are kept.
type playedLog map[rules.CommandID]*played

// logLength is in commands: over a minute of them.
const logLength = 8192

// keep must be called for every command in turn.
func (l *playedLog) keep(id rules.CommandID, p played) {
	delete(*l, id-logLength)
	if p == (played{}) {
		return
	}
	if *l == nil {
		*l = playedLog{}
	}
	kept := p
	(*l)[id] = &kept
}

// playedAt returns what was played for a command.
func (p *prediction) playedAt(id rules.CommandID) *played {
	if s := p.step(id); s != nil {
		return &s.played
	}
	return cmp.Or(p.earlier[id], &played{})
}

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
	s, kind := p.playedAt(e.Command), kindOf(e.Kind, e.Weapon)
	if e.Kind == rules.EventTrail {
		return s.heard&^s.late&kindOf(rules.EventFire, e.Weapon) == 0 // a predicted shot draws its own trails
	}
	s.echoed |= kind
	if s.heard&kind != 0 {
		return false
	}
	s.heard |= kind
	// A wrong prediction often has the same landing a few steps off. A shot in another step is another shot.
	for id := e.Command - min(e.Command, wire.EventShift); e.Kind != rules.EventFire && id <= e.Command+wire.EventShift; id++ {
		if near := p.playedAt(id); near.heard&^near.echoed&kind != 0 {
			near.heard &^= kind
			return false
		}
	}
	s.late |= kind
	return true
}
