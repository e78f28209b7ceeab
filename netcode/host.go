package netcode

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"sync"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/admin"
	"hindsight/netcode/internal/guide"
	"hindsight/netcode/internal/host"
	"hindsight/netcode/internal/metrics"
	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/store"
	"hindsight/netcode/internal/udp"
)

// HostOptions are what a Host is made from.
type HostOptions struct {
	// Listen is an address, a port or both, such as "127.0.0.1:0".
	Listen string
	Map    *maps.Map
	Bots   int
	Seed   uint64
	// Vars must be within their ranges. The zero value means the defaults, and so does a zero field whose range excludes zero.
	Vars config.Server
	// Dir, if set, is where the server's key and bans are kept, and what its bots learn of maps.
	Dir string
	// Stats, if set, is a file to which a line of JSON is added for each match that ends.
	Stats string
	// Log, if set, gets connections, maps and what admins do. It is called from a goroutine of its own, and may block.
	Log *slog.Logger
}

// Host is a running server. It has goroutines of its own, so that a slow or
// minimised window beside it never stalls the clients.
type Host struct {
	// Self, if set, returns the admin's own slot, for commands that name no player.
	// Once Sync has been called, that player cannot be kicked, banned or voted off.
	Self func() rules.PlayerID

	driver  *host.Driver
	remote  *admin.Remote
	serving sync.WaitGroup // of remote
	metrics *metrics.Metrics
	events  guide.Events
	seed    uint64
}

// Listen starts a server.
func Listen(o HostOptions) (*Host, error) {
	addr, err := udp.Network{}.Resolve(context.Background(), o.Listen)
	if err != nil {
		return nil, err
	}
	dir := store.Dir(o.Dir)
	storage := host.Storage{Key: dir, Demos: store.Demos{}, Dir: o.Dir}
	if dir != "" {
		storage.Bans = dir
	}
	if o.Stats != "" {
		storage.Stats = func() (io.WriteCloser, error) {
			return os.OpenFile(o.Stats, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
		}
	}
	h := &Host{metrics: metrics.New(), seed: o.Seed}
	h.driver, err = host.Start(host.Options{
		Map: o.Map, Bots: o.Bots, Seed: o.Seed, Vars: o.Vars, Log: o.Log,
		Listen: func() (packetio.Socket, error) { return udp.Listen(addr) }, Storage: storage,
		Observer: &h.events, FrameDone: h.metrics.ObserveFrame,
	})
	if err != nil {
		return nil, err
	}
	h.remote = admin.NewRemote(h.driver)
	h.serving.Go(h.remote.Serve)
	return h, nil
}

// Register gives a console the commands of the server's admin.
func (h *Host) Register(console *config.Console) {
	h.remote.ShareLimits(console)
	admin.Register(console, h.driver, func() rules.PlayerID {
		if h.Self == nil {
			return rules.Nobody
		}
		return h.Self()
	})
}

// ServeMetrics answers /metrics, for Prometheus, and /healthz on a TCP address until the server closes.
func (h *Host) ServeMetrics(address string) (net.Addr, error) {
	return h.metrics.Serve(address, h.driver)
}

// Fingerprint identifies the server's key. Clients print the same text.
func (h *Host) Fingerprint() string { return h.driver.Fingerprint() }

// Addr returns the address that the server listens on.
func (h *Host) Addr() netip.AddrPort { return h.driver.Addr() }

// LocalAddr returns the address at which this machine reaches the server.
func (h *Host) LocalAddr() netip.AddrPort { return h.driver.LocalAddr() }

// Lines returns the lines that the server prints.
func (h *Host) Lines() <-chan string { return h.driver.Lines() }

// Warnings returns those of the Lines that say that something is wrong. They are
// for a listen server, whose player receives the other lines as any client does.
func (h *Host) Warnings() <-chan string { return h.driver.Warnings() }

// Map returns the map that is being played.
func (h *Host) Map() *maps.Map { return h.driver.Map() }

// SetAssets says where the command map, the rotation and votes find maps besides the built-in ones.
// Players may vote for those that are there now.
func (h *Host) SetAssets(assets maps.Assets) { h.driver.SetAssets(assets) }

// Vars returns the server's cvars, with what a remote admin has set.
func (h *Host) Vars() config.Server { return h.driver.Vars() }

// SetVars changes those of the server's cvars that differ from the last call's, and so keeps what a remote admin has set.
// If a value is out of range it changes nothing, and warns. A console that also shows the cvars needs Sync.
func (h *Host) SetVars(vars config.Server) { h.driver.SetVars(vars) }

// Sync joins a console to the server, which owns its cvars; vars is the console's copy of them.
// It hands over the changes to vars as SetVars does, and then overwrites vars with the server's
// values. It also tells the server which player Self is.
//
// Call it from the console's goroutine, before a command and after each change of a cvar.
func (h *Host) Sync(vars *config.Server) {
	h.driver.SyncVars(vars)
	if h.Self != nil {
		h.driver.SetOwner(h.Self())
	}
}

// Record starts to write every player's play to a file. What the file holds stays until there is play to record.
func (h *Host) Record(path string) error { return h.driver.Record(path) }

// StopRecording ends the recording, if there is one.
func (h *Host) StopRecording() error { return h.driver.StopRecording() }

// Report returns the server's side of a report.
func (h *Host) Report() Report { return h.driver.Report() }

// Close tells the players, and stops the server. Any goroutine may call it, and more than once.
func (h *Host) Close() error {
	defer h.serving.Wait() // a remote admin's ban may be in force, and not yet saved
	return h.driver.Close()
}
