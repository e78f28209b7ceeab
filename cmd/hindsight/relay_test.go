//go:build browser

package main

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// relay is a bad link in front of a server on loopback. It stands at the LAN's address, with the server's port numbers.
// It delays both UDP and TCP, and loses UDP packets in each direction.
type relay struct {
	ping time.Duration
	loss float64
	// joined, if not nil, holds the loss back until it is true.
	joined *atomic.Bool
}

// copyLate writes what read returns, half a ping later, until read fails.
func (r relay) copyLate(read func([]byte) (int, error), write func([]byte)) {
	type parcel struct {
		due  time.Time
		data []byte
	}
	underWay := make(chan parcel, 4096)
	go func() {
		defer close(underWay)
		for buffer := make([]byte, 1<<16); ; {
			n, err := read(buffer)
			if err != nil {
				return
			}
			underWay <- parcel{time.Now().Add(r.ping / 2), append([]byte(nil), buffer[:n]...)}
		}
	}()
	for p := range underWay {
		time.Sleep(time.Until(p.due))
		write(p.data)
	}
}

// lossy returns a write that loses the relay's share of packets.
func (r relay) lossy(seed uint64, write func([]byte)) func([]byte) {
	dice := rand.New(rand.NewPCG(seed, 0))
	return func(packet []byte) {
		if dice.Float64() >= r.loss || r.joined != nil && !r.joined.Load() {
			write(packet)
		}
	}
}

// inFrontOf returns the relay's address for a server's.
func inFrontOf(t testing.TB, server netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(netip.MustParseAddr(lanAddress(t)), server.Port())
}

// carryUDP gives each client a socket of its own towards the server.
func (r relay) carryUDP(t testing.TB, server netip.AddrPort) netip.AddrPort {
	front, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(inFrontOf(t, server)))
	must(t, err)
	t.Cleanup(func() { front.Close() })
	go func() {
		uplinks := map[netip.AddrPort]net.Conn{}
		for buffer := make([]byte, 1<<16); ; {
			n, client, err := front.ReadFromUDPAddrPort(buffer)
			if err != nil {
				return
			}
			if uplinks[client] == nil {
				back, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(server))
				if err != nil {
					return
				}
				defer back.Close()
				in, out := net.Pipe() // it keeps each write apart
				defer in.Close()
				uplinks[client] = in
				seed := uint64(2 * len(uplinks))
				go r.copyLate(out.Read, r.lossy(seed, func(p []byte) { _, _ = back.Write(p) }))
				go r.copyLate(back.Read, r.lossy(seed+1, func(p []byte) { _, _ = front.WriteToUDPAddrPort(p, client) }))
			}
			_, _ = uplinks[client].Write(buffer[:n])
		}
	}()
	return inFrontOf(t, server)
}

func (r relay) carryTCP(t testing.TB, server netip.AddrPort) netip.AddrPort {
	front, err := net.Listen("tcp", inFrontOf(t, server).String())
	must(t, err)
	t.Cleanup(func() { front.Close() })
	go func() {
		for client, err := front.Accept(); err == nil; client, err = front.Accept() {
			go r.join(client, server)
		}
	}()
	return inFrontOf(t, server)
}

func (r relay) join(client net.Conn, server netip.AddrPort) {
	defer client.Close()
	back, err := net.Dial("tcp", server.String())
	if err != nil {
		return
	}
	var both sync.WaitGroup
	for from, to := range map[net.Conn]net.Conn{client: back, back: client} {
		both.Go(func() {
			defer to.Close()
			r.copyLate(from.Read, func(data []byte) { _, _ = to.Write(data) })
		})
	}
	both.Wait()
}
