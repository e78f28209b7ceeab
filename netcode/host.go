// Package netcode runs the server and the client on real UDP sockets and the
// real clock. Package lab runs the same two in virtual time. The netcode itself
// is under internal: start at client and server, or read docs/netcode.md.
package netcode

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/store"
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
	// Dir, if set, is where the server's key and bans are kept.
	Dir string
	// Log, if set, gets joins, leavings, maps and what admins do.
	Log *slog.Logger
}

// Host is a running server. It has goroutines of its own, so that a slow or
// minimised window beside it never stalls the guests.
type Host struct {
	// Self, if set, returns the admin's own slot, for commands that name no player.
	Self func() rules.PlayerID

	socket       *net.UDPConn
	port         *port // reads and writes it
	alarm        *alarm
	start        time.Time
	lines        chan string
	done         chan struct{}
	orders       chan server.Order
	dir          store.Dir
	log          *slog.Logger
	frameSeconds prometheus.Histogram
	ticked       atomic.Int64 // the clock at the loop's last turn

	mutex          sync.Mutex // guards the rest
	vars           config.Server
	server         *server.Server
	next           time.Duration // when a frame is due
	busy           time.Duration // spent on packets since the last
	frames         meter.Durations
	told           config.Server // by SetVars
	recording      recordingFile
	bans           []server.Ban
	received, sent int
	tap            eventTap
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
	h := &Host{
		start: time.Now(), lines: make(chan string, maxLines), done: make(chan struct{}), orders: make(chan server.Order, maxOrders),
		dir: store.Dir(o.Dir), log: cmp.Or(o.Log, slog.New(slog.DiscardHandler)), frameSeconds: newFrameSeconds(), vars: o.Vars, told: o.Vars,
	}
	key, err := h.dir.ServerKey()
	if err != nil {
		return nil, err
	}
	var warnings []string
	if h.bans, warnings, err = h.dir.Bans(); err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		h.print(warning)
	}
	socket, err := net.ListenUDP(network(addr), addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, cause(err))
	}
	_ = socket.SetReadBuffer(socketBuffer) // the system's own size works too
	h.socket, h.port = socket, newPort(socket)
	h.server = server.New(0, server.Options{Vars: &h.vars, Map: o.Map, Seed: o.Seed, Key: key, Log: h.log, Write: h.write, Print: h.print, Observer: &h.tap})
	h.server.SetBans(h.bans)
	for range o.Bots {
		if err := h.server.AddBot(); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot add %d bots: %w", o.Bots, err), socket.Close())
		}
	}
	if h.alarm, err = newAlarm(); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot time the server's frames: %w", err), socket.Close())
	}
	h.alarm.set(0)
	go h.run()
	go h.serveOrders()
	return h, nil
}

func (h *Host) write(to netip.AddrPort, packet []byte) {
	h.sent += len(packet)
	h.port.write(packet, to)
}

func (h *Host) print(line string) {
	select {
	case h.lines <- line:
	default:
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
	idle := h.server.Idle()
	if f(h.server); idle && !h.server.Idle() {
		h.alarm.set(0)
	}
}

// SetVars changes those of the server's cvars that differ from the last call's, and so keeps what a remote admin has set.
func (h *Host) SetVars(vars config.Server) {
	h.do(func(*server.Server) {
		copyChanges(&h.vars, h.told, vars)
		h.told = vars
	})
}

// Vars returns the server's cvars, with what a remote admin has set.
func (h *Host) Vars() (vars config.Server) {
	h.do(func(*server.Server) { vars = h.vars })
	return vars
}

// copyChanges sets the fields of to in which after differs from before.
func copyChanges(to *config.Server, before, after config.Server) {
	old, fresh := reflect.ValueOf(before), reflect.ValueOf(after)
	for i := range old.NumField() {
		if !old.Field(i).Equal(fresh.Field(i)) {
			reflect.ValueOf(to).Elem().Field(i).Set(fresh.Field(i))
		}
	}
}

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
	err := errors.Join(h.StopRecording(), h.socket.Close())
	<-h.done
	return err
}
