package main

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// ownAddress returns the address at which a friend is likeliest to reach this machine, or none. It sends nothing.
func ownAddress() netip.Addr {
	interfaces, _ := net.Interfaces() // with none, the menu says that there is no network
	var all []netip.Addr
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := i.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				all = append(all, prefix.Addr())
			}
		}
	}
	return likeliest(all)
}

// likeliest prefers IPv4, and of that what home routers give out to what containers and tunnels use.
func likeliest(all []netip.Addr) netip.Addr {
	rank := func(a netip.Addr) int {
		switch {
		case a.Is6():
			return 3
		case netip.MustParsePrefix("172.16.0.0/12").Contains(a):
			return 2
		case netip.MustParsePrefix("192.168.0.0/16").Contains(a):
			return 0
		}
		return 1
	}
	all = slices.DeleteFunc(slices.Clone(all), func(a netip.Addr) bool { return !a.IsGlobalUnicast() })
	if len(all) == 0 {
		return netip.Addr{}
	}
	return slices.MinFunc(all, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
}
