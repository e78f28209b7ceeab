//go:build !linux || !(amd64 || arm64)

package netcode

import (
	"net"
	"net/netip"
)

// port is a server's socket. port_linux.go has a cheaper one.
type port struct{ socket *net.UDPConn }

func newPort(socket *net.UDPConn) *port { return &port{socket} }

// read waits for a packet.
func (p *port) read(buffer []byte) (int, netip.AddrPort, error) {
	return p.socket.ReadFromUDPAddrPort(buffer)
}

// write sends a packet. One that cannot be sent is a lost packet.
func (p *port) write(packet []byte, to netip.AddrPort) {
	_, _ = p.socket.WriteToUDPAddrPort(packet, to)
}
