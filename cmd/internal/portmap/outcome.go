package portmap

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
)

var (
	errSilent    = errors.New("the router does not answer")
	errRefused   = errors.New("the router refuses")
	errTaken     = errors.New("the router has the port taken, or keeps it back")
	errNotPublic = errors.New("the router is itself behind another")
)

// isCarrierGrade tells an address that a provider gives out behind its own NAT, by RFC 6598.
func isCarrierGrade(a netip.Addr) bool { return netip.MustParsePrefix("100.64.0.0/10").Contains(a) }

func isPublic(a netip.Addr) bool {
	dsLite := netip.MustParsePrefix("192.0.0.0/24") // a tunnel to the provider's NAT
	return a.Is4() && a.IsGlobalUnicast() && !a.IsPrivate() && !isCarrierGrade(a) && !dsLite.Contains(a)
}

// outcome is the result of asking in one way.
type outcome struct {
	route
	method             string
	outside            netip.Addr
	forwarded, missing []port
	cause              error // of the first missing port
}

// progress ranks attempts: an answer beats silence, an address beats none, and then each port counts.
func (o outcome) progress() int {
	switch {
	case o.outside.IsValid():
		return 2 + len(o.forwarded)
	case errors.Is(o.cause, errSilent):
		return 0
	}
	return 1
}

func (o outcome) status(request Ports) Status {
	s := Status{For: request}
	for _, p := range o.forwarded {
		if p.protocol == udp {
			s.Game = o.outside
		} else {
			s.Web = o.outside
		}
	}
	if len(o.forwarded) > 0 {
		s.News = fmt.Sprintf("the router forwards %s from %s, by %s", names(o.forwarded), o.outside, o.method)
	}
	if o.cause != nil {
		s.Problem = o.problem()
	}
	return s
}

// problem says what went wrong, and what to do by hand.
func (o outcome) problem() string {
	if !o.gateway.IsValid() {
		return fmt.Sprintf("%v: once it has one, forward %s to it by hand", o.cause, names(o.missing))
	}
	to := o.missing[0].at.Addr().Unmap()
	if !to.Is4() || to.IsUnspecified() {
		to = o.local
	}
	byHand := fmt.Sprintf("forward %s to %s by hand, in the router at %s", names(o.missing), to, o.gateway)
	switch {
	case isPublic(o.outside):
		return fmt.Sprintf("%v: %s; its outside address is %s", o.cause, byHand, o.outside)
	case errors.Is(o.cause, errSilent):
		return fmt.Sprintf("%v by UPnP or NAT-PMP: %s", o.cause, byHand)
	case !errors.Is(o.cause, errNotPublic):
		return fmt.Sprintf("%v: %s", o.cause, byHand)
	case !o.outside.IsGlobalUnicast():
		return fmt.Sprintf("%v, or offline: %s, and to that router in the outer one; if that is your provider's, ask for a public address",
			o.cause, byHand)
	case !o.outside.IsPrivate():
		return fmt.Sprintf("%v, your provider's, at %s: ask the provider for a public address, then %s", o.cause, o.outside, byHand)
	}
	return fmt.Sprintf("%v: %s, and to %s in the outer one", o.cause, byHand, o.outside)
}

func names(ports []port) string {
	var all []string
	for _, p := range ports {
		all = append(all, fmt.Sprintf("%s port %d", p.protocol, p.at.Port()))
	}
	return strings.Join(all, " and ")
}
