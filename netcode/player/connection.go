package player

import (
	"errors"
	"net"
	"slices"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/netsim"
)

// connection reads a Conn on a goroutine of its own, so that each packet
// has the time of its arrival rather than that of the next frame.
type connection struct {
	Conn
	packets chan netsim.Packet
}

// maxWaiting is how many packets may wait for a frame before more are dropped.
const maxWaiting = 2048

// newConnection starts to read. The packets' times count from start.
func newConnection(conn Conn, start time.Time) *connection {
	c := &connection{Conn: conn, packets: make(chan netsim.Packet, maxWaiting)}
	go c.receive(start)
	return c
}

func (c *connection) receive(start time.Time) {
	buffer := make([]byte, limits.Packet+1)
	for {
		n, err := c.Read(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// Other errors report a closed port, which may yet open. Only a timeout ends a connection.
		if err == nil && len(c.packets) < maxWaiting {
			c.packets <- netsim.Packet{At: time.Since(start), Data: slices.Clone(buffer[:n])}
		}
	}
}

func (c *connection) send(packet []byte) {
	_, _ = c.Write(packet) // a packet that cannot be sent is a lost packet
}
