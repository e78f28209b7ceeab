package present

import (
	"cmp"
	"slices"

	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/wire"
)

// Played remembers which of the local player's events were played for each command, so that each
// plays once. One event can turn up three ways: when its command is predicted, when it is replayed
// after a correction, and as an echo. An echo is the server's copy of the event, which it sends
// only for a command whose prediction no state checksum has confirmed.
type Played struct {
	oldest rules.CommandID
	recent deque.Deque[commandEvents] // from oldest on: the commands that can be replayed
	// earlier outlasts those, since an outage can hold an echo up for longer than commands are kept.
	earlier map[rules.CommandID]*commandEvents
}

// commandEvents is what became of one command's events.
type commandEvents struct {
	made   EventSet // what its latest run gave
	heard  EventSet // what was played
	echoed EventSet // what the server says that it gave
	late   EventSet // what was played only because of an echo
	// playedFor is the command for which heard was really played, if a correction has moved it here.
	playedFor rules.CommandID
}

// mayMove tells whether what was heard for a command, which has this entry, can be the same as an event of command to.
// Several corrections together may move an event no further than one.
func (c *commandEvents) mayMove(from, to rules.CommandID) bool {
	origin := cmp.Or(c.playedFor, from)
	return max(origin, to)-min(origin, to) <= wire.EventShift
}

// earlierLength is in commands: over a minute of them.
const earlierLength = 8192

// EventSet is a set of kinds of event. Those that name a weapon count as one kind for each weapon.
type EventSet uint64

// Has tells whether an event's kind is in the set.
func (s EventSet) Has(e *rules.Event) bool { return s&kindOf(e.Kind, e.Weapon) != 0 }

func kindOf(kind rules.EventKind, w rules.Weapon) EventSet {
	bit := int(kind)
	if i := slices.Index([]rules.EventKind{rules.EventFire, rules.EventSwitch, rules.EventEmpty}, kind); i >= 0 {
		bit = int(rules.EventKinds) + i*int(rules.WeaponCount) + int(w)
	}
	return 1 << bit
}

func kindsOf(events []rules.Event) (set EventSet) {
	for i := range events {
		set |= kindOf(events[i].Kind, events[i].Weapon)
	}
	return set
}

// NewPlayed returns a record that awaits command 1.
func NewPlayed() *Played {
	p := &Played{earlier: map[rules.CommandID]*commandEvents{}}
	p.recent.Push(commandEvents{})
	return p
}

// Predicted takes the events of each new command in turn, and returns the kinds to play: all of them.
func (p *Played) Predicted(events []rules.Event) EventSet {
	made := kindsOf(events)
	p.recent.Push(commandEvents{made: made, heard: made})
	return made
}

// Replayed takes the events of a command that was run again, and tells whether any of them has not been played for it.
func (p *Played) Replayed(id rules.CommandID, events []rules.Event) bool {
	c := p.replayable(id)
	c.made = kindsOf(events)
	return c.made&^c.heard != 0
}

// Missed returns the kinds of a replayed command's events that have yet to be played. A correction often moves a landing or a shot
// by a few commands, and that must not sound twice. Call it once the replay is over, when it is known which commands have kept theirs.
func (p *Played) Missed(id rules.CommandID) EventSet {
	c := p.replayable(id)
	missed := c.made &^ c.heard
	c.heard |= missed
	for other := id - min(id, wire.EventShift); missed != 0 && other <= id+wire.EventShift; other++ {
		near := p.replayable(other)
		if near == nil || other == id || !near.mayMove(other, id) {
			continue
		}
		moved := near.heard &^ near.echoed &^ near.made & missed
		if moved != 0 {
			c.playedFor = cmp.Or(near.playedFor, other)
		}
		near.heard &^= moved
		missed &^= moved
	}
	return missed
}

// Echoed takes an echo, and tells whether it has yet to be played.
func (p *Played) Echoed(e *rules.Event) bool {
	c, kind := p.find(e.Command), kindOf(e.Kind, e.Weapon)
	if e.Kind == rules.EventTrail {
		return c.heard&^c.late&kindOf(rules.EventFire, e.Weapon) == 0 // a predicted shot draws its own trails
	}
	c.echoed |= kind
	if c.heard&kind != 0 {
		return false
	}
	c.heard |= kind
	// A wrong prediction often has the same landing a few commands off. A shot in another command is another shot.
	for id := e.Command - min(e.Command, wire.EventShift); e.Kind != rules.EventFire && id <= e.Command+wire.EventShift; id++ {
		if near := p.find(id); near.heard&^near.echoed&kind != 0 && near.mayMove(id, e.Command) {
			near.heard &^= kind
			return false
		}
	}
	c.late |= kind
	return true
}

// Trim notes that the commands before oldest will not be replayed again.
func (p *Played) Trim(oldest rules.CommandID) {
	for ; p.oldest < oldest; p.oldest++ {
		delete(p.earlier, p.oldest-earlierLength)
		if c := p.recent.Front(); c.heard|c.echoed|c.late != 0 {
			p.earlier[p.oldest] = new(*c)
		}
		p.recent.Pop()
	}
}

// replayable returns the entry of a command that can still be replayed, or nil.
func (p *Played) replayable(id rules.CommandID) *commandEvents {
	if id < p.oldest || id-p.oldest >= rules.CommandID(p.recent.Len()) {
		return nil
	}
	return p.recent.At(int(id - p.oldest))
}

// find returns the entry of any command. It is blank if nothing is remembered.
func (p *Played) find(id rules.CommandID) *commandEvents {
	if c := p.replayable(id); c != nil {
		return c
	}
	return cmp.Or(p.earlier[id], &commandEvents{})
}
