package portmap

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/jackpal/gateway"
)

// protocol is spelled as UPnP wants it.
type protocol string

const (
	udp protocol = "UDP"
	tcp protocol = "TCP"
)

// port is a socket that the server listens on.
type port struct {
	protocol protocol
	at       netip.AddrPort
}

// list leaves out a web server on loopback, which is behind a reverse proxy or for nobody else.
func (p Ports) list() (all []port) {
	if p.Game.IsValid() {
		all = append(all, port{udp, p.Game})
	}
	if p.Web.IsValid() && !p.Web.Addr().IsLoopback() {
		all = append(all, port{tcp, p.Web})
	}
	return all
}

// router is the gateway, as one of the two protocols reaches it. Its calls end within answerWait or a few of them.
// None can be cancelled, since a mapping whose answer was not awaited could not be removed.
type router interface {
	method() string
	// outside returns the zero address if the router says that it has none.
	outside() (netip.Addr, error)
	// add makes or renews a mapping, and returns how long it lasts, or 0 for ever.
	add(port) (time.Duration, error)
	remove(port) error
}

// route is the way to the default gateway.
type route struct{ local, gateway netip.Addr }

// findRoute sends nothing.
func findRoute() (route, error) {
	ip, err := gateway.DiscoverGateway()
	if err != nil {
		return route{}, fmt.Errorf("this machine has no router (%w)", err)
	}
	conn, err := net.DialUDP("udp4", nil, &net.UDPAddr{IP: ip, Port: natPMPPort})
	if err != nil {
		return route{}, fmt.Errorf("the router cannot be reached (%w)", err)
	}
	defer conn.Close()
	address := func(a net.Addr) netip.Addr { return a.(*net.UDPAddr).AddrPort().Addr().Unmap() }
	return route{local: address(conn.LocalAddr()), gateway: address(conn.RemoteAddr())}, nil
}

// mapping is a port that a router has agreed to forward.
type mapping struct {
	router router
	lasts  time.Duration // or 0 for ever
}

// mappings holds what must be renewed, and removed in the end.
type mappings struct {
	held  map[port]mapping
	route route
	last  router // that last forwarded everything on that route, or nil
}

// renew asks for the ports in each way, until one gets them all. Otherwise it returns the attempt that got furthest.
func (m *mappings) renew(ctx context.Context, ports []port) outcome {
	way, err := findRoute()
	if err != nil {
		return outcome{missing: ports, cause: err}
	}
	if m.last != nil && way == m.route {
		if o := m.ask(ctx, m.last, ports); o.cause == nil {
			return o
		}
	}
	m.route, m.last = way, nil
	best := m.ask(ctx, natPMP{way}, ports)
	if best.cause == nil {
		return best
	}
	if r, err := findUPnP(ctx, way); err == nil {
		if o := m.ask(ctx, r, ports); o.progress() > best.progress() {
			return o
		}
	}
	return best
}

func (m *mappings) ask(ctx context.Context, r router, ports []port) outcome {
	o := outcome{route: m.route, method: r.method(), missing: ports}
	if o.outside, o.cause = r.outside(); o.cause == nil && !isPublic(o.outside) {
		o.cause = errNotPublic
	}
	if o.cause != nil {
		return o
	}
	o.missing = nil
	for _, p := range ports {
		if err := m.add(ctx, r, p); err != nil {
			o.missing, o.cause = append(o.missing, p), cmp.Or(o.cause, err)
		} else {
			o.forwarded = append(o.forwarded, p)
		}
	}
	if o.cause == nil {
		m.last = r
	}
	return o
}

func (m *mappings) add(ctx context.Context, r router, p port) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if at := p.at.Addr().Unmap(); !at.IsUnspecified() && at != m.route.local {
		return fmt.Errorf("the server listens on %s only, and the router knows this machine as %s", at, m.route.local)
	}
	lasts, err := r.add(p)
	if errors.Is(err, errTaken) {
		delete(m.held, p) // it is not ours to remove
	}
	if err != nil {
		return err
	}
	if m.held == nil {
		m.held = map[port]mapping{}
	}
	m.held[p] = mapping{r, lasts}
	return nil
}

// nextRenewal allows for a router that grants a shorter lease than it was asked for.
func (m *mappings) nextRenewal() time.Duration {
	wait := renewal
	for _, held := range m.held {
		if held.lasts > 0 {
			wait = min(wait, max(held.lasts/2, time.Second))
		}
	}
	return wait
}

// removeAllBut returns the zero Status if there was nothing to remove.
func (m *mappings) removeAllBut(keep []port) (s Status) {
	var removed, left []port
	udpFirst := func(a, b port) int { return cmp.Compare(b.protocol, a.protocol) }
	for _, p := range slices.SortedFunc(maps.Keys(m.held), udpFirst) {
		if slices.Contains(keep, p) {
			continue
		}
		if err := m.held[p].router.remove(p); err != nil {
			left = append(left, p)
			s.Problem = fmt.Sprintf("%v, and may still forward %s", err, names(left))
		} else {
			removed = append(removed, p)
			s.News = "the router no longer forwards " + names(removed)
		}
		delete(m.held, p)
	}
	return s
}
