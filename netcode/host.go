// Package netcode runs the server and the client on real UDP sockets and the
// real clock. Package lab runs the same two in virtual time. The netcode itself
// is under internal: start at client and server, or read docs/netcode.md.
package netcode

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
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
	"hindsight/netcode/internal/transport"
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
	// Vars must be within their ranges. The zero value means the defaults, and so does a zero field whose range excludes zero.
	Vars config.Server
	// Dir, if set, is where the server's key and bans are kept.
	Dir string
	// Log, if set, gets joins, leavings, maps and what admins do. It is called from a goroutine of its own, and may block.
	Log *slog.Logger
}

// Host is a running server. It has goroutines of its own, so that a slow or
// minimised window beside it never stalls the guests.
type Host struct {
	// Self, if set, returns the admin's own slot, for commands that name no player.
	// Once Sync has been called, that player cannot be kicked, banned or voted off.
	Self func() rules.PlayerID

	socket       *net.UDPConn
	port         *port // reads and writes it
	alarm        *alarm
	start        time.Time
	lines        chan string
	warnings     chan string
	done         chan struct{}
	orders       chan server.AdminCommand
	bans         banList
	fingerprint  string
	logQueue     *logQueue
	stop         func() error // does its work once
	log          *slog.Logger
	frameSeconds prometheus.Histogram
	ticked       atomic.Int64 // the clock at the loop's last turn

	mutex          sync.Mutex // guards the rest
	vars           config.Server
	server         *server.Server
	routes         routes
	now            time.Duration // of the packet or the frame in hand
	next           time.Duration // when a frame is due
	busy           time.Duration // spent on packets since the last
	frames         meter.Durations
	told           config.Server // by SetVars or Sync
	recording      recordingFile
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
	vars, err := checkedVars(o.Vars)
	switch {
	case err != nil:
		return nil, err
	case o.Map == nil || len(o.Map.Spawns) == 0:
		return nil, errors.New("a server needs a map from maps.Load or maps.Parse")
	case o.Bots < 0:
		return nil, fmt.Errorf("cannot add %d bots", o.Bots)
	}
	addr, err := resolve(o.Listen)
	if err != nil {
		return nil, err
	}
	h := &Host{
		start: time.Now(), lines: make(chan string, maxLines), warnings: make(chan string, maxLines), done: make(chan struct{}),
		orders: make(chan server.AdminCommand, maxOrders), logQueue: newLogQueue(), frameSeconds: newFrameSeconds(), vars: vars, told: vars,
	}
	h.log, h.stop = h.logQueue.before(o.Log), sync.OnceValue(h.shutDown)
	key, err := h.readFiles(store.Dir(o.Dir))
	if err != nil {
		return nil, err
	}
	socket, err := net.ListenUDP(network(addr), addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, cause(err))
	}
	_ = socket.SetReadBuffer(socketBuffer) // the system's own size works too
	_ = socket.SetWriteBuffer(socketBuffer)
	h.socket, h.port, h.routes.connected = socket, newPort(socket), map[netip.AddrPort]*route{}
	h.log.Info("listening", "address", h.Addr(), "fingerprint", h.fingerprint)
	h.server = server.New(0, server.Options{
		Vars: &h.vars, Map: o.Map, Seed: o.Seed, Key: key, Log: h.log, Write: h.write, Print: h.print, Warn: h.warn,
		Background: func(work func()) { go work() }, Observer: &h.tap,
	})
	h.server.SetBans(h.bans.list())
	for range o.Bots {
		if err := h.server.AddBot(); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot add %d bots: %w", o.Bots, err), h.port.close())
		}
	}
	h.alarm, err = newAlarm()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot time the server's frames: %w", err), h.port.close())
	}
	h.alarm.set(0)
	go h.logQueue.run()
	go h.run()
	go h.serveOrders()
	return h, nil
}

// readFiles reads the server's key and its bans.
func (h *Host) readFiles(dir store.Dir) (transport.Key, error) {
	key, keyWarnings, err := dir.ServerKey()
	if err != nil {
		return key, err
	}
	bans, banWarnings, err := dir.Bans()
	if err != nil {
		return key, err
	}
	for _, warning := range slices.Concat(keyWarnings, banWarnings) {
		h.warn(warning)
		h.log.Warn(warning)
	}
	h.fingerprint = key.Public().Fingerprint()
	h.bans = banList{dir: dir, bans: bans, enforce: func(bans []server.Ban) (kicked []string) {
		h.do(func(s *server.Server) { kicked = s.SetBans(bans) })
		return kicked
	}}
	return key, nil
}

func (h *Host) print(line string) {
	select {
	case h.lines <- line:
	default:
	}
}

// warn prints a line that says that something is wrong.
func (h *Host) warn(line string) {
	h.print(line)
	select {
	case h.warnings <- line:
	default:
	}
}

// Fingerprint identifies the server's key. Clients print the same text.
func (h *Host) Fingerprint() string { return h.fingerprint }

// Addr returns the address that the server listens on.
func (h *Host) Addr() netip.AddrPort { return h.socket.LocalAddr().(*net.UDPAddr).AddrPort() }

// LocalAddr returns the address at which this machine reaches the server.
func (h *Host) LocalAddr() netip.AddrPort {
	if addr := h.Addr(); !addr.Addr().IsUnspecified() {
		return addr
	}
	return netip.AddrPortFrom(localhost(), h.Addr().Port())
}

func localhost() netip.Addr { return netip.AddrFrom4([4]byte{127, 0, 0, 1}) }

// Lines returns the lines that the server prints.
func (h *Host) Lines() <-chan string { return h.lines }

// Warnings returns those of the Lines that say that something is wrong. They are
// for a listen server, whose player hears the others as any guest does.
func (h *Host) Warnings() <-chan string { return h.warnings }

// do runs f between two of the server's packets.
func (h *Host) do(f func(*server.Server)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	idle := h.server.Idle()
	if f(h.server); idle && !h.server.Idle() {
		h.alarm.set(0)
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
		tally := s.Stats(rules.Nobody)
		r = meter.Sum(tally, meter.Totals{Server: tally})
		r.MalformedPackets = s.Malformed
		r.AddServer(&h.frames, time.Since(h.start))
	})
	return r
}

// Close tells the players, and stops the server. Any goroutine may call it, and more than once.
func (h *Host) Close() error { return h.stop() }

// shutDown closes the socket before the recording, so that nobody can join while the disk is waited for.
func (h *Host) shutDown() (err error) {
	h.do(func(s *server.Server) {
		s.Close("the server has stopped")
		err = h.port.close()
	})
	<-h.done
	defer h.logQueue.close()
	return errors.Join(err, h.StopRecording())
}
