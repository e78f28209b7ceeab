//go:build !linux || !(amd64 || arm64)

package udp

import (
	"net"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"

	"hindsight/netcode/internal/packetio"
)

// Socket is a server's UDP socket. socket_linux.go has a cheaper one. Package net blocks
// while the send buffer is full, so a goroutine does the sending.
type Socket struct {
	conn    *net.UDPConn
	control []byte // of the packet being read
	queue   chan outgoing
	closed  bool
	sent    chan struct{} // closed once the queue is closed and empty
}

type outgoing struct {
	packet []byte
	to     netip.AddrPort
	from   packetio.LocalAddr
}

const (
	// maxOutgoing is how many packets may wait before more are dropped, and lastPackets how long Close waits for them.
	maxOutgoing = 1024
	lastPackets = 250 * time.Millisecond
)

func newSocket(conn *net.UDPConn) *Socket {
	s := &Socket{conn: conn, queue: make(chan outgoing, maxOutgoing), sent: make(chan struct{})}
	// Where a system lacks these options, as Windows does in x/net, it chooses the answer's address.
	if bound := conn.LocalAddr().(*net.UDPAddr).IP; bound.Equal(net.IPv4zero) {
		_ = ipv4.NewPacketConn(conn).SetControlMessage(ipv4.FlagDst, true)
		s.control = ipv4.NewControlMessage(ipv4.FlagDst)
	} else if bound.IsUnspecified() {
		_ = ipv6.NewPacketConn(conn).SetControlMessage(ipv6.FlagDst, true)
		s.control = ipv6.NewControlMessage(ipv6.FlagDst)
	}
	go s.send()
	return s
}

// Read implements packetio.Socket.
func (s *Socket) Read(buffer []byte) (n int, from netip.AddrPort, local packetio.LocalAddr, err error) {
	n, size, _, from, err := s.conn.ReadMsgUDPAddrPort(buffer, s.control)
	if err != nil || size == 0 {
		return n, from, local, err
	}
	var v4 ipv4.ControlMessage
	var v6 ipv6.ControlMessage
	if v4.Parse(s.control[:size]) == nil && v4.Dst != nil {
		local.Addr, _ = netip.AddrFromSlice(v4.Dst)
	} else if v6.Parse(s.control[:size]) == nil {
		local.Addr, _ = netip.AddrFromSlice(v6.Dst)
		local.Interface = v6.IfIndex
	}
	local.Addr = local.Addr.Unmap()
	return n, from, local, nil
}

// Write implements packetio.Socket.
func (s *Socket) Write(packet []byte, to netip.AddrPort, from packetio.LocalAddr) {
	if !s.closed && len(s.queue) < maxOutgoing {
		s.queue <- outgoing{slices.Clone(packet), to, from}
	}
}

func (s *Socket) send() {
	defer close(s.sent)
	for o := range s.queue {
		control := sourceControl(o.from)
		if _, _, err := s.conn.WriteMsgUDPAddrPort(o.packet, control, o.to); err != nil && control != nil {
			// A search of the LAN arrives at a broadcast address, which cannot be a source.
			_, _ = s.conn.WriteToUDPAddrPort(o.packet, o.to)
		}
	}
}

func sourceControl(from packetio.LocalAddr) []byte {
	switch {
	case from.Addr.Is4():
		return (&ipv4.ControlMessage{Src: from.Addr.AsSlice()}).Marshal()
	case from.Addr.IsLinkLocalUnicast():
		return (&ipv6.ControlMessage{Src: from.Addr.AsSlice(), IfIndex: from.Interface}).Marshal()
	case from.Addr.Is6():
		return (&ipv6.ControlMessage{Src: from.Addr.AsSlice()}).Marshal()
	}
	return nil
}

// Close sends what is waiting, and closes the socket.
func (s *Socket) Close() error {
	s.closed = true
	close(s.queue)
	select {
	case <-s.sent:
	case <-time.After(lastPackets):
	}
	return s.conn.Close()
}
