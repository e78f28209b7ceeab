package server

import (
	"errors"
	"net/netip"
	"slices"

	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
)

// Ban keeps some addresses out.
type Ban struct {
	Address netip.Prefix `toml:"address"`
	Reason  string       `toml:"reason,omitempty"`
}

type bans []Ban

func (list bans) check(addr netip.Addr) error {
	i := slices.IndexFunc(list, func(b Ban) bool { return b.Address.Contains(addr.Unmap().WithZone("")) })
	switch {
	case i < 0:
		return nil
	case list[i].Reason == "":
		return errors.New("you are banned")
	}
	return errors.New("you are banned: " + list[i].Reason)
}

// SetBans replaces the bans. Guests whom they cover are dropped in the next frame.
func (s *Server) SetBans(list []Ban) { s.bans = slices.Clone(list) }

// AddressOf returns what a ban of a player would cover. A bot has no address.
func (s *Server) AddressOf(id rules.PlayerID) (netip.Prefix, bool) {
	if g := s.members[id].guest; g != nil {
		return limits.Owner(g.conn.Addr.Addr()), true
	}
	return netip.Prefix{}, false
}
