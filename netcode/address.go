package netcode

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"strconv"
	"strings"
)

// DefaultPort is the UDP port of an address that names none.
const DefaultPort = 27970

// resolve reads HOST, HOST:PORT, :PORT, or an IPv6 address with or without brackets.
func resolve(text string) (*net.UDPAddr, error) {
	host, port, err := net.SplitHostPort(text)
	if _, bare := netip.ParseAddr(strings.Trim(text, "[]")); bare == nil || !strings.Contains(text, ":") {
		host, port, err = strings.Trim(text, "[]"), strconv.Itoa(DefaultPort), nil
	}
	if err != nil {
		return nil, fmt.Errorf("%q is not an address; write HOST or HOST:PORT", text)
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, fmt.Errorf("%q is not an address: the port must be a number from 0 to 65535", text)
	}
	addr, err := net.ResolveUDPAddr("udp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("unknown host %q", host)
	}
	return addr, nil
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
