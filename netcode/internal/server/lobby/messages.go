package lobby

import (
	"errors"

	"hindsight/game/rules"
	"hindsight/netcode/internal/listing"
	"hindsight/netcode/internal/wire"
)

// readMessages obeys a client's reliable messages, as fast as its limit allows.
func (l *Lobby) readMessages(c *Connection) {
	now := l.env.Clock.Now
	for c.Open() && c.messages.Has(now) {
		b, ok := c.NextMessage(now)
		if !ok {
			return
		}
		c.messages.Take(now)
		if m, err := wire.ParseMessage(b); err != nil {
			l.Connections.Malformed++
		} else if err := l.obey(c, m); err != nil {
			c.Tell(now, wire.Message{Print: err.Error()})
		}
	}
}

var errTooFast = errors.New("too fast: wait a moment")

func (l *Lobby) obey(c *Connection, m wire.Message) error {
	switch {
	case m.Settings != nil && c.Slot == nil:
		if err := l.join(c, *m.Settings); err != nil {
			c.Close(err.Error())
		}
	case c.Slot == nil:
	case m.Settings != nil:
		return l.applySettings(c, *m.Settings)
	case m.WantMap != nil:
		c.upload.wanted = c.upload.wanted || *m.WantMap == l.env.level
	case m.Admin != nil:
		return l.Admin.take(c, m.Admin)
	case m.Ask != "":
		return l.answer(c, m.Ask)
	case m.Say == nil && m.Team == nil && m.Vote == nil && m.Ready == nil && !m.Kill: // a message of a later version
	case !c.speech.Take(l.env.Clock.Now):
		return errTooFast
	case m.Say != nil && m.Say.Team:
		l.Chat.sayToTeam(c.Slot, m.Say.Text)
	case m.Say != nil:
		l.Chat.Say(c.Slot.Name, m.Say.Text)
	case m.Vote != nil:
		return l.votes.take(c.Slot, m.Vote)
	case m.Ready != nil && c.Playing():
		return l.Referee.ready(c.Slot, *m.Ready)
	case m.Team != nil && *m.Team < rules.Teams && c.Playing():
		l.env.match.Ask(c.Slot.Seat, *m.Team)
	case m.Kill && c.Playing():
		l.env.match.Suicide(c.Slot.Seat)
	}
	return nil
}

func (l *Lobby) answer(c *Connection, q wire.Question) error {
	if !c.questions.Take(l.env.Clock.Now) {
		return errTooFast
	}
	switch q {
	case wire.AskServerInfo:
		for _, line := range listing.ServerInfo(l.env.match.Map.Name, l.env.Vars) {
			c.Tell(l.env.Clock.Now, wire.Message{Print: line})
		}
	case wire.AskLastShot:
		return l.env.Game.ExplainLastShot(c.Slot)
	}
	return nil
}

// join gives a client a slot, or says why not.
func (l *Lobby) join(c *Connection, set wire.Settings) error {
	if password := l.env.Vars.Password; password != "" {
		if err := l.passwords.check(c.Addr, set.Password, password); err != nil {
			return err
		}
	}
	if err := l.checkRelease(set.Features); err != nil {
		return err
	}
	// A name that is refused must not cost a bot its slot.
	if _, err := cleanName(set.Name); err != nil {
		return err
	}
	now := l.env.Clock.Now
	c.Settings = clamped(set)
	c.Tell(now, wire.Message{ServerInfo: &l.info})
	if l.Slots.Full() {
		l.Slots.DismissFiller("made room")
	}
	slot := &Slot{Kind: Person, Conn: c}
	if err := l.Slots.Add(slot, set.Name); err != nil {
		return err
	}
	c.Slot = slot
	l.env.Log.Info("joined", "name", slot.Name, "slot", slot.ID, "address", c.Addr)
	for other := range l.Slots.All() {
		c.Tell(now, wire.Message{Roster: new(other.Roster())})
	}
	return nil
}

func (l *Lobby) applySettings(c *Connection, set wire.Settings) error {
	old := c.Settings
	c.Settings = clamped(set)
	if set.Name == old.Name && set.Colour == old.Colour {
		return nil
	}
	if !c.speech.Take(l.env.Clock.Now) {
		c.Settings.Name, c.Settings.Colour = old.Name, old.Colour
		return errTooFast
	}
	return l.Slots.rename(c.Slot, set.Name)
}

const (
	maxCmdTimeNudge = 999
	minRate         = 1000 // bytes/s
)

func clamped(set wire.Settings) wire.Settings {
	set.CmdTimeNudge = max(0, min(set.CmdTimeNudge, maxCmdTimeNudge))
	set.Snaps, set.Password = max(0, set.Snaps), ""
	if set.Rate != 0 {
		set.Rate = max(set.Rate, minRate)
	}
	return set
}
