// Package client is the client as a state machine: packets, input and the time
// go in, and packets and a frame to draw come out. It owns no goroutine, socket
// or clock.
//
// The techniques are in packages of their own, none of which knows this one:
//
//   - prediction moves the local player at once, and reconciles that prediction with the server.
//   - cmdsender gets the user commands to the server despite packet loss.
//   - interpolation picks the time and the snapshots from which the other players are drawn.
//   - present builds the frame: the camera, events, projectiles and the HUD's figures.
//
// This package joins them. Start at play.frame in play.go, which is one frame from input to picture.
// Datagrams from the server come in through receive.go, and reliable messages through messages.go.
// A warp is something that the server does to the local player, and a veto is a correction
// from the server: package prediction explains both.
package client

import (
	"errors"
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Options are what a client is made from.
type Options struct {
	// Vars is read in every frame, so a change takes effect at once.
	Vars *config.Client
	// Server names the server in messages.
	Server string
	// Write sends a packet to the server, and must not keep it.
	Write func(packet []byte)
	// Stream is the reliable stream. Nil means KCP.
	Stream transport.Stream
	// Print takes lines for the console. It may be nil.
	Print func(config.Colour, string)
	// Known, if set, is a map that need not be loaded again.
	Known *maps.Map
	// Hosted, if set, returns the present map of a server in this process, which the two then share.
	Hosted func() *maps.Map
	// Assets may hold the server's map, which is then not fetched.
	Assets maps.Assets
	// FetchAside, if set, returns a source by its hash, or nil. It is tried before the server is asked, and may block.
	FetchAside func(hash []byte) []byte
	// Cache, if set, keeps the maps that were fetched.
	Cache MapCache
	// Background, if set, starts work beside the frames. Without it a frame waits while a map is compiled.
	Background func(work func())
	// Trust, if set, may refuse the server's key.
	Trust func(transport.PublicKey) error
	// Seed drives the link simulator.
	Seed uint64
	// Probe, if set, watches the client.
	Probe Probe
	// Audit asks the server for its verdict on each hitscan shot.
	Audit bool
}

// Client is one connection to a server.
type Client struct {
	// Malformed counts the packets and messages that were dropped unread.
	Malformed int

	options Options
	asSet   config.Client // the cvars as the player set them, with any cheats that the server forbids
	net     connection
	link    simulatedLink
	err     error
	// reachable is when the first packet could get out.
	reachable time.Duration

	builder builder
	loading *download // nil unless a map is being fetched
	play    *play     // nil between maps
	frame   frame.Frame
}

// New starts to connect. The client's clock reads now.
func New(now time.Duration, o Options) *Client {
	c := &Client{options: o, net: connection{now: now, probe: o.Probe, print: o.Print}, link: newSimulatedLink(o.Seed)}
	c.builder.background = o.Background
	if c.net.probe == nil {
		c.net.probe = NoProbe{}
	}
	if o.Stream == nil {
		o.Stream = transport.NewKCP()
	}
	c.net.conn = transport.Dial(now, o.Stream, func(packet []byte) { c.link.carry(c.link.out, c.net.now, packet) }, o.Trust)
	c.readVars()
	return c
}

// Receive takes a packet that arrived at this time. The next Frame acts on it.
func (c *Client) Receive(at time.Duration, packet []byte) { c.link.carry(c.link.in, at, packet) }

// Frame takes the input since the last frame, and returns what to draw now. The
// frame is valid until the next call.
func (c *Client) Frame(now time.Duration, in frame.Input) *frame.Frame {
	c.net.now = max(c.net.now, now)
	c.readVars()
	c.receivePackets()
	c.exchangeMessages()
	c.checkConnection()
	c.checkProgress()

	f := &c.frame
	*f = frame.Frame{
		Time: c.net.now, Players: f.Players[:0], Projectiles: f.Projectiles[:0], Events: f.Events[:0],
		Items: f.Items[:0], Movers: f.Movers[:0], Outlines: f.Outlines[:0], Lines: f.Lines[:0], Scores: f.Scores[:0], Packets: f.Packets,
	}
	if c.err == nil && c.play != nil {
		c.play.frame(in, f)
	}
	if f.Map == nil {
		f.Status, f.Progress = c.status(), c.loading.progress()
	}
	c.net.conn.Flush(c.net.now)
	c.link.flush(c.net.now, c.options.Write)
	c.link.draw(f)
	return f
}

func (c *Client) readVars() {
	if c.asSet != *c.options.Vars {
		c.asSet = *c.options.Vars
		c.applyVars()
	}
}

func (c *Client) applyVars() {
	switch {
	case c.net.serverInfo.Cheats:
		c.net.vars = c.asSet
	case c.net.serverInfo.Debug:
		c.net.vars = c.asSet.WithDebugOnly()
	default:
		c.net.vars = c.asSet.WithoutCheats()
	}
	c.link.configure(&c.net.vars, c.net.serverInfo.FrameTime)
}

func (c *Client) receivePackets() {
	for {
		p, ok := c.link.in.Receive(c.net.now)
		if !ok {
			return
		}
		datagram, err := c.net.conn.Receive(p.At, p.Data)
		if err == nil && len(datagram) > 0 && c.play != nil {
			err = c.play.receive(p.At, datagram)
		}
		if err != nil {
			c.Malformed++
		}
	}
}

func (c *Client) checkConnection() {
	limit := time.Duration(c.net.vars.Timeout) * time.Second
	switch {
	case c.err != nil:
	case c.net.conn.Err() != nil:
		c.err = fmt.Errorf("%s: %w", c.options.Server, c.net.conn.Err())
	case c.net.conn.Silence(c.net.now) <= limit, c.net.now-c.reachable <= limit:
	case !c.net.conn.Open():
		c.fail(fmt.Errorf("no answer from %s in %v", c.options.Server, limit))
	default:
		c.fail(fmt.Errorf("lost the connection to %s: nothing came for %v", c.options.Server, limit))
	}
}

// RestartTimeout tells the client that no packet could get out so far, so the server's silence means nothing yet.
func (c *Client) RestartTimeout() { c.reachable = c.net.now }

func (c *Client) fail(err error) {
	c.Close()
	c.err = err
}

func (c *Client) status() string {
	switch {
	case c.err != nil:
		return c.err.Error()
	case c.builder.result != nil:
		return "Loading the map"
	case c.loading != nil:
		return c.loading.status()
	case c.net.conn.Open():
		return "Joining " + c.options.Server
	}
	return "Connecting to " + c.options.Server
}

// Close tells the server that the player leaves. That packet bypasses the link simulator.
func (c *Client) Close() {
	if c.err == nil {
		c.link.out.Conditions = perfect()
		c.net.conn.Close("disconnected")
		c.link.flush(c.net.now, c.options.Write)
		c.err = errors.New("disconnected")
	}
}

// ID returns the player's slot, or Nobody between maps.
func (c *Client) ID() rules.PlayerID {
	if c.play == nil {
		return rules.Nobody
	}
	return c.play.id
}

// Err returns why the connection has ended, or nil.
func (c *Client) Err() error { return c.err }

// Cheats tells whether the server allows cheat cvars, or has yet to say.
func (c *Client) Cheats() bool {
	return c.net.serverInfo.Cheats || c.net.serverInfo == wire.ServerInfo{}
}

// Server returns the name of the map, which is empty between maps, and what the server has told of its settings.
func (c *Client) Server() (mapName string, info wire.ServerInfo) {
	if c.play != nil {
		mapName = c.play.scene.Map.Name
	}
	return mapName, c.net.serverInfo
}

// Traffic returns the UDP payload received and sent so far, in bytes.
func (c *Client) Traffic() (down, up int) { return c.net.conn.BytesIn, c.net.conn.BytesOut }

// Follow has a spectator follow the player with this name, or the next one if it is empty.
func (c *Client) Follow(name string) error {
	if c.play == nil || !c.play.spectating() {
		return errors.New("only a spectator can follow; try: team spectator")
	}
	return c.play.spectator.Follow(name)
}
