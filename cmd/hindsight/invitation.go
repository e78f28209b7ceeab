package main

import (
	"cmp"
	"net/netip"
	"net/url"
)

// invitation is where the present server's browser client is. The zero value is nowhere.
type invitation struct {
	addr   netip.AddrPort
	secure bool
	public *url.URL // or nil
	// outside is the router's address, while it forwards the port.
	outside netip.Addr
}

// link returns the invite link, or nothing.
func (i invitation) link() string {
	switch {
	case i.public != nil:
		return i.public.String()
	case !i.addr.IsValid():
		return ""
	}
	host, scheme := cmp.Or(i.outside, i.addr.Addr().Unmap()), "http"
	if host.IsUnspecified() {
		host = cmp.Or(ownAddress(), netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	if i.secure {
		scheme = "https"
	}
	return (&url.URL{Scheme: scheme, Host: netip.AddrPortFrom(host, i.addr.Port()).String(), Path: "/"}).String()
}
