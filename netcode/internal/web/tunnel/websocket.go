package tunnel

import (
	"context"
	"net/http"
	"net/netip"
	"time"

	"github.com/coder/websocket"

	"hindsight/netcode/internal/limits"
)

// stalled is how long a WebSocket may take no packet before it is closed.
const stalled = 30 * time.Second

// ServeWebSocket turns a request from a browser at an address into a tunnel, and returns when that has ended.
// The request must come from a page of the host that it names.
func (g *Gateway) ServeWebSocket(w http.ResponseWriter, r *http.Request, from netip.Addr) {
	t, err := g.open(from, nil)
	if err != nil {
		http.Error(w, err.Error(), http.StatusTooManyRequests)
		return
	}
	defer t.end()
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(limits.Packet)
	g.place(t, from)
	go func() {
		defer t.end()
		for {
			_, packet, err := conn.Read(t.ctx)
			if err != nil {
				return
			}
			g.server.Deliver(t.addr, packet)
		}
	}()
	for err == nil {
		select {
		case <-t.ctx.Done():
			return
		case packet := <-t.out:
			ctx, cancel := context.WithTimeout(t.ctx, stalled)
			err = conn.Write(ctx, websocket.MessageBinary, packet)
			cancel()
		}
	}
}

// place gives a WebSocket its browser's address, with a port below 1024 that is free there. No system sends UDP from those unasked,
// so it takes no other client's place.
func (g *Gateway) place(t *tunnel, from netip.Addr) {
	const lowPorts = 1023
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for t.ctx.Err() == nil && (!t.addr.IsValid() || g.byAddr[t.addr] != t) { // there are fewer tunnels than ports
		g.lastPort = g.lastPort%lowPorts + 1
		if t.addr = netip.AddrPortFrom(from, g.lastPort); g.byAddr[t.addr] == nil {
			g.byAddr[t.addr] = t
		}
	}
}
