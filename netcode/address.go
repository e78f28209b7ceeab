package netcode

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
)

// DefaultPort is the UDP port of an address that names none.
const DefaultPort = 27970

// splitAddress reads HOST, HOST:PORT, :PORT, or an IPv6 address with or without brackets.
func splitAddress(text string) (host string, port uint16, err error) {
	host, digits, err := net.SplitHostPort(text)
	if _, bare := netip.ParseAddr(strings.Trim(text, "[]")); bare == nil || !strings.Contains(text, ":") {
		return strings.Trim(text, "[]"), DefaultPort, nil
	}
	if err != nil {
		return "", 0, fmt.Errorf("%q is not an address; write HOST or HOST:PORT", text)
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return "", 0, fmt.Errorf("%q is not an address: the port must be a number from 0 to 65535", text)
	}
	return host, uint16(number), nil
}

// canonicalAddress gives all spellings of an address one form, which leaves out the default port.
func canonicalAddress(text string) (string, error) {
	host, port, err := splitAddress(strings.ToLower(strings.TrimSpace(text)))
	if err != nil {
		return "", err
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		host = ip.Unmap().String()
	}
	if host = strings.TrimSuffix(host, "."); port == DefaultPort && host != "" {
		return host, nil
	}
	return net.JoinHostPort(host, strconv.Itoa(int(port))), nil
}

// needsDNS is false for an IP address, and for a name with an empty label, which fails with no query.
func needsDNS(host string) bool {
	_, err := netip.ParseAddr(host)
	return err != nil && !slices.Contains(strings.Split(strings.TrimSuffix(host, "."), "."), "")
}

// resolver is the part of net.Resolver that finds a name's addresses.
type resolver interface {
	LookupIPAddr(ctx context.Context, host string) ([]net.IPAddr, error)
}

func resolve(text string) (*net.UDPAddr, error) {
	return findAddress(context.Background(), net.DefaultResolver, text)
}

// findAddress waits for DNS if the host is a name. Of a name's addresses, it prefers IPv4.
func findAddress(ctx context.Context, r resolver, text string) (*net.UDPAddr, error) {
	host, port, err := splitAddress(text)
	if err != nil {
		return nil, err
	}
	if host == "" {
		return &net.UDPAddr{Port: int(port)}, nil
	}
	found, err := r.LookupIPAddr(ctx, host)
	if dns, ok := errors.AsType[*net.DNSError](err); ok && !dns.IsNotFound {
		return nil, fmt.Errorf("unknown host %q: the DNS look-up failed: %s", host, dns.Err)
	} else if err != nil {
		return nil, fmt.Errorf("unknown host %q", host)
	}
	best := found[max(0, slices.IndexFunc(found, func(a net.IPAddr) bool { return a.IP.To4() != nil }))]
	return &net.UDPAddr{IP: best.IP, Port: int(port), Zone: best.Zone}, nil
}

// network keeps "0.0.0.0" to IPv4. With no address at all, a socket takes both.
func network(addr *net.UDPAddr) string {
	if addr.IP.To4() != nil {
		return "udp4"
	}
	return "udp"
}

// cause strips what the net package adds to a system's error, which the caller says better.
func cause(err error) error {
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		return call.Err
	}
	return err
}
