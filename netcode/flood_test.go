package netcode

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"runtime"
	"testing"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/netsim"
)

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// flood sends this test's own server 20,000 packets a second: junk, and the real client's packets whole and cut off.
func flood(t *testing.T, server netip.AddrPort, overheard <-chan []byte, seconds int) {
	socket, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(server))
	if err != nil {
		t.Error(err)
		return
	}
	defer socket.Close()
	random, junk, known := rand.NewChaCha8([32]byte{}), make([]byte, limits.Packet), [][]byte{{0}}
	for i, start := 0, time.Now(); i < 20000*seconds; i++ {
		if i%100 == 0 {
			time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / 20000)))
			for len(overheard) > 0 && len(known) < 200 {
				known = append(known, <-overheard)
			}
		}
		packet := known[random.Uint64()%uint64(len(known))]
		switch i % 3 {
		case 0:
			packet = junk[:random.Uint64()%limits.Packet]
			_, _ = random.Read(packet)
		case 1:
			packet = packet[:random.Uint64()%uint64(len(packet))]
		}
		_, _ = socket.Write(packet)
	}
}

func TestClientPlaysOnAndMemoryStaysFlatUnderAFloodOfJunk(t *testing.T) {
	var growth int
	client, server := playThroughRelay(t, netsim.Conditions{}, func(addr netip.AddrPort, overheard <-chan []byte) {
		flood(t, addr, overheard, 3)
		before := liveHeap()
		flood(t, addr, overheard, 5)
		growth = liveHeap() - before
	})
	t.Logf("%d packets dropped; the heap, with the client's in it, grew by %d kB over the last 100,000", server.MalformedPackets, growth>>10)
	if client.Shots < 3 || client.Corrections+client.ShotsDisagreed+client.CommandsLost != 0 || server.MalformedPackets < 20000 {
		t.Errorf("%d packets dropped, and the client reports %+v", server.MalformedPackets, client)
	}
	// The client's and the server's histories are still filling, which takes about 2 MB.
	if growth > 3<<20 {
		t.Errorf("the heap grew by %d bytes", growth)
	}
}
