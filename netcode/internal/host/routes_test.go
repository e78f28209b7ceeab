package host

import (
	"net/netip"
	"testing"

	"hindsight/netcode/internal/packetio"
)

func TestRoutesAreKeptOnlyForConnectionsInUse(t *testing.T) {
	r, local := routes{connected: map[netip.AddrPort]*route{}}, packetio.LocalAddr{Addr: localhost()}
	peer := func(n uint16) netip.AddrPort { return netip.AddrPortFrom(localhost(), n) }
	const silent, gone, stranger, late = 1, 2, 3, 4
	for _, n := range []uint16{silent, gone} {
		r.arrive(0, peer(n), local)
		r.keepSender()
	}
	r.arrive(0, peer(stranger), local)
	r.use(unusedRoute, peer(silent))
	r.arrive(unusedRoute+1, peer(late), local)
	r.keepSender()
	for n, want := range map[uint16]bool{silent: true, gone: false, stranger: false, late: true} {
		if known := r.use(unusedRoute+1, peer(n)).local == local; known != want {
			t.Errorf("peer %d: known is %v", n, known)
		}
	}
}
