package lobby

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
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

// SetBans replaces the bans, drops the clients that they cover, and returns the names of those.
func (cs *Connections) SetBans(list []Ban) (kicked []string) {
	cs.bans.list = slices.Clone(list)
	for _, c := range cs.all {
		if err := cs.bans.check(c.Addr.Addr()); err != nil && c.Open() {
			c.Close(err.Error())
			if c.Slot != nil {
				kicked = append(kicked, c.Slot.Name)
			}
		}
	}
	return kicked
}

// CheckBan says why a ban may not be made.
func (cs *Connections) CheckBan(b Ban) error {
	if b.Covers(cs.bans.exempt) {
		return fmt.Errorf("%s covers the host's own address, so nobody was banned; kick removes one player", b.Address)
	}
	return nil
}
