package tunnel

import (
	"context"
	"net"
	"net/netip"
	"time"

	"github.com/pion/transport/v5/packetio"
)

// socket is one browser's share of the game's UDP port, as the net.PacketConn that pion's DTLS takes.
type socket struct {
	*packetio.Buffer
	peer  net.Addr
	write func(packet []byte)
}

// maxUnread is how many packets may wait to be decrypted. More are dropped.
const maxUnread = 256

func newSocket(ctx context.Context, peer netip.AddrPort, write func(packet []byte)) *socket {
	s := &socket{Buffer: packetio.NewBuffer(), peer: net.UDPAddrFromAddrPort(peer), write: write}
	s.SetLimitCount(maxUnread)
	context.AfterFunc(ctx, func() { _ = s.Close() }) // a Buffer's Close cannot fail
	return s
}

func (s *socket) arrive(packet []byte) { _, _ = s.Write(packet, nil) } // one that finds no room is lost

func (s *socket) ReadFrom(buffer []byte) (int, net.Addr, error) {
	n, _, err := s.Read(buffer, nil)
	return n, s.peer, err
}

func (s *socket) WriteTo(packet []byte, _ net.Addr) (int, error) {
	s.write(packet)
	return len(packet), nil
}

func (s *socket) LocalAddr() net.Addr              { return &net.UDPAddr{} }
func (s *socket) SetDeadline(t time.Time) error    { return s.SetReadDeadline(t) }
func (s *socket) SetWriteDeadline(time.Time) error { return nil } // a write never waits
