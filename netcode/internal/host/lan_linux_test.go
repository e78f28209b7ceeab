package host

import (
	"net"
	"net/netip"
	"testing"

	"hindsight/netcode/internal/address"
	"hindsight/netcode/internal/lantest"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/store"
	"hindsight/netcode/internal/udp"
)

func TestPeersThatVanishFromALANNeitherBlockNorStarveTheOthers(t *testing.T) {
	if !lantest.Enter(t) {
		return
	}
	d, err := Start(Options{
		Map: pit(t), Storage: Storage{Key: store.Dir("")},
		Listen: func() (packetio.Socket, error) { return udp.Listen(&net.UDPAddr{IP: net.IPv4zero}) },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	flood := func(write func(to netip.AddrPort, packet []byte)) {
		for i := range 5000 {
			to := netip.AddrPortFrom(netip.AddrFrom4([4]byte{192, 0, 2, byte(100 + i%50)}), address.DefaultPort)
			d.Do(func(*server.Server) { write(to, make([]byte, limits.Packet)) })
		}
	}
	flood(d.write)
	lantest.Answerer(t, "127.0.0.1", d.LocalAddr())
	if !d.socket.Congested() {
		t.Error("the answer waited until ARP had given up")
	}

	// Only ARP's giving up empties the buffer, so a write that waited for room would leave it nearly empty.
	flood(func(to netip.AddrPort, packet []byte) { d.socket.Write(packet, to, packetio.LocalAddr{}) })
	if !d.socket.Congested() {
		t.Error("a write waited for room in the send buffer")
	}
}
