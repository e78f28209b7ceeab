package meter

import (
	"cmp"
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

// eventLedger compares the events that the server made with those that the frames played.
type eventLedger struct {
	entries map[rules.Event]*entry
	swept   time.Duration
	// shots holds how many shots the player had fired after each recent command, as last predicted.
	shots [history.Span]uint16
}

type entry struct {
	expected, played int
	unconfirmed      int // those played from a prediction that was then corrected
	at               time.Duration
}

// eventShift is how many commands a predicted event may be off and still be the same one.
const eventShift = 25

// note returns the entry of an event. Its key has only the fields that are the same on the client and the server.
func (l *eventLedger) note(self rules.PlayerID, e *rules.Event, now time.Duration) *entry {
	key := rules.Event{Kind: e.Kind, Player: e.Player, Weapon: e.Weapon}
	switch {
	case e.Kind == rules.EventExplosion:
		key.Shot = e.Shot
	case e.Player == self && e.Command != 0:
		key.Command = e.Command
	default:
		key.Other, key.Pos, key.End = e.Other, wire.Place(e.Pos), wire.Place(e.End)
	}
	if l.entries == nil {
		l.entries = map[rules.Event]*entry{}
	}
	if l.entries[key] == nil {
		l.entries[key] = &entry{}
	}
	l.entries[key].at = now
	return l.entries[key]
}

func (l *eventLedger) predicted(id rules.CommandID, p *game.Player) {
	l.shots[int(id)%len(l.shots)] = p.Gun.Shots
}

// renumber takes the server's state after a command. If the server never ran some shots, each later
// one has a lower number there. So an explosion that was played goes to that number.
func (l *eventLedger) renumber(self rules.PlayerID, id rules.CommandID, truth *game.Player, now time.Duration) {
	fired := truth.Gun.Shots
	lost := l.shots[int(id)%len(l.shots)] - fired
	l.predicted(id, truth)
	if int16(lost) <= 0 {
		return
	}
	moved := map[rules.Event]int{}
	for key, e := range l.entries {
		if key.Kind == rules.EventExplosion && key.Player == self && int16(key.Shot-fired) > 0 {
			if key.Shot -= lost; int16(key.Shot-fired) > 0 {
				moved[key] = min(1, e.played)
			}
			e.played, e.unconfirmed = 0, 0
		}
	}
	for key, played := range moved {
		l.note(self, &key, now).played = played
	}
}

// markUnconfirmed marks the explosions that were only predicted so far. A correction may give
// their numbers to other shots, whose explosions are then no doubles.
func (l *eventLedger) markUnconfirmed(self rules.PlayerID) {
	for key, e := range l.entries {
		if key.Kind == rules.EventExplosion && key.Player == self && e.expected == 0 {
			e.unconfirmed = e.played
		}
	}
}

func (l *eventLedger) settle(before time.Duration, t *Totals) {
	if before-l.swept > time.Second {
		l.finish(before, t)
	}
}

// finish counts the entries that were last touched before a time.
func (l *eventLedger) finish(before time.Duration, t *Totals) {
	l.swept = before
	var short []rules.Event
	for key, e := range l.entries {
		if e.at < before && e.expected > e.played && key.Command != 0 {
			short = append(short, key)
		}
	}
	slices.SortFunc(short, func(a, b rules.Event) int { return cmp.Compare(a.Command, b.Command) })
	for _, key := range short {
		l.matchNearby(key)
	}
	for key, e := range l.entries {
		// An event that was only predicted is kept longer: the server may yet report it for a nearby command.
		if e.at >= before || e.expected == 0 && key.Command != 0 && e.at >= before-eventGrace {
			continue
		}
		t.Events += e.expected
		t.EventsLost += max(0, e.expected-e.played)
		if e.expected > 0 || key.Command == 0 {
			t.EventsDoubled += max(0, e.played-e.unconfirmed-max(1, e.expected))
		}
		delete(l.entries, key)
	}
}

// matchNearby counts an event of the local player's as played if the same event was played a few commands off.
func (l *eventLedger) matchNearby(key rules.Event) {
	e, near := l.entries[key], key
	for near.Command = key.Command - min(key.Command-1, eventShift); near.Command <= key.Command+eventShift; near.Command++ {
		if other := l.entries[near]; other != nil && other.played > other.expected {
			moved := min(other.played-other.expected, e.expected-e.played)
			other.played -= moved
			e.played += moved
		}
	}
}
