package server

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"

	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
)

// Ban keeps some addresses out.
type Ban struct {
	Address netip.Prefix
	Reason  string
}

// Covers tells whether the ban applies to an address, as a socket gives it.
func (b Ban) Covers(addr netip.Addr) bool { return b.Address.Contains(plain(addr)) }

func plain(addr netip.Addr) netip.Addr { return addr.Unmap().WithZone("") }

type bans struct {
	list   []Ban
	exempt netip.Addr // from where a listen server's own player joins
}

func (b *bans) check(addr netip.Addr) error {
	i := slices.IndexFunc(b.list, func(ban Ban) bool { return ban.Covers(addr) })
	switch {
	case i < 0 || plain(addr) == b.exempt:
		return nil
	case b.list[i].Reason == "":
		return errors.New("you are banned")
	}
	return errors.New("you are banned: " + b.list[i].Reason)
}

// SetBans replaces the bans, drops the guests whom they cover, and returns the names of those.
func (s *Server) SetBans(list []Ban) (kicked []string) {
	s.bans.list = slices.Clone(list)
	for _, g := range s.guests {
		if err := s.bans.check(g.conn.Addr.Addr()); err != nil && g.conn.Open() {
			g.conn.Close(err.Error())
			if g.member != nil {
				kicked = append(kicked, g.member.name)
			}
		}
	}
	return kicked
}

// AddressOf returns what a ban of a player would cover. A bot has no address.
func (s *Server) AddressOf(id rules.PlayerID) (netip.Prefix, bool) {
	if g := s.members[id].guest; g != nil {
		return limits.Owner(g.conn.Addr.Addr()), true
	}
	return netip.Prefix{}, false
}

// SetOwner tells a listen server from where its own player joins, and his slot, or Nobody while he has none.
// No ban, kick or vote removes him.
func (s *Server) SetOwner(addr netip.Addr, id rules.PlayerID) {
	s.bans.exempt = plain(addr)
	if id != rules.Nobody && s.members[id] != nil {
		s.owner = s.members[id]
	}
}

// CheckKick says why a player may not be kicked, by an admin or by a vote.
func (s *Server) CheckKick(id rules.PlayerID) error {
	if m := s.members[id]; m == s.owner {
		return fmt.Errorf("%s is the host, and cannot be removed from his own server", m.name)
	}
	return nil
}

// CheckBan says why a ban may not be made.
func (s *Server) CheckBan(b Ban) error {
	if b.Covers(s.bans.exempt) {
		return fmt.Errorf("%s covers the host's own address, so nobody was banned; kick removes one player", b.Address)
	}
	return nil
}
