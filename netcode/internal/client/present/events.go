package present

import (
	"slices"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
)

// Events holds the sounds and effects that have yet to be played. The zero Events is empty.
type Events struct {
	own    []rules.Event // the local player's
	remote []timedEvent  // the server's
}

type timedEvent struct {
	rules.Event
	at rules.Millis // on the server's clock
}

// AddOwn queues an event of the local player's.
func (q *Events) AddOwn(e rules.Event) { q.own = append(q.own, e) }

// AddRemote queues an event that the server sent, with the server time at which it happened.
func (q *Events) AddRemote(at rules.Millis, e rules.Event) {
	if len(q.remote) < limits.PendingEvents {
		q.remote = append(q.remote, timedEvent{Event: e, at: at})
	}
}

// PlayOwn moves the local player's events into the frame. With prediction off,
// each waits until the server has acknowledged its command.
func (q *Events) PlayOwn(f *frame.Frame, unpredicted bool, acked rules.CommandID) {
	q.own = slices.DeleteFunc(q.own, func(e rules.Event) bool {
		due := !unpredicted || e.Command <= acked
		if due {
			f.Events = append(f.Events, e)
		}
		return due
	})
}

// PlayRemote moves the server's events into the frame once its view time has reached them,
// so that they match the interpolated players.
func (q *Events) PlayRemote(f *frame.Frame, vars *config.Client) {
	q.remote = slices.DeleteFunc(q.remote, func(e timedEvent) bool {
		due := e.at <= f.ViewTime || urgent(e.Kind, vars)
		if due {
			f.Events = append(f.Events, e.Event)
		}
		return due
	})
}

// urgent tells whether an event plays on arrival, rather than when the view reaches it.
func urgent(kind rules.EventKind, vars *config.Client) bool {
	switch kind {
	case rules.EventPain, rules.EventDeath, rules.EventGib:
		return true
	default:
		return kind.OfFlag() || kind == rules.EventExplosion && vars.EarlyTransition
	}
}
