package server

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/names"
	"hindsight/netcode/internal/wire"
)

// member holds a player's slot from one map to the next. He is a guest or a bot.
type member struct {
	id      rules.PlayerID
	name    string
	guest   *guest
	bot     *botPlayer
	tally   wire.Stats
	mayCall time.Duration // a vote, from then on
	// standing is as of the start of this map; after that the seat has it.
	standing game.Standing

	// These are for one map. seat is nil while a guest loads it.
	seat     *game.Seat
	shots    [keptShots]firedShot
	track    track
	rider    rider
	corpse   corpse
	score    frame.Score // as last announced
	scoreDue time.Duration
}

var errFull = errors.New("the server is full")

// freeSlot returns a slot for m. Dummies do not count towards sv_maxPlayers.
func (s *Server) freeSlot(m *member) (rules.PlayerID, error) {
	free, taken := rules.Nobody, 0
	for id, other := range s.members {
		if other == nil && free == rules.Nobody {
			free = rules.PlayerID(id)
		} else if other != nil && !other.isDummy() {
			taken++
		}
	}
	if free == rules.Nobody || taken >= s.vars.MaxPlayers && !m.isDummy() {
		return rules.Nobody, errFull
	}
	return free, nil
}

// enrol gives m a slot and a name, and tells everyone.
func (s *Server) enrol(m *member, name string) error {
	id, err := s.freeSlot(m)
	if err != nil {
		return err
	}
	name, err = cleanName(name)
	if err != nil {
		return err
	}
	m.id, m.name, m.standing.Ticket = id, uniqueName(s.Roster(), name), s.nextFrame
	s.members[id] = m
	s.tell(wire.Message{Roster: m.roster()})
	s.announce(m.name + " joined")
	s.enterLevel(m)
	return nil
}

func (m *member) roster() *wire.Roster {
	r := &wire.Roster{Player: m.id, Name: m.name, Bot: m.bot != nil}
	if m.guest != nil {
		r.Colour = m.guest.settings.Colour
	}
	return r
}

// cleanName makes a wished-for name safe to show, or says why nobody may have it.
func cleanName(wish string) (string, error) {
	if wish == "" {
		return "Player", nil
	}
	name := strings.TrimSpace(config.CleanText(wish, limits.Name))
	return name, names.Check(name)
}

// uniqueName numbers a name if it looks like another player's.
func uniqueName(others *names.Roster, wish string) string {
	name := wish
	for n := 2; len(others.Called(name)) > 0; n++ {
		name = fmt.Sprintf("%s %d", config.CleanText(wish, limits.Name-3), n)
	}
	return name
}

// rename tells everyone a player's name and colour. He keeps his name if the new one is refused.
func (s *Server) rename(m *member, wish string) error {
	wish, err := cleanName(wish)
	others := s.Roster()
	others[m.id] = ""
	if name := uniqueName(others, wish); err == nil && name != m.name {
		s.announce(m.name + " is now called " + name)
		m.name = name
	}
	s.tell(wire.Message{Roster: m.roster()})
	if err != nil {
		return fmt.Errorf("you are still called %s: %w", m.name, err)
	}
	return nil
}

func (s *Server) enterLevel(m *member) {
	if m.seat != nil {
		m.standing = m.seat.Standing
	}
	m.seat, m.track, m.rider, m.corpse, m.score = nil, track{}, rider{}, corpse{}, frame.Score{ID: m.id}
	if m.guest != nil {
		s.offerLevel(m.guest)
		return
	}
	m.seat = s.match.Join(m.id, m.standing, 0)
	m.bot.restart(s.nextFrame)
}

func (s *Server) remove(m *member, reason string) {
	if m.seat != nil {
		s.match.Leave(m.seat)
	}
	if m.guest != nil {
		s.departed.Add(m.tally)
	}
	s.members[m.id] = nil
	s.tell(wire.Message{Roster: &wire.Roster{Player: m.id}})
	if !m.isDummy() {
		s.announce(m.name + " left: " + reason)
	}
}

// tell sends a message to every guest who has a slot.
func (s *Server) tell(m wire.Message) {
	if m.Roster != nil {
		s.recorder.Name(*m.Roster)
	}
	b := m.Bytes()
	for _, g := range s.guests {
		if g.member != nil {
			g.conn.SendMessage(s.now, b)
		}
	}
}

func (s *Server) announce(line string) {
	s.print(line)
	s.tell(wire.Message{Print: line})
}

// Say sends a line of chat to everyone.
func (s *Server) Say(name, text string) {
	if text = strings.TrimSpace(config.CleanText(text, limits.Chat)); text != "" {
		s.print(name + ": " + text)
		s.tell(wire.Message{Said: &wire.Said{Name: name, Say: wire.Say{Text: text}}})
	}
}

// sayToTeam sends a line of chat to a player's teammates, or a spectator's to the other spectators.
func (s *Server) sayToTeam(from *member, text string) {
	if from.seat == nil || from.seat.Team == rules.Free {
		s.Say(from.name, text)
		return
	}
	if text = strings.TrimSpace(config.CleanText(text, limits.Chat)); text == "" {
		return
	}
	line := wire.Message{Said: &wire.Said{Name: from.name, Say: wire.Say{Text: text, Team: true}}}.Bytes()
	for _, g := range s.guests {
		if g.playing() && g.member.seat.Team == from.seat.Team {
			g.conn.SendMessage(s.now, line)
		}
	}
}

// Players returns the scoreboard's rows, in order of ID.
func (s *Server) Players() []frame.Score {
	var rows []frame.Score
	for _, m := range s.members {
		if m != nil {
			row := m.score
			row.Name, row.Bot = m.name, m.bot != nil
			rows = append(rows, row)
		}
	}
	return rows
}
