// Package tunnel carries browsers' packets to and from the server: on a WebRTC data channel that shares the game's UDP port
// (channel.go), or on a WebSocket (websocket.go). The packets are the game's own, still encrypted, and the server sees each
// browser at its real address. So bans, passwords and limits hold for it as for any client.
package tunnel

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/packetio"
)

// Server is the game's server. None of its methods may be called from Gateway.Send.
type Server interface {
	// Deliver takes a packet that came through a tunnel.
	Deliver(from netip.AddrPort, packet []byte)
	// WriteRaw sends a packet on the UDP port as it is.
	WriteRaw(packet []byte, to netip.AddrPort, from packetio.LocalAddr)
	// MostPerAddress returns how many players may join from one address.
	MostPerAddress() int
}

// Gateway is all the tunnels of one server.
type Gateway struct {
	server   Server
	identity identity
	ctx      context.Context
	stop     context.CancelFunc
	running  sync.WaitGroup

	mutex    sync.Mutex // guards the rest, and is never held in a call of the server's
	all      map[*tunnel]bool
	byAddr   map[netip.AddrPort]*tunnel
	offered  map[string]*tunnel // the data channels, by their ICE user name
	lastPort uint16             // that a WebSocket was given
}

// tunnel is one browser's. It ends with its context.
type tunnel struct {
	owner   netip.Prefix // who asked for it
	ctx     context.Context
	end     context.CancelFunc
	out     chan []byte
	used    atomic.Bool // the server has sent on it since the last check
	addr    netip.AddrPort
	channel *channel // nil for a WebSocket
}

const (
	// maxTunnels is the most that are open or being opened.
	maxTunnels = 2 * limits.Connections
	// maxWaiting is how many packets may wait to go into a tunnel. More are dropped, since a late one is worse than none.
	maxWaiting = 64
	// unused is how long a tunnel lasts on which the server sends nothing. It sends to a client four times a second.
	unused = 45 * time.Second
)

// ErrBusy is the error for one tunnel too many.
var ErrBusy = errors.New("there are too many connections, from your address or in all")

// New returns a gateway with no tunnels.
func New(server Server) (*Gateway, error) {
	id, err := newIdentity()
	g := &Gateway{server: server, identity: id, all: map[*tunnel]bool{}, byAddr: map[netip.AddrPort]*tunnel{}, offered: map[string]*tunnel{}}
	g.ctx, g.stop = context.WithCancel(context.Background())
	return g, err
}

// Close ends every tunnel, once it has passed on what the server has sent.
func (g *Gateway) Close() {
	const drain = 100 * time.Millisecond
	g.mutex.Lock()
	open := len(g.byAddr) > 0
	g.mutex.Unlock()
	if open {
		time.Sleep(drain)
	}
	g.mutex.Lock()
	g.stop()
	g.mutex.Unlock()
	g.running.Wait()
}

// open makes a tunnel for a browser at an address, within the limits. A browser may need two at once: one of each kind.
func (g *Gateway) open(from netip.Addr, c *channel) (*tunnel, error) {
	t := &tunnel{owner: limits.Owner(from), out: make(chan []byte, maxWaiting), channel: c}
	most, same := 2*g.server.MostPerAddress(), 0
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for other := range g.all {
		if other.owner == t.owner {
			same++
		}
	}
	if len(g.all) >= maxTunnels || same >= most && !from.IsLoopback() || g.ctx.Err() != nil {
		return nil, ErrBusy
	}
	t.ctx, t.end = context.WithCancel(g.ctx)
	if g.all[t] = true; c != nil {
		g.offered[c.user] = t
	}
	g.running.Go(func() { g.watch(t) })
	return t, nil
}

// watch forgets a tunnel when it ends, or goes unused.
func (g *Gateway) watch(t *tunnel) {
	check := time.NewTicker(unused)
	defer check.Stop()
	for t.ctx.Err() == nil {
		select {
		case <-t.ctx.Done():
		case <-check.C:
			if !t.used.Swap(false) {
				t.end()
			}
		}
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	delete(g.all, t)
	if g.byAddr[t.addr] == t {
		delete(g.byAddr, t.addr)
	}
	if t.channel != nil {
		delete(g.offered, t.channel.user)
	}
}

func (g *Gateway) at(addr netip.AddrPort) *tunnel {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.byAddr[addr]
}

// Claim implements packetio.Gateway.
func (g *Gateway) Claim(packet []byte, from netip.AddrPort, local packetio.LocalAddr) bool {
	if isSTUN(packet) {
		g.answerCheck(packet, from, local)
		return true
	}
	t := g.at(from)
	if t != nil && t.channel != nil {
		t.channel.socket.arrive(packet)
	}
	return t != nil
}

// Send implements packetio.Gateway.
func (g *Gateway) Send(packet []byte, to netip.AddrPort) bool {
	t := g.at(to)
	if t != nil {
		t.used.Store(true)
		select {
		case t.out <- slices.Clone(packet):
		default:
		}
	}
	return t != nil
}
