package player

import (
	"hindsight/config"
	"hindsight/maps"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/demofile"
	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/store"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/trust"
	"hindsight/netcode/internal/udp"
)

// Options are what a Player is made from.
type Options struct {
	Vars    *config.Client
	Console *config.Console
	// Known, if set, is a map that need not be loaded again.
	Known *maps.Map
	Seed  uint64
	// Autopilot has a bot play, from the drawn frames.
	Autopilot bool
	// Measure collects a report, and asks the server for its verdicts.
	// Windowed adds the frame rate to it.
	Measure, Windowed bool

	// Assets, if set, is asked on each connection where the player keeps maps. One that is there is not fetched.
	Assets func() maps.Assets
	// FetchAside, if set, returns a map's Source by its Hash, or nil. It is tried on another goroutine before the server is asked.
	FetchAside func(hash []byte) []byte
	// Network carries the packets. Nil means UDP, and in a browser a tunnel to the page's own server.
	Network Network
	// Storage keeps what outlasts a run. Nil means files, in the console's settings folder.
	Storage *Storage
	// Connect, if set, is what the commands connect and reconnect call in place of Player.Connect.
	// It is for a program that has a menu to update, or a server of its own to stop.
	Connect func(address string) error
}

// Storage is where a Player keeps what outlasts a run. All three must be set.
type Storage struct {
	Keys  KeyStore
	Maps  MapCache
	Demos DemoStore
}

type (
	// Network has one method, Dial(ctx, "HOST[:PORT]"), which returns a Conn. It blocks only to look up a name.
	Network = packetio.Network
	// Conn is an io.ReadWriteCloser whose every Read and Write is one packet. Write must not block,
	// and Read must return net.ErrClosed after Close.
	Conn = packetio.Conn
	// KeyStore remembers the PublicKey that was first seen at each server's address.
	KeyStore = trust.KeyStore
	// PublicKey identifies a server.
	PublicKey = transport.PublicKey
	// MapCache keeps downloaded maps by their SHA-256 hash.
	MapCache = client.MapCache
	// DemoStore creates and opens demos by name.
	DemoStore = demofile.Store
)

func (o *Options) network() Network {
	if o.Network != nil {
		return o.Network
	}
	return inBrowser(udp.Network{})
}

// storage is asked at each use, since a console may load its settings folder after the Player is made.
func (o *Options) storage() Storage {
	if o.Storage != nil {
		return *o.Storage
	}
	dir := store.Dir(o.Console.Dir())
	return Storage{Keys: dir.KnownServers(), Maps: dir.Maps(), Demos: store.Demos{}}
}
