package zeroping

import (
	"slices"

	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// echoes makes sure that a client plays its own player's events. It predicts them,
// so the server does not usually send them. But a wrong prediction may miss a
// landing or a shot, and a veto replays only the commands after it. So the events
// of every command that no claim has confirmed are sent after all, as echoes,
// and the client skips those that it has played.
type echoes struct {
	unconfirmed []rules.Event
	wrong       bool            // the last claim differed, or there was a veto since
	until       rules.CommandID // the last command whose events go with those of the last wrong one
}

// maxUnconfirmed bounds what is kept for a client whose claims never come.
const maxUnconfirmed = 512

// note takes the events of the command that a player has just run.
func (e *echoes) note(id rules.PlayerID, events []rules.Event) {
	for i := range events {
		if events[i].Player == id && events[i].Command != 0 {
			e.unconfirmed = append(e.unconfirmed, events[i])
		}
	}
}

// claimed takes the outcome of a claim about that command.
// The events near a wrong stretch are sent too, so that the client cannot take them for shifted ones.
func (e *echoes) claimed(id rules.CommandID, right bool) {
	if right && !e.wrong {
		e.unconfirmed = slices.DeleteFunc(e.unconfirmed, func(old rules.Event) bool { return old.Command+wire.EventShift < id })
	}
	if e.wrong {
		e.until = id + wire.EventShift
	}
	e.wrong = !right
}

// due returns the events to send now. They are valid until the next note.
func (e *echoes) due() []rules.Event {
	n := len(e.unconfirmed)
	if n == 0 || !e.wrong && e.unconfirmed[0].Command > e.until && n < maxUnconfirmed {
		return nil
	}
	events := e.unconfirmed
	e.unconfirmed = e.unconfirmed[:0]
	return events
}
