package netcode

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/netsim"
)

// socket is a client's UDP socket. A goroutine reads it, so that each packet
// has the time of its arrival rather than that of the next frame.
type socket struct {
	conn    *net.UDPConn
	packets chan netsim.Packet
}

// maxWaiting is how many packets may wait for a frame before more are dropped.
const maxWaiting = 2048

func dial(address string, start time.Time) (*socket, error) {
	addr, err := resolve(address)
	if err != nil {
		return nil, err
	}
	conn, err := net.DialUDP("udp", nil, addr)
	if err != nil {
		return nil, fmt.Errorf("cannot reach %s: %w", address, cause(err))
	}
	// This holds more than Linux keeps for a server that does not answer ARP, so a write does not wait for one that has vanished.
	_ = conn.SetWriteBuffer(socketBuffer)
	s := &socket{conn: conn, packets: make(chan netsim.Packet, maxWaiting)}
	go s.read(start)
	return s, nil
}

func (s *socket) read(start time.Time) {
	buffer := make([]byte, limits.Packet+1)
	for {
		n, err := s.conn.Read(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// Other errors report a closed port, which may yet open. Silence ends a connection.
		if err == nil && len(s.packets) < maxWaiting {
			s.packets <- netsim.Packet{At: time.Since(start), Data: slices.Clone(buffer[:n])}
		}
	}
}

func (s *socket) write(packet []byte) {
	_, _ = s.conn.Write(packet) // a packet that cannot be sent is a lost packet
}
