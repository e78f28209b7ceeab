//go:build !linux || !(amd64 || arm64)

package netcode

import (
	"net"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

// port is a server's socket. port_linux.go has a cheaper one. Package net waits
// while the send buffer is full, so a goroutine does the sending.
type port struct {
	socket  *net.UDPConn
	control []byte // of the packet being read
	queue   chan outgoing
	closed  bool
	sent    chan struct{} // closed once the queue is closed and empty
}

type outgoing struct {
	packet []byte
	to     netip.AddrPort
	from   localAddr
}

const (
	// maxOutgoing is how many packets may wait before more are dropped, and lastPackets how long close waits for them.
	maxOutgoing = 1024
	lastPackets = 250 * time.Millisecond
)

func newPort(socket *net.UDPConn) *port {
	p := &port{socket: socket, queue: make(chan outgoing, maxOutgoing), sent: make(chan struct{})}
	// Where a system lacks these options, as Windows does in x/net, it chooses the answer's address.
	if bound := socket.LocalAddr().(*net.UDPAddr).IP; bound.Equal(net.IPv4zero) {
		_ = ipv4.NewPacketConn(socket).SetControlMessage(ipv4.FlagDst, true)
		p.control = ipv4.NewControlMessage(ipv4.FlagDst)
	} else if bound.IsUnspecified() {
		_ = ipv6.NewPacketConn(socket).SetControlMessage(ipv6.FlagDst, true)
		p.control = ipv6.NewControlMessage(ipv6.FlagDst)
	}
	go p.send()
	return p
}

// read waits for a packet.
func (p *port) read(buffer []byte) (n int, from netip.AddrPort, local localAddr, err error) {
	n, size, _, from, err := p.socket.ReadMsgUDPAddrPort(buffer, p.control)
	if err != nil || size == 0 {
		return n, from, local, err
	}
	var v4 ipv4.ControlMessage
	var v6 ipv6.ControlMessage
	if v4.Parse(p.control[:size]) == nil && v4.Dst != nil {
		local.addr, _ = netip.AddrFromSlice(v4.Dst)
	} else if v6.Parse(p.control[:size]) == nil {
		local.addr, _ = netip.AddrFromSlice(v6.Dst)
		local.index = v6.IfIndex
	}
	local.addr = local.addr.Unmap()
	return n, from, local, nil
}

// write never blocks. A packet that cannot be sent is a lost packet. Calls of write and close must not overlap.
func (p *port) write(packet []byte, to netip.AddrPort, from localAddr) {
	if !p.closed && len(p.queue) < maxOutgoing {
		p.queue <- outgoing{slices.Clone(packet), to, from}
	}
}

func (p *port) send() {
	defer close(p.sent)
	for o := range p.queue {
		control := sourceControl(o.from)
		if _, _, err := p.socket.WriteMsgUDPAddrPort(o.packet, control, o.to); err != nil && control != nil {
			// A search of the LAN arrives at a broadcast address, which cannot be a source.
			_, _ = p.socket.WriteToUDPAddrPort(o.packet, o.to)
		}
	}
}

func sourceControl(from localAddr) []byte {
	switch {
	case from.addr.Is4():
		return (&ipv4.ControlMessage{Src: from.addr.AsSlice()}).Marshal()
	case from.addr.IsLinkLocalUnicast():
		return (&ipv6.ControlMessage{Src: from.addr.AsSlice(), IfIndex: from.index}).Marshal()
	case from.addr.Is6():
		return (&ipv6.ControlMessage{Src: from.addr.AsSlice()}).Marshal()
	}
	return nil
}

// close sends what is waiting, and closes the socket.
func (p *port) close() error {
	p.closed = true
	close(p.queue)
	select {
	case <-p.sent:
	case <-time.After(lastPackets):
	}
	return p.socket.Close()
}
