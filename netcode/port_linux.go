//go:build amd64 || arm64

package netcode

import (
	"encoding/binary"
	"net"
	"net/netip"
	"strconv"
	"syscall"
	"unsafe"
)

// port is a server's socket. It makes raw system calls, which is safe because the socket never
// blocks. An ordinary call wakes Go's monitor thread, which then polls every 20 µs while the
// server works, and that is a sixth of a small server's CPU time.
//
// One goroutine may read while another writes.
type port struct {
	raw     syscall.RawConn
	ipv6    bool
	in, out transfer
}

// transfer holds a call's arguments and results, so that making it allocates nothing.
type transfer struct {
	call   func(fd uintptr) (done bool)
	packet []byte
	peer   [syscall.SizeofSockaddrInet6]byte
	size   uint32 // of peer
	n      uintptr
	errno  syscall.Errno
}

// Where a socket address has its fields.
const (
	portAt  = 2
	ipv4At  = 4
	ipv6At  = 8
	scopeAt = 24
)

func newPort(socket *net.UDPConn) *port {
	p := &port{ipv6: len(socket.LocalAddr().(*net.UDPAddr).IP) == net.IPv6len}
	p.raw, _ = socket.SyscallConn() // fails only for a nil socket
	in, out := &p.in, &p.out
	in.call = func(fd uintptr) bool {
		in.size = uint32(len(in.peer))
		in.n, _, in.errno = syscall.RawSyscall6(syscall.SYS_RECVFROM, fd, uintptr(unsafe.Pointer(unsafe.SliceData(in.packet))), uintptr(len(in.packet)),
			0, uintptr(unsafe.Pointer(&in.peer)), uintptr(unsafe.Pointer(&in.size)))
		return in.errno != syscall.EAGAIN
	}
	out.call = func(fd uintptr) bool {
		_, _, out.errno = syscall.RawSyscall6(syscall.SYS_SENDTO, fd, uintptr(unsafe.Pointer(unsafe.SliceData(out.packet))), uintptr(len(out.packet)),
			0, uintptr(unsafe.Pointer(&out.peer)), uintptr(out.size))
		return out.errno != syscall.EAGAIN
	}
	return p
}

// read waits for a packet.
func (p *port) read(buffer []byte) (int, netip.AddrPort, error) {
	in := &p.in
	in.packet = buffer
	if err := p.raw.Read(in.call); err != nil {
		return 0, netip.AddrPort{}, err
	}
	if in.errno != 0 {
		return 0, netip.AddrPort{}, in.errno
	}
	from := netip.AddrFrom4([4]byte(in.peer[ipv4At:]))
	if p.ipv6 {
		from = netip.AddrFrom16([16]byte(in.peer[ipv6At:]))
		if scope := binary.NativeEndian.Uint32(in.peer[scopeAt:]); scope != 0 {
			from = from.WithZone(strconv.Itoa(int(scope)))
		}
	}
	return int(in.n), netip.AddrPortFrom(from, binary.BigEndian.Uint16(in.peer[portAt:])), nil
}

// write sends to an address that read has given. A packet that cannot be sent is a lost packet.
func (p *port) write(packet []byte, to netip.AddrPort) {
	out, ip, family := &p.out, to.Addr().As16(), uint16(syscall.AF_INET)
	out.packet, out.peer, out.size = packet, [len(out.peer)]byte{}, syscall.SizeofSockaddrInet4
	if p.ipv6 {
		family, out.size = syscall.AF_INET6, syscall.SizeofSockaddrInet6
		copy(out.peer[ipv6At:], ip[:])
		if zone := to.Addr().Zone(); zone != "" {
			scope, _ := strconv.Atoi(zone) // read wrote it
			binary.NativeEndian.PutUint32(out.peer[scopeAt:], uint32(scope))
		}
	} else {
		copy(out.peer[ipv4At:], ip[12:])
	}
	binary.NativeEndian.PutUint16(out.peer[:], family)
	binary.BigEndian.PutUint16(out.peer[portAt:], to.Port())
	_ = p.raw.Write(out.call)
}
