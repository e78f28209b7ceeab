// Package udp implements package packetio's interfaces with the system's UDP sockets.
package udp

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"

	"hindsight/netcode/internal/packetio"
)

// bufferBytes is the size of a socket's buffers. It holds the burst of packets that arrives while a frame runs.
const bufferBytes = 1 << 20

// Network opens a client's sockets.
type Network struct {
	// Resolver looks up names. Nil means the system's.
	Resolver Resolver
}

// Dial implements packetio.Network.
func (n Network) Dial(ctx context.Context, server string) (packetio.Conn, error) {
	addr, err := n.Resolve(ctx, server)
	if err != nil {
		return nil, err
	}
	conn, err := net.DialUDP("udp", nil, addr)
	if err != nil {
		return nil, fmt.Errorf("cannot reach %s: %w", addr, Cause(err))
	}
	// The buffer is larger than what Linux queues for a server that does not answer ARP,
	// so a write does not block when the server has vanished.
	_ = conn.SetWriteBuffer(bufferBytes)
	return conn, nil
}

// Listen opens a server's socket.
func Listen(addr *net.UDPAddr) (*Socket, error) {
	family := "udp" // with no address at all, a socket takes both IPv4 and IPv6
	if addr.IP.To4() != nil {
		family = "udp4" // or "0.0.0.0" would take both too
	}
	conn, err := net.ListenUDP(family, addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, Cause(err))
	}
	_ = conn.SetReadBuffer(bufferBytes) // the system's own size works too
	_ = conn.SetWriteBuffer(bufferBytes)
	return newSocket(conn), nil
}

// Addr implements packetio.Socket.
func (s *Socket) Addr() netip.AddrPort { return s.conn.LocalAddr().(*net.UDPAddr).AddrPort() }

// Cause strips the operation and address that package net adds to a system error, for a caller that names them itself.
func Cause(err error) error {
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		return call.Err
	}
	return err
}
