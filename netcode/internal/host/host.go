// Package host drives the server on the real clock. It gives the server's state machine its packets and its
// frames under one lock, and keeps all that can block, such as logs, demos and the ban list, off that path.
// The caller supplies the socket and the storage.
package host

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hindsight/config"
	"hindsight/maps"
	"hindsight/netcode/internal/demofile"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/spool"
	"hindsight/netcode/internal/transport"
)

// Options are what a Driver is made from.
type Options struct {
	Map  *maps.Map
	Bots int
	Seed uint64
	// Vars must be within their ranges. The zero value means the defaults, and so does a zero field whose range excludes zero.
	Vars config.Server
	// Listen opens the socket, once the options and the storage have been checked. The Driver closes it.
	Listen  func() (packetio.Socket, error)
	Storage Storage
	// Log may be nil. It is called from a goroutine of its own, and may block.
	Log *slog.Logger
	// Observer and FrameDone may be nil. Both are called under the server's lock.
	Observer  server.Observer
	FrameDone func(took time.Duration)
}

// Storage is where a Driver keeps what outlasts a run.
type Storage struct {
	Key KeyStore
	// Bans may be nil. A ban then lasts until the server stops.
	Bans  BanStore
	Demos demofile.Store
	// Dir, if set, is the settings folder, where bots keep what they learn of maps.
	Dir string
	// Stats may be nil. It opens the file that gets a line for each match that ends.
	Stats func() (io.WriteCloser, error)
}

// KeyStore keeps the server's secret key.
type KeyStore interface {
	// ServerKey returns the key, which it makes the first time, and any warnings for the admin.
	ServerKey() (key transport.Key, warnings []string, err error)
}

// Driver is a running server. It is safe for concurrent use.
type Driver struct {
	output
	// Bans are the bans in force.
	Bans *BanList

	socket        packetio.Socket
	alarm         alarm
	demos         demofile.Store
	frameDone     func(took time.Duration)
	fingerprint   string
	start         time.Time
	done          chan struct{}
	adminCommands chan lobby.AdminCommand
	stop          func() error // does its work once
	gateway       atomic.Pointer[packetio.Gateway]
	lastFrame     atomic.Int64 // the time since start

	mutex          sync.Mutex // guards the rest
	server         *server.Server
	closed         bool // the socket is
	vars           cvars
	routes         routes
	now            time.Duration // of the packet or the frame being handled
	nextFrame      time.Duration
	busy           time.Duration // spent on packets since the last frame
	frameTimes     meter.Durations
	recording      demofile.Recording
	stats          *spool.Writer // or nil
	received, sent int
}

// maxAdminCommands is how many remote admins' commands may wait before more are refused.
const maxAdminCommands = 64

// Start starts a server.
func Start(o Options) (*Driver, error) { return start(o, newAlarm) }

func start(o Options, newAlarm func() (alarm, error)) (*Driver, error) {
	vars, err := checkedVars(o.Vars)
	switch {
	case err != nil:
		return nil, err
	case o.Map == nil || len(o.Map.Spawns) == 0:
		return nil, errors.New("a server needs a map from maps.Load or maps.Parse")
	case o.Bots < 0:
		return nil, fmt.Errorf("cannot add %d bots", o.Bots)
	}
	d := &Driver{
		output: newOutput(o.Log), demos: o.Storage.Demos, frameDone: o.FrameDone, start: time.Now(),
		done: make(chan struct{}), adminCommands: make(chan lobby.AdminCommand, maxAdminCommands),
		vars: cvars{current: vars, lastGiven: vars}, routes: routes{connected: map[netip.AddrPort]*route{}},
	}
	d.stop = sync.OnceValue(d.shutDown)
	key, err := d.load(o.Storage)
	if err != nil {
		return nil, err
	}
	d.socket, err = o.Listen()
	if err != nil {
		return nil, err
	}
	if err := d.openStats(o.Storage); err != nil {
		return nil, errors.Join(err, d.socket.Close())
	}
	d.Log.Info("listening", "address", d.Addr(), "fingerprint", d.fingerprint)
	d.server = server.New(0, server.Options{
		Vars: &d.vars.current, Map: o.Map, Seed: o.Seed, Key: key, Log: d.Log, Write: d.write, Print: d.print, Warn: d.warn,
		Background: func(work func()) { go work() }, Observer: o.Observer, Finished: d.finished,
	})
	d.server.Lobby.Connections.SetBans(d.Bans.List())
	d.server.Bots.Atlas.Dir, d.server.Bots.Atlas.RealTime = o.Storage.Dir, true
	for range o.Bots {
		if err := d.server.Bots.Add(); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot add %d bots: %w", o.Bots, err), d.socket.Close(), d.closeStats())
		}
	}
	d.alarm, err = newAlarm()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot time the server's frames: %w", err), d.socket.Close(), d.closeStats())
	}
	d.alarm.set(0)
	go d.logQueue.Run()
	go d.run()
	return d, nil
}

// load reads the server's key and its bans.
func (d *Driver) load(storage Storage) (transport.Key, error) {
	key, keyWarnings, err := storage.Key.ServerKey()
	if err != nil {
		return key, err
	}
	d.fingerprint = key.Public().Fingerprint()
	d.Bans = &BanList{store: storage.Bans, enforce: func(bans []lobby.Ban) (kicked []string) {
		d.Do(func(s *server.Server) { kicked = s.Lobby.Connections.SetBans(bans) })
		return kicked
	}}
	banWarnings, err := d.Bans.load()
	if err != nil {
		return key, err
	}
	for _, warning := range slices.Concat(keyWarnings, banWarnings) {
		d.warn(warning)
		d.Log.Warn(warning)
	}
	return key, nil
}

// Do runs f under the server's lock, between two packets. f must not block.
func (d *Driver) Do(f func(*server.Server)) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	wasIdle := d.server.Idle()
	f(d.server)
	if wasIdle && !d.server.Idle() {
		d.alarm.set(0)
	}
}

// AdminCommands returns the commands of remote admins whose password was right. It is closed when the server stops.
func (d *Driver) AdminCommands() <-chan lobby.AdminCommand { return d.adminCommands }

// Done is closed when the server has stopped.
func (d *Driver) Done() <-chan struct{} { return d.done }

// Close tells the players, and stops the server. It may be called more than once.
func (d *Driver) Close() error { return d.stop() }

// shutDown closes the socket before the recording, so that nobody can join while the disk is waited for.
func (d *Driver) shutDown() (err error) {
	const stopped = "the server has stopped"
	gateway := d.loadGateway()
	if gateway != nil { // its peers' farewells need the socket for a moment
		d.Do(func(s *server.Server) { s.Close(stopped) })
		gateway.Close()
	}
	d.Do(func(s *server.Server) {
		if gateway == nil {
			s.Close(stopped)
		}
		d.closed, err = true, d.socket.Close()
	})
	<-d.done
	d.Do(func(s *server.Server) { s.Bots.Atlas.Stop() })
	defer d.logQueue.Close()
	return errors.Join(err, d.StopRecording(), d.closeStats())
}
