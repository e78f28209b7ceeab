//go:build amd64 || arm64

package udp

import (
	"encoding/binary"
	"net"
	"net/netip"
	"strconv"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"

	"hindsight/netcode/internal/packetio"
)

// Socket is a server's UDP socket. This file packs recvmsg and sendmsg by hand, and makes them as raw
// system calls, which is safe because the socket never blocks.
//
// golang.org/x/net's ReadBatch and WriteBatch do the same job, but they make ordinary system calls. Each of those
// wakes Go's monitor thread, which then polls every 20 µs while the server works. A packet then costs
// about twice the CPU time: BenchmarkSocketAgainstXNet measures it. socket_other.go is the plain version.
type Socket struct {
	conn    *net.UDPConn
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

// The offsets of the fields in a socket address.
const (
	portAt  = 2
	ipv4At  = 4
	ipv6At  = 8
	scopeAt = 24
)

func newSocket(conn *net.UDPConn) *Socket {
	bound := conn.LocalAddr().(*net.UDPAddr).IP
	s := &Socket{conn: conn, ipv6: len(bound) == net.IPv6len}
	s.raw, _ = conn.SyscallConn() // fails only for a nil socket
	if bound.IsUnspecified() {
		_ = s.raw.Control(func(fd uintptr) { askPacketInfo(fd, s.ipv6) }) // fails only once closed
	}
	in, out := &s.in, &s.out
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
		return true // false would wait for room in a full send buffer
	}
	return s
}

func iovec(b []byte) syscall.Iovec {
	return syscall.Iovec{Base: unsafe.SliceData(b), Len: uint64(len(b))}
}

// Read implements packetio.Socket.
func (s *Socket) Read(buffer []byte) (int, netip.AddrPort, packetio.LocalAddr, error) {
	in := &s.in
	in.packet = iovec(buffer)
	if err := s.raw.Read(in.call); err != nil {
		return 0, netip.AddrPort{}, packetio.LocalAddr{}, err
	}
	if in.errno != 0 {
		return 0, netip.AddrPort{}, packetio.LocalAddr{}, in.errno
	}
	from := netip.AddrFrom4([4]byte(in.peer[ipv4At:]))
	if s.ipv6 {
		from = netip.AddrFrom16([16]byte(in.peer[ipv6At:]))
		if scope := binary.NativeEndian.Uint32(in.peer[scopeAt:]); scope != 0 {
			from = from.WithZone(strconv.Itoa(int(scope)))
		}
	}
	local := parsePacketInfo(unsafe.Slice(in.header.Control, in.header.Controllen))
	return int(in.n), netip.AddrPortFrom(from, binary.BigEndian.Uint16(in.peer[portAt:])), local, nil
}

// Write implements packetio.Socket.
func (s *Socket) Write(packet []byte, to netip.AddrPort, from packetio.LocalAddr) {
	out, ip, family := &s.out, to.Addr().As16(), uint16(syscall.AF_INET)
	out.packet, out.peer, out.header.Namelen = iovec(packet), [len(out.peer)]byte{}, syscall.SizeofSockaddrInet4
	out.header.SetControllen(out.info[0].set(from))
	if s.ipv6 {
		family, out.header.Namelen = syscall.AF_INET6, syscall.SizeofSockaddrInet6
		copy(out.peer[ipv6At:], ip[:])
		if zone := to.Addr().Zone(); zone != "" {
			scope, _ := strconv.Atoi(zone) // Read wrote it
			binary.NativeEndian.PutUint32(out.peer[scopeAt:], uint32(scope))
		}
	} else {
		copy(out.peer[ipv4At:], ip[12:])
	}
	binary.NativeEndian.PutUint16(out.peer[:], family)
	binary.BigEndian.PutUint16(out.peer[portAt:], to.Port())
	_ = s.raw.Write(out.call)
}

// Close implements packetio.Socket.
func (s *Socket) Close() error { return s.conn.Close() }

// packetInfo is the control message that gives a packet's local address: IP_PKTINFO or IPV6_PKTINFO.
type packetInfo struct {
	header unix.Cmsghdr
	data   [unix.SizeofInet6Pktinfo]byte // or the shorter IPv4 form
}

// askPacketInfo has a socket report each packet's local address. One for both families
// needs both options: only IPv4's gives a usable address for a broadcast.
func askPacketInfo(fd uintptr, ipv6 bool) {
	// Without them the system chooses the answer's address, which is right for most machines.
	_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_IP, unix.IP_PKTINFO, 1)
	if ipv6 {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_IPV6, unix.IPV6_RECVPKTINFO, 1)
	}
}

// parsePacketInfo returns the address to answer from, given a packet's control messages.
func parsePacketInfo(control []byte) (local packetio.LocalAddr) {
	for len(control) >= unix.SizeofCmsghdr {
		header, data, rest, err := unix.ParseOneSocketControlMessage(control)
		switch {
		case err != nil:
			return local
		case header.Level == unix.IPPROTO_IP && header.Type == unix.IP_PKTINFO && len(data) >= unix.SizeofInet4Pktinfo:
			return packetio.LocalAddr{Addr: netip.AddrFrom4((*unix.Inet4Pktinfo)(unsafe.Pointer(&data[0])).Spec_dst)}
		case header.Level == unix.IPPROTO_IPV6 && header.Type == unix.IPV6_PKTINFO && len(data) >= unix.SizeofInet6Pktinfo:
			info := (*unix.Inet6Pktinfo)(unsafe.Pointer(&data[0]))
			if addr := netip.AddrFrom16(info.Addr); !addr.IsMulticast() {
				local = packetio.LocalAddr{Addr: addr, Interface: int(info.Ifindex)}
			}
		}
		control = rest
	}
	return local
}

// set makes the message name a packet's source, and returns its length: 0 for no address.
// It names an interface only where the address needs one, and leaves the rest to the routing table.
func (p *packetInfo) set(from packetio.LocalAddr) int {
	var size int
	switch {
	case from.Addr.Is4():
		p.header.Level, p.header.Type, size = unix.IPPROTO_IP, unix.IP_PKTINFO, unix.SizeofInet4Pktinfo
		*(*unix.Inet4Pktinfo)(unsafe.Pointer(&p.data)) = unix.Inet4Pktinfo{Spec_dst: from.Addr.As4()}
	case from.Addr.Is6():
		p.header.Level, p.header.Type, size = unix.IPPROTO_IPV6, unix.IPV6_PKTINFO, unix.SizeofInet6Pktinfo
		info := unix.Inet6Pktinfo{Addr: from.Addr.As16()}
		if from.Addr.IsLinkLocalUnicast() {
			info.Ifindex = uint32(from.Interface)
		}
		*(*unix.Inet6Pktinfo)(unsafe.Pointer(&p.data)) = info
	default:
		return 0
	}
	p.header.SetLen(unix.CmsgLen(size))
	return unix.CmsgLen(size)
}
