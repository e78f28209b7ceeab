package host

import (
	"errors"
	"net"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/packetio"
)

// run feeds the server its packets and its frames, until the socket is closed.
func (d *Driver) run() {
	defer close(d.done)
	defer close(d.adminCommands)
	var frames sync.WaitGroup
	frames.Go(func() {
		d.alarm.run(func() {
			d.mutex.Lock()
			d.tick(time.Since(d.start))
			d.mutex.Unlock()
		})
	})
	defer frames.Wait()
	defer d.alarm.close()
	const largest = 1500 // a gateway's packets are larger than the game's
	for buffer := make([]byte, largest); ; {
		n, from, local, err := d.socket.Read(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if gateway := d.loadGateway(); err == nil && (gateway == nil || !gateway.Claim(buffer[:n], from, local)) {
			d.receive(from, local, buffer[:n])
		}
	}
}

// receive gives the server a packet, and runs a frame that is overdue.
func (d *Driver) receive(from netip.AddrPort, local packetio.LocalAddr, packet []byte) {
	d.mutex.Lock()
	if d.closed {
		d.mutex.Unlock()
		return
	}
	now, wasIdle := time.Since(d.start), d.server.Idle()
	d.received += len(packet)
	d.now = now
	d.routes.arrive(now, from, local)
	if d.server.Receive(now, from, packet[:min(len(packet), limits.Packet+1)]) {
		d.routes.keepSender()
	}
	d.busy += time.Since(d.start) - now
	overdue := now >= d.nextFrame || wasIdle && !d.server.Idle()
	if overdue {
		d.tick(time.Since(d.start))
	}
	d.mutex.Unlock()
	if overdue {
		// Under a flood this goroutine never blocks, and Go would then never poll the process's other sockets.
		runtime.Gosched()
	}
}

// quietPeer is the silence after which a peer may have vanished. A live one sends at least every 250 ms.
const quietPeer = 300 * time.Millisecond

// write sends a packet from the address that its peer wrote to. All peers share one
// send buffer, so quiet peers get only a part of it.
func (d *Driver) write(to netip.AddrPort, packet []byte) {
	route := d.routes.use(d.now, to)
	if d.now-route.heard > quietPeer && d.socket.Congested() {
		return
	}
	d.sent += len(packet)
	if gateway := d.loadGateway(); gateway == nil || !gateway.Send(packet, to) {
		d.socket.Write(packet, to, route.local)
	}
}

// tick runs the frames that are due, and sets the alarm for the next.
func (d *Driver) tick(now time.Duration) {
	d.now = now
	betweenFrames := now < d.server.NextFrame()
	d.nextFrame = d.server.Tick(now)
	d.lastFrame.Store(int64(now))
	for _, command := range d.server.Lobby.Admin.TakeCommands() {
		select {
		case d.adminCommands <- command:
		default:
			d.server.Lobby.Admin.Answer(command, "admin: too many commands are waiting; this one was not run")
		}
	}
	ended := time.Since(d.start)
	d.alarm.set(d.nextFrame - ended)
	took := d.busy + ended - now
	if betweenFrames {
		d.busy = took // it counts towards the next frame
		return
	}
	d.frameTimes.Add(took)
	if d.frameDone != nil {
		d.frameDone(took)
	}
	d.busy = 0
}
