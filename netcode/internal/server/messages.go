package server

import (
	"errors"

	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

func (s *Server) readMessages(g *guest) {
	for g.conn.Open() && g.messages.Has(s.now) {
		b, ok := g.conn.NextMessage(s.now)
		if !ok {
			return
		}
		g.messages.Take(s.now)
		if m, err := wire.ParseMessage(b); err != nil {
			s.Malformed++
		} else if err := s.obey(g, m); err != nil {
			s.whisper(g, err.Error())
		}
	}
}

func (s *Server) whisper(g *guest, line string) {
	g.conn.SendMessage(s.now, wire.Message{Print: line}.Bytes())
}

var errTooFast = errors.New("too fast: wait a moment")

func (s *Server) obey(g *guest, m wire.Message) error {
	switch {
	case m.Settings != nil && g.member == nil:
		s.join(g, *m.Settings)
	case g.member == nil:
	case m.Settings != nil:
		return s.applySettings(g, *m.Settings)
	case m.WantMap != nil:
		g.upload.wanted = g.upload.wanted || *m.WantMap == s.level
	case m.Admin != nil:
		return s.takeOrder(g, m.Admin)
	case m.Say == nil && m.Team == nil && m.Vote == nil && !m.Kill: // of a later version
	case !g.speech.Take(s.now):
		return errTooFast
	case m.Say != nil && m.Say.Team:
		s.sayToTeam(g.member, m.Say.Text)
	case m.Say != nil:
		s.Say(g.member.name, m.Say.Text)
	case m.Vote != nil:
		return s.takeVote(g.member, m.Vote)
	case m.Team != nil && *m.Team < rules.Teams && g.playing():
		s.match.Ask(g.member.seat, *m.Team)
	case m.Kill && g.playing():
		s.match.Suicide(g.member.seat)
	}
	return nil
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

func (s *Server) applySettings(g *guest, set wire.Settings) error {
	old := g.settings
	if g.settings = clamped(set); set.Name == old.Name && set.Colour == old.Colour {
		return nil
	}
	if !g.speech.Take(s.now) {
		g.settings.Name, g.settings.Colour = old.Name, old.Colour
		return errTooFast
	}
	return s.rename(g.member, set.Name)
}

// join gives a guest a slot, or tells him why not.
func (s *Server) join(g *guest, set wire.Settings) {
	if s.vars.Password != "" {
		if err := s.checkPassword(g, set.Password, s.vars.Password); err != nil {
			g.conn.Close(err.Error())
			return
		}
	}
	// This comes before a bot makes room for him.
	if _, err := cleanName(set.Name); err != nil {
		g.conn.Close(err.Error())
		return
	}
	g.settings = clamped(set)
	g.conn.SendMessage(s.now, wire.Message{ServerInfo: &s.terms}.Bytes())
	s.makeRoomForPerson()
	m := &member{guest: g}
	if err := s.enrol(m, set.Name); err != nil {
		g.conn.Close(err.Error())
		return
	}
	g.member = m
	s.log.Info("joined", "name", m.name, "slot", m.id, "address", g.conn.Addr)
	for _, other := range s.members {
		if other != nil {
			g.conn.SendMessage(s.now, wire.Message{Roster: other.roster()}.Bytes())
		}
	}
}
