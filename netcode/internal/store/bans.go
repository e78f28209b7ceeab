package store

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/server/lobby"
)

// ParseRange reads what a ban covers: a range such as 192.0.2.0/24, or an address, which for
// IPv6 stands for its /64. All ways to write one range give the same result.
func ParseRange(text string) (netip.Prefix, error) {
	text = strings.TrimSpace(text)
	if addr, err := netip.ParseAddr(text); err == nil {
		return limits.Owner(addr), nil
	}
	if logged, err := netip.ParseAddrPort(text); err == nil {
		return limits.Owner(logged.Addr()), nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, fmt.Errorf("%q is not an address such as 192.0.2.7, or a range such as 192.0.2.0/24", text)
	}
	const mappedBits = 96 // of ::ffff:0:0/96, under which IPv6 sockets show IPv4 addresses
	if prefix.Addr().Is4In6() && prefix.Bits() >= mappedBits {
		prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-mappedBits)
	}
	return prefix.Masked(), nil
}

type banRecord struct {
	Bans []banEntry `toml:"ban"`
}

type banEntry struct {
	Address banRange `toml:"address"`
	Reason  string   `toml:"reason,omitempty"`
}

// banRange is a range as ParseRange reads it. It is not valid in an entry that has no address.
type banRange struct{ netip.Prefix }

func (r *banRange) UnmarshalText(text []byte) (err error) {
	if len(text) > 0 {
		r.Prefix, err = ParseRange(string(text))
	}
	return err
}

func (r banRecord) bans() (list []lobby.Ban) {
	for _, entry := range r.Bans {
		list = append(list, lobby.Ban{Address: entry.Address.Prefix, Reason: entry.Reason})
	}
	return list
}

// inForce leaves out the entries that have no address.
func (r banRecord) inForce() []lobby.Ban {
	return slices.DeleteFunc(r.bans(), func(b lobby.Ban) bool { return !b.Address.IsValid() })
}

// Bans returns the bans, and any warnings about their file. d must not be empty.
func (d Dir) Bans() ([]lobby.Ban, []string, error) {
	var record banRecord
	path := d.file("bans.toml")
	warnings, err := config.ReadRecord(path, &record)
	for i, entry := range record.Bans {
		if !entry.Address.IsValid() {
			warnings = append(warnings, fmt.Sprintf("%s: ban %d has no address, so it keeps nobody out", path, i+1))
		}
	}
	return record.inForce(), warnings, err
}

// ChangeBans alters the stored bans, and returns them. It never replaces a damaged file. d must not be empty.
func (d Dir) ChangeBans(change func([]lobby.Ban) []lobby.Ban) (stored []lobby.Ban, err error) {
	err = config.UpdateRecord(d.file("bans.toml"), func(r *banRecord) {
		changed := change(r.bans())
		r.Bans = nil
		for _, b := range changed {
			r.Bans = append(r.Bans, banEntry{banRange{b.Address}, b.Reason})
		}
		stored = r.inForce()
	})
	return stored, err
}
