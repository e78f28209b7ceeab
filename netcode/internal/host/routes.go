package host

import (
	"maps"
	"net/netip"
	"time"

	"hindsight/netcode/internal/packetio"
)

// route is the way back to a peer.
type route struct {
	local       packetio.LocalAddr
	heard, used time.Duration
}

// routes remembers the way back to each connected peer, and to the sender of the
// packet being handled. So strangers, whose packets are answered at once, cost no memory.
type routes struct {
	connected map[netip.AddrPort]*route
	sender    netip.AddrPort
	toSender  route
}

// unusedRoute is how long a route is kept with nothing sent on it. A connection sends four times a second.
const unusedRoute = time.Minute

// arrive notes the packet being handled.
func (r *routes) arrive(now time.Duration, from netip.AddrPort, local packetio.LocalAddr) {
	r.sender, r.toSender = from, route{local: local, heard: now, used: now}
}

// keepSender remembers the route of the packet being handled.
func (r *routes) keepSender() {
	kept := r.connected[r.sender]
	if kept == nil {
		maps.DeleteFunc(r.connected, func(_ netip.AddrPort, old *route) bool { return r.toSender.heard-old.used > unusedRoute })
		kept = new(route)
		r.connected[r.sender] = kept
	}
	*kept = r.toSender
}

// use returns the route for a packet that is being sent. A peer without one was last heard long ago.
func (r *routes) use(now time.Duration, to netip.AddrPort) route {
	kept := r.connected[to]
	if kept != nil {
		kept.used = now
	}
	switch {
	case to == r.sender:
		return r.toSender
	case kept != nil:
		return *kept
	}
	return route{heard: now - unusedRoute}
}
