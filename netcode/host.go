// Package netcode runs the server and the client on real UDP sockets and the
// real clock. Package lab runs the same two in virtual time. The netcode itself
// is under internal: start at client and server, or read docs/netcode.md.
package netcode

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/server"
)

// Report is what a run measured. docs/lab.md defines its fields.
type Report = meter.Report

// HostOptions are what a Host is made from.
type HostOptions struct {
	// Listen is an address, a port or both, such as "127.0.0.1:0".
	Listen string
	Map    *maps.Map
	Bots   int
	Seed   uint64
	Vars   config.Server
}

// Host is a running server. It has a goroutine of its own, so that a slow or
// minimised window beside it never stalls the guests.
type Host struct {
	// Self, if set, returns the admin's own slot, for commands that name no player.
	Self func() rules.PlayerID

	socket *net.UDPConn
	start  time.Time
	lines  chan string
	done   chan struct{}

	mutex  sync.Mutex // guards the rest
	vars   config.Server
	server *server.Server
	frames meter.Durations
}

const (
	// maxLines is how many console lines may wait before more are dropped.
	maxLines = 1024
	// socketBuffer holds a burst of packets while a frame runs, in bytes.
	socketBuffer = 1 << 20
)

// Listen starts a server.
func Listen(o HostOptions) (*Host, error) {
	addr, err := resolve(o.Listen)
	if err != nil {
		return nil, err
	}
	socket, err := net.ListenUDP(network(addr), addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, cause(err))
	}
	_ = socket.SetReadBuffer(socketBuffer) // the system's own size works too
	h := &Host{socket: socket, start: time.Now(), lines: make(chan string, maxLines), done: make(chan struct{}), vars: o.Vars}
	h.server = server.New(0, server.Options{Vars: &h.vars, Map: o.Map, Seed: o.Seed, Write: h.write, Print: h.print})
	for range o.Bots {
		if err := h.server.AddBot(); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot add %d bots: %w", o.Bots, err), socket.Close())
		}
	}
	_ = socket.SetReadDeadline(h.start) // so that the first frame runs at once
	go h.run()
	return h, nil
}

func (h *Host) write(to netip.AddrPort, packet []byte) {
	_, _ = h.socket.WriteToUDPAddrPort(packet, to) // a packet that cannot be sent is a lost packet
}

func (h *Host) print(line string) {
	select {
	case h.lines <- line:
	default:
	}
}

func (h *Host) run() {
	defer close(h.done)
	buffer := make([]byte, limits.Packet+1)
	var next, busy time.Duration
	for {
		n, from, err := h.socket.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		h.mutex.Lock()
		now := time.Since(h.start)
		if err == nil {
			h.server.Receive(now, from, buffer[:n])
		}
		due := now >= next || errors.Is(err, os.ErrDeadlineExceeded)
		if due {
			next = h.server.Tick(now)
			_ = h.socket.SetReadDeadline(h.start.Add(next)) // fails only once closed
		}
		if busy += time.Since(h.start) - now; due {
			h.frames.Add(busy)
			busy = 0
		}
		h.mutex.Unlock()
	}
}

// Addr returns the address that the server listens on.
func (h *Host) Addr() netip.AddrPort { return h.socket.LocalAddr().(*net.UDPAddr).AddrPort() }

// LocalAddr returns the address at which this machine reaches the server.
func (h *Host) LocalAddr() netip.AddrPort {
	if addr := h.Addr(); !addr.Addr().IsUnspecified() {
		return addr
	}
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), h.Addr().Port())
}

// Lines returns the lines that the server prints.
func (h *Host) Lines() <-chan string { return h.lines }

// do runs f between two of the server's packets.
func (h *Host) do(f func(*server.Server)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	f(h.server)
}

// SetVars changes the server's cvars.
func (h *Host) SetVars(vars config.Server) { h.do(func(*server.Server) { h.vars = vars }) }

// Map returns the map that is being played.
func (h *Host) Map() (m *maps.Map) {
	h.do(func(s *server.Server) { m = s.Map() })
	return m
}

// Report returns the server's side of a report.
func (h *Host) Report() (r Report) {
	h.do(func(s *server.Server) {
		tally := s.Tally(rules.Nobody)
		r = meter.Sum(tally, meter.Totals{Server: tally})
		r.MalformedPackets = s.Malformed
		r.AddServer(&h.frames, time.Since(h.start))
	})
	return r
}

// Close tells the players, and stops the server.
func (h *Host) Close() error {
	h.do(func(s *server.Server) { s.Close("the server has stopped") })
	err := h.socket.Close()
	<-h.done
	return err
}
