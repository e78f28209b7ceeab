// Package address reads the addresses that people type. It does no I/O.
package address

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// DefaultPort is the UDP port of an address that names none.
const DefaultPort = 27970

// Split reads HOST, HOST:PORT, :PORT, or an IPv6 address with or without brackets.
func Split(text string) (host string, port uint16, err error) {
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

// Canonical returns the same text for all spellings of one address. It leaves out the default port.
func Canonical(text string) (string, error) {
	host, port, err := Split(strings.ToLower(strings.TrimSpace(text)))
	if err != nil {
		return "", err
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		host = ip.Unmap().String()
	}
	host = strings.TrimSuffix(host, ".")
	if port == DefaultPort && host != "" {
		return host, nil
	}
	return net.JoinHostPort(host, strconv.Itoa(int(port))), nil
}

// NeedsDNS is false for an IP address, and for a name with an empty label, which fails with no query.
func NeedsDNS(host string) bool {
	_, err := netip.ParseAddr(host)
	return err != nil && !slices.Contains(strings.Split(strings.TrimSuffix(host, "."), "."), "")
}
