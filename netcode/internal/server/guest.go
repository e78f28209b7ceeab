package server

import (
	"errors"
	"slices"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// guest is a connected client.
type guest struct {
	conn                        *transport.Conn
	member                      *member // nil until he asks to join
	settings                    wire.Settings
	write                       func(datagram []byte)
	admitted                    time.Duration
	upload                      upload
	datagrams, messages, speech limits.Bucket
	tallyDue                    time.Duration
	clock                       time.Duration // the length of all the commands that he has made

	// These are for one map.
	intake intake
	checks viewChecks
	claims claims
	echoes echoes
	outbox outbox
	pings  pings
	// followed is the player through whom he spectates, or nil.
	followed *member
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
		s.tell(wire.Message{ServerInfo: &s.terms})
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
			s.log.Info("disconnected", "address", g.conn.Addr, "reason", g.conn.Err())
			if g.member != nil {
				s.remove(g.member, g.conn.Err().Error())
			}
		}
	}
}

func (s *Server) currentTerms() wire.ServerInfo {
	t := wire.ServerInfo{Features: wire.FeatureEchoes, Hostname: s.vars.Hostname, Cheats: s.vars.Cheats, FrameTime: s.frameTime()}
	if s.vars.AllowFreeMove {
		t.Features |= wire.FeatureZeroPing
	}
	return t
}

func (s *Server) fault(g *guest) error {
	// The host's own window may stall for any time, and his match must not end for that.
	isOwner := g.member != nil && g.member == s.owner
	if !isOwner && g.conn.Silence(s.now) > time.Duration(s.vars.Timeout)*time.Second || g.member == nil && s.now-g.admitted > limits.Joining {
		return errors.New("timed out")
	}
	if err := s.bans.check(g.conn.Addr.Addr()); err != nil {
		return err
	}
	if g.conn.Backlog() > limits.Backlog || g.outbox.notices.Len() >= limits.PendingEvents {
		return errors.New("fell too far behind")
	}
	return nil
}

// offerLevel tells a guest to load the map. His first datagram on it seats him.
func (s *Server) offerLevel(g *guest) {
	m := s.match.Map
	g.upload, g.echoes, g.followed = upload{}, echoes{}, nil
	g.intake, g.checks, g.claims, g.outbox, g.pings = intake{}, viewChecks{}, claims{}, outbox{}, pings{}
	info := wire.LevelInfo{Level: s.level, Player: s.slotOf(g), Map: m.Name, Hash: m.Hash[:], Size: len(m.Source)}
	g.conn.SendMessage(s.now, wire.Message{Level: &info}.Bytes())
}

func (s *Server) slotOf(g *guest) rules.PlayerID {
	return rules.PlayerID(slices.IndexFunc(s.members[:], func(m *member) bool { return m != nil && m.guest == g }))
}
