package netcode

import (
	"errors"
	"net"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"hindsight/netcode/internal/limits"
)

// run feeds the server its packets and its frames, until the socket is closed.
func (h *Host) run() {
	defer close(h.done)
	defer close(h.orders)
	var frames sync.WaitGroup
	frames.Go(func() {
		for h.alarm.wait() {
			h.mutex.Lock()
			h.tick(time.Since(h.start))
			h.mutex.Unlock()
		}
	})
	defer frames.Wait()
	defer h.alarm.close()
	buffer := make([]byte, limits.Packet+1)
	for {
		n, from, local, err := h.port.read(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			continue
		}
		h.mutex.Lock()
		now, idle := time.Since(h.start), h.server.Idle()
		h.received += n
		h.now = now
		h.routes.arrive(now, from, local)
		if h.server.Receive(now, from, buffer[:n]) {
			h.routes.keepSender()
		}
		h.busy += time.Since(h.start) - now
		overdue := now >= h.next || idle && !h.server.Idle()
		if overdue {
			h.tick(time.Since(h.start))
		}
		h.mutex.Unlock()
		if overdue {
			runtime.Gosched() // under a flood this goroutine never waits, and then nothing would look at the process's other sockets
		}
	}
}

// quietPeer is the silence after which a peer may have vanished. One who is there sends every 250 ms at least.
const quietPeer = 300 * time.Millisecond

// write sends a packet from the address that its peer wrote to. All peers share one
// send buffer, so those who have fallen quiet get only a part of it.
func (h *Host) write(to netip.AddrPort, packet []byte) {
	route := h.routes.use(h.now, to)
	if h.now-route.heard > quietPeer && sendBufferFilling(h.socket) {
		return
	}
	h.sent += len(packet)
	h.port.write(packet, to, route.local)
}

// tick runs the frames that are due, and sets the alarm for the next.
func (h *Host) tick(now time.Duration) {
	h.now = now
	h.next = h.server.Tick(now)
	h.ticked.Store(int64(now))
	for _, order := range h.server.TakeAdminCommands() {
		select {
		case h.orders <- order:
		default:
			h.server.Answer(order, "admin: too many commands are waiting; this one was not run")
		}
	}
	ended := time.Since(h.start)
	h.alarm.set(h.next - ended)
	took := h.busy + ended - now
	h.frames.Add(took)
	h.frameSeconds.Observe(took.Seconds())
	h.busy = 0
}
