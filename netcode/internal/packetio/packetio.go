// Package packetio has the interfaces through which the drivers send and receive packets.
// Package udp implements them for real play. Like UDP, an implementation may lose, repeat or reorder packets.
package packetio

import (
	"context"
	"net/netip"
)

// Network connects a client to servers.
type Network interface {
	// Dial opens a Conn to HOST[:PORT]. It sends nothing, and blocks only to look up a name.
	Dial(ctx context.Context, server string) (Conn, error)
}

// Conn carries packets between a client and one server. One goroutine reads while another writes and closes.
type Conn interface {
	// Read waits for one packet, and cuts it to fit the buffer. After Close it returns net.ErrClosed.
	Read(buffer []byte) (int, error)
	// Write sends one packet. It must not block, nor keep the slice.
	Write(packet []byte) (int, error)
	Close() error
}

// Socket carries packets between a server and all its clients.
// One goroutine reads while another writes. Calls of Write, Congested and Close never overlap.
type Socket interface {
	// Read waits for one packet, and cuts it to fit the buffer. After Close it returns net.ErrClosed.
	Read(buffer []byte) (n int, from netip.AddrPort, at LocalAddr, err error)
	// Write sends one packet to an address that Read has returned.
	// It must not block, nor keep the slice: a packet that cannot be sent is a lost packet.
	Write(packet []byte, to netip.AddrPort, from LocalAddr)
	// Congested tells whether the send buffer, which all clients share, is filling up.
	Congested() bool
	// Addr returns the address that the socket listens on.
	Addr() netip.AddrPort
	Close() error
}

// LocalAddr is the server's address at which a packet arrived. A server that listens on every address
// must answer from there, since a client ignores any other. The zero value lets the system choose.
type LocalAddr struct {
	Addr      netip.Addr
	Interface int // the index of the network interface
}

// Tunnel is a Conn inside another protocol.
type Tunnel interface {
	// Opening tells that the tunnel's own handshake is under way, and so nothing gets through yet.
	Opening() bool
	// OnTCP tells that it has had to use TCP, on which one lost packet holds up the rest.
	OnTCP() bool
}

// Gateway carries some of a server's packets inside another protocol, on the same Socket or beside it.
type Gateway interface {
	// Claim is offered each packet from the Socket, and tells whether it is the gateway's. It must not block, nor keep the slice.
	Claim(packet []byte, from netip.AddrPort, at LocalAddr) bool
	// Send is offered each of the server's packets in the same way, under the server's lock.
	Send(packet []byte, to netip.AddrPort) bool
	// Close comes after the server's last packet, and before the Socket closes.
	Close()
}
