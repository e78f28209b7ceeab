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
	socket  *net.UDPConn
	raw     syscall.RawConn
	ipv6    bool
	in, out transfer
}

// transfer holds a call's arguments and results, so that making it allocates nothing.
type transfer struct {
	call   func(fd uintptr) (done bool)
	header syscall.Msghdr // points to the next three
	packet syscall.Iovec
	peer   [syscall.SizeofSockaddrInet6]byte
	info   [2]packetInfo // an IPv4 packet on a socket for both families has one of each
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
	bound := socket.LocalAddr().(*net.UDPAddr).IP
	p := &port{socket: socket, ipv6: len(bound) == net.IPv6len}
	p.raw, _ = socket.SyscallConn() // fails only for a nil socket
	if bound.IsUnspecified() {
		_ = p.raw.Control(func(fd uintptr) { askPacketInfo(fd, p.ipv6) }) // fails only once closed
	}
	in, out := &p.in, &p.out
	for _, t := range []*transfer{in, out} {
		t.header = syscall.Msghdr{Name: &t.peer[0], Iov: &t.packet, Iovlen: 1, Control: (*byte)(unsafe.Pointer(&t.info))}
	}
	in.call = func(fd uintptr) bool {
		in.header.Namelen, in.header.Controllen = uint32(len(in.peer)), uint64(unsafe.Sizeof(in.info))
		in.n, _, in.errno = syscall.RawSyscall(syscall.SYS_RECVMSG, fd, uintptr(unsafe.Pointer(&in.header)), 0)
		return in.errno != syscall.EAGAIN
	}
	out.call = func(fd uintptr) bool {
		_, _, _ = syscall.RawSyscall(syscall.SYS_SENDMSG, fd, uintptr(unsafe.Pointer(&out.header)), 0)
		return true // even with a full send buffer, for which false would wait
	}
	return p
}

func iovec(b []byte) syscall.Iovec {
	return syscall.Iovec{Base: unsafe.SliceData(b), Len: uint64(len(b))}
}

// read waits for a packet.
func (p *port) read(buffer []byte) (int, netip.AddrPort, localAddr, error) {
	in := &p.in
	in.packet = iovec(buffer)
	if err := p.raw.Read(in.call); err != nil {
		return 0, netip.AddrPort{}, localAddr{}, err
	}
	if in.errno != 0 {
		return 0, netip.AddrPort{}, localAddr{}, in.errno
	}
	from := netip.AddrFrom4([4]byte(in.peer[ipv4At:]))
	if p.ipv6 {
		from = netip.AddrFrom16([16]byte(in.peer[ipv6At:]))
		if scope := binary.NativeEndian.Uint32(in.peer[scopeAt:]); scope != 0 {
			from = from.WithZone(strconv.Itoa(int(scope)))
		}
	}
	local := parsePacketInfo(unsafe.Slice(in.header.Control, in.header.Controllen))
	return int(in.n), netip.AddrPortFrom(from, binary.BigEndian.Uint16(in.peer[portAt:])), local, nil
}

// write sends to an address that read has given, and never blocks. A packet that cannot be sent is a lost packet.
func (p *port) write(packet []byte, to netip.AddrPort, from localAddr) {
	out, ip, family := &p.out, to.Addr().As16(), uint16(syscall.AF_INET)
	out.packet, out.peer, out.header.Namelen = iovec(packet), [len(out.peer)]byte{}, syscall.SizeofSockaddrInet4
	out.header.SetControllen(out.info[0].set(from))
	if p.ipv6 {
		family, out.header.Namelen = syscall.AF_INET6, syscall.SizeofSockaddrInet6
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

func (p *port) close() error { return p.socket.Close() }
