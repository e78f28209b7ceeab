//go:build amd64 || arm64

package netcode

import (
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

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
func parsePacketInfo(control []byte) (local localAddr) {
	for len(control) >= unix.SizeofCmsghdr {
		header, data, rest, err := unix.ParseOneSocketControlMessage(control)
		switch {
		case err != nil:
			return local
		case header.Level == unix.IPPROTO_IP && header.Type == unix.IP_PKTINFO && len(data) >= unix.SizeofInet4Pktinfo:
			return localAddr{addr: netip.AddrFrom4((*unix.Inet4Pktinfo)(unsafe.Pointer(&data[0])).Spec_dst)}
		case header.Level == unix.IPPROTO_IPV6 && header.Type == unix.IPV6_PKTINFO && len(data) >= unix.SizeofInet6Pktinfo:
			info := (*unix.Inet6Pktinfo)(unsafe.Pointer(&data[0]))
			if addr := netip.AddrFrom16(info.Addr); !addr.IsMulticast() {
				local = localAddr{addr: addr, index: int(info.Ifindex)}
			}
		}
		control = rest
	}
	return local
}

// set makes the message name a packet's source, and returns its length: 0 for no address.
// It names an interface only where the address needs one, and leaves the rest to the routing table.
func (p *packetInfo) set(from localAddr) int {
	var size int
	switch {
	case from.addr.Is4():
		p.header.Level, p.header.Type, size = unix.IPPROTO_IP, unix.IP_PKTINFO, unix.SizeofInet4Pktinfo
		*(*unix.Inet4Pktinfo)(unsafe.Pointer(&p.data)) = unix.Inet4Pktinfo{Spec_dst: from.addr.As4()}
	case from.addr.Is6():
		p.header.Level, p.header.Type, size = unix.IPPROTO_IPV6, unix.IPV6_PKTINFO, unix.SizeofInet6Pktinfo
		info := unix.Inet6Pktinfo{Addr: from.addr.As16()}
		if from.addr.IsLinkLocalUnicast() {
			info.Ifindex = uint32(from.index)
		}
		*(*unix.Inet6Pktinfo)(unsafe.Pointer(&p.data)) = info
	default:
		return 0
	}
	p.header.SetLen(unix.CmsgLen(size))
	return unix.CmsgLen(size)
}
