package netcode

import (
	"net"

	"golang.org/x/sys/unix"
)

// sendBufferFilling tells whether over a quarter of a socket's send buffer is taken. Linux
// charges it for packets that wait for ARP, so a peer who has left the LAN can fill it.
func sendBufferFilling(socket *net.UDPConn) (filling bool) {
	raw, _ := socket.SyscallConn() // fails only for a nil socket
	// These calls fail only once the socket is closed.
	_ = raw.Control(func(fd uintptr) {
		taken, _ := unix.IoctlGetInt(int(fd), unix.SIOCOUTQ)
		size, _ := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_SNDBUF)
		filling = taken > size/4
	})
	return filling
}
