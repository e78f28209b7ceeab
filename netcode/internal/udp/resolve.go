package udp

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"

	"hindsight/netcode/internal/address"
)

// Resolver is the part of net.Resolver that finds a name's addresses.
type Resolver interface {
	LookupIPAddr(ctx context.Context, host string) ([]net.IPAddr, error)
}

// Resolve waits for DNS if the host is a name. Of a name's addresses, it prefers IPv4.
func (n Network) Resolve(ctx context.Context, text string) (*net.UDPAddr, error) {
	host, port, err := address.Split(text)
	if err != nil {
		return nil, err
	}
	if host == "" {
		return &net.UDPAddr{Port: int(port)}, nil
	}
	resolver := n.Resolver
	if resolver == nil {
		resolver = net.DefaultResolver
	}
	found, err := resolver.LookupIPAddr(ctx, host)
	if dns, ok := errors.AsType[*net.DNSError](err); ok && !dns.IsNotFound {
		return nil, fmt.Errorf("unknown host %q: the DNS look-up failed: %s", host, dns.Err)
	} else if err != nil {
		return nil, fmt.Errorf("unknown host %q", host)
	}
	best := found[max(0, slices.IndexFunc(found, func(a net.IPAddr) bool { return a.IP.To4() != nil }))]
	return &net.UDPAddr{IP: best.IP, Port: int(port), Zone: best.Zone}, nil
}
