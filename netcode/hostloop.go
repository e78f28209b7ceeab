package netcode

import (
	"errors"
	"net"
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
		n, from, err := h.port.read(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			continue
		}
		h.mutex.Lock()
		now, idle := time.Since(h.start), h.server.Idle()
		h.received += n
		h.server.Receive(now, from, buffer[:n])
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

// tick runs the frames that are due, and sets the alarm for the next.
func (h *Host) tick(now time.Duration) {
	h.next = h.server.Tick(now)
	h.ticked.Store(int64(now))
	for _, order := range h.server.TakeOrders() {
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
