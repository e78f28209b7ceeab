package server

import (
	"errors"
	"slices"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// guest is a connected client.
type guest struct {
	conn     *transport.Conn
	member   *member // nil until he asks to join
	settings wire.Settings
	write    func(datagram []byte)
	mapSent  int // bytes of the map's source, or noDownload
	tallyDue time.Duration

	// These are for one map.
	intake intake
	checks viewChecks
	claims claims
	outbox outbox
	pings  pings
	// followed is the player through whom he spectates, or nil.
	followed *member
}

const (
	// handshakeTimeout is how long a connection may be silent before it has asked to join.
	handshakeTimeout = 10 * time.Second
	maxGuests        = 2 * rules.MaxPlayers
	// maxBacklog is the most reliable data that may wait for one client, in bytes.
	maxBacklog = 4 << 20

	noDownload  = -1
	mapPartSize = 8 << 10
	// mapBacklog is how much of a map is queued at a time, so that chat is not stuck behind it.
	mapBacklog = 256 << 10
)

func (s *Server) admit(conn *transport.Conn) error {
	if !s.hasRoomForPerson() || len(s.guests) >= maxGuests {
		return errFull
	}
	g := &guest{conn: conn, mapSent: noDownload}
	g.write = func(datagram []byte) {
		for range s.copies(g) {
			conn.Send(s.now, datagram)
		}
	}
	s.guests = append(s.guests, g)
	return nil
}

func (s *Server) guestOf(conn *transport.Conn) *guest {
	for _, g := range s.guests {
		if g.conn == conn {
			return g
		}
	}
	return nil
}

func (g *guest) playing() bool { return g.member != nil && g.member.seat != nil }

// serveGuests does each frame's work for the connections, and drops those that have ended.
func (s *Server) serveGuests() {
	if terms := s.currentTerms(); terms != s.terms {
		s.terms = terms
		s.tell(wire.Message{Terms: &s.terms})
	}
	for _, g := range s.guests {
		s.readMessages(g)
		s.sendMapParts(g)
		if err := s.fault(g); err != nil {
			g.conn.Close(err.Error())
		} else if g.playing() {
			s.runCommands(g)
			s.stepIfSilent(g)
		}
	}
	for i := len(s.guests) - 1; i >= 0; i-- {
		if g := s.guests[i]; g.conn.Err() != nil {
			s.guests = slices.Delete(s.guests, i, i+1)
			s.listener.Forget(g.conn)
			if g.member != nil {
				s.remove(g.member, g.conn.Err().Error())
			}
		}
	}
}

func (s *Server) currentTerms() wire.Terms {
	t := wire.Terms{Hostname: s.vars.Hostname, Cheats: s.vars.Cheats, FrameTime: s.frameTime()}
	if s.vars.AllowFreeMove {
		t.Features |= wire.FeatureZeroPing
	}
	return t
}

func (s *Server) fault(g *guest) error {
	limit := time.Duration(s.vars.Timeout) * time.Second
	if g.member == nil {
		limit = handshakeTimeout
	}
	if g.conn.Silence(s.now) > limit {
		return errors.New("timed out")
	}
	if g.conn.Backlog() > maxBacklog || g.outbox.notices.Len() >= wire.MaxPendingNotices {
		return errors.New("fell too far behind")
	}
	return nil
}

func (s *Server) readMessages(g *guest) {
	for g.conn.Open() {
		b, ok := g.conn.NextMessage(s.now)
		if !ok {
			return
		}
		if m, err := wire.ParseMessage(b); err != nil {
			s.Malformed++
		} else {
			s.obey(g, m)
		}
	}
}

func (s *Server) obey(g *guest, m wire.Message) {
	switch {
	case m.Settings != nil:
		s.applySettings(g, *m.Settings)
	case g.member == nil:
	case m.Say != nil && m.Say.Team:
		s.sayToTeam(g.member, m.Say.Text)
	case m.Team != nil && *m.Team < rules.Teams && g.playing():
		s.match.Ask(g.member.seat, *m.Team)
	case m.Say != nil:
		s.Say(g.member.name, m.Say.Text)
	case m.Kill && g.playing():
		s.match.Suicide(g.member.seat)
	case m.WantMap != nil && *m.WantMap == s.level && g.mapSent == noDownload:
		g.mapSent = 0
	}
}

const (
	maxCmdTimeNudge = 999
	minRate         = 1000 // bytes/s
)

func (s *Server) applySettings(g *guest, set wire.Settings) {
	set.CmdTimeNudge = max(0, min(set.CmdTimeNudge, maxCmdTimeNudge))
	set.Snaps = max(0, set.Snaps)
	if set.Rate != 0 {
		set.Rate = max(set.Rate, minRate)
	}
	renamed := set.Name != g.settings.Name || set.Colour != g.settings.Colour
	g.settings = set
	if g.member != nil {
		if renamed {
			s.rename(g.member, set.Name)
		}
		return
	}
	g.conn.SendMessage(s.now, wire.Message{Terms: &s.terms}.Bytes())
	m := &member{guest: g}
	s.makeRoomForPerson()
	if err := s.enrol(m, set.Name); err != nil {
		g.conn.Close(err.Error())
		return
	}
	g.member = m
	for _, other := range s.members {
		if other != nil {
			g.conn.SendMessage(s.now, wire.Message{Roster: other.roster()}.Bytes())
		}
	}
}

// offerLevel tells a guest to load the map. His first datagram on it seats him.
func (s *Server) offerLevel(g *guest) {
	m := s.match.Map
	g.mapSent, g.followed = noDownload, nil
	g.intake, g.checks, g.claims, g.outbox, g.pings = intake{}, viewChecks{}, claims{}, outbox{}, pings{}
	info := wire.LevelInfo{Level: s.level, Player: s.slotOf(g), Map: m.Name, Hash: m.Hash[:], Size: len(m.Source)}
	g.conn.SendMessage(s.now, wire.Message{Level: &info}.Bytes())
}

func (s *Server) slotOf(g *guest) rules.PlayerID {
	return rules.PlayerID(slices.IndexFunc(s.members[:], func(m *member) bool { return m != nil && m.guest == g }))
}

func (s *Server) sendMapParts(g *guest) {
	source := s.match.Map.Source
	for g.mapSent != noDownload && g.mapSent < len(source) && g.conn.Backlog() < mapBacklog {
		end := min(g.mapSent+mapPartSize, len(source))
		g.conn.SendMessage(s.now, wire.Message{MapPart: &wire.MapPart{Level: s.level, Data: source[g.mapSent:end]}}.Bytes())
		g.mapSent = end
	}
}
