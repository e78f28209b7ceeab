package udp

import (
	"golang.org/x/sys/unix"
)

// Congested tells whether over a quarter of the socket's send buffer is taken. Linux
// charges it for packets that wait for ARP, so a peer that has left the LAN can fill it.
func (s *Socket) Congested() (filling bool) {
	raw, _ := s.conn.SyscallConn() // fails only for a nil socket
	// These calls fail only once the socket is closed.
	_ = raw.Control(func(fd uintptr) {
		taken, _ := unix.IoctlGetInt(int(fd), unix.SIOCOUTQ)
		size, _ := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_SNDBUF)
		filling = taken > size/4
	})
	return filling
}
