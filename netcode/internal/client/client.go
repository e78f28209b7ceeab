// Package client is the client as a state machine: packets, input and the time
// go in, and packets and a frame to draw come out. It owns no goroutine, socket
// or clock.
//
// A frame's path, in play.go: prediction.go turns input into commands and runs
// them, commandstream.go sends them, viewclock.go picks the moment to draw, and
// camera.go places the eye. What the server sends comes in through receive.go.
package client

import (
	"errors"
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/demo"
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
	// Cache, if set, keeps the maps that were fetched.
	Cache MapCache
	// Trust, if set, may refuse the server's key.
	Trust func(transport.PublicKey) error
	// Seed drives the link simulator.
	Seed uint64
	// Probe, if set, watches the client, and makes it ask the server for verdicts if Audit is set.
	Probe Probe
	Audit bool
}

// Client is one connection to a server.
type Client struct {
	// Malformed counts the packets and messages that were dropped unread.
	Malformed int

	options Options
	wished  config.Client // the cvars as set
	vars    config.Client // and as they apply on this server
	probe   Probe
	conn    *transport.Conn
	link    simulatedLink
	now     time.Duration
	err     error

	settings wire.Settings // as last sent
	terms    wire.ServerInfo
	roster   [rules.MaxPlayers]wire.Roster
	clock    viewClock // the server's time runs on from map to map
	progress progress
	loading  *download
	play     *play // nil between maps
	frame    frame.Frame
	recorder *demo.Recorder
}

// New starts to connect. The client's clock reads now.
func New(now time.Duration, o Options) *Client {
	c := &Client{options: o, probe: o.Probe, now: now, link: newSimulatedLink(o.Seed)}
	if c.probe == nil {
		c.probe = NoProbe{}
	}
	if o.Stream == nil {
		o.Stream = transport.NewKCP()
	}
	c.conn = transport.Dial(now, o.Stream, func(packet []byte) { c.link.out.Send(c.now, packet) }, o.Trust)
	c.readVars()
	return c
}

// Receive takes a packet that arrived at this time. The next Frame acts on it.
func (c *Client) Receive(at time.Duration, packet []byte) { c.link.in.Send(at, packet) }

// Frame takes the input since the last frame, and returns what to draw now. The
// frame is valid until the next call.
func (c *Client) Frame(now time.Duration, in frame.Input) *frame.Frame {
	c.now = max(c.now, now)
	c.readVars()
	c.receivePackets()
	c.exchangeMessages()
	c.checkConnection()
	c.checkProgress()

	f := &c.frame
	*f = frame.Frame{
		Time: c.now, Players: f.Players[:0], Projectiles: f.Projectiles[:0], Events: f.Events[:0],
		Items: f.Items[:0], Movers: f.Movers[:0], Outlines: f.Outlines[:0], Lines: f.Lines[:0], Scores: f.Scores[:0],
	}
	if c.err == nil && c.play != nil {
		c.play.frame(in, f)
	}
	if f.Map == nil {
		f.Status, f.Progress = c.status(), c.loading.progress()
	}
	c.conn.Flush(c.now)
	c.link.flush(c.now, c.options.Write)
	return f
}

func (c *Client) readVars() {
	if c.wished != *c.options.Vars {
		c.wished = *c.options.Vars
		c.applyVars()
	}
}

func (c *Client) applyVars() {
	if c.vars = c.wished; !c.terms.Cheats {
		c.vars = c.wished.WithoutCheats()
	}
	c.link.configure(&c.vars, c.terms.FrameTime)
}

func (c *Client) receivePackets() {
	for {
		p, ok := c.link.in.Receive(c.now)
		if !ok {
			return
		}
		datagram, err := c.conn.Receive(p.At, p.Data)
		if err == nil && len(datagram) > 0 && c.play != nil {
			err = c.play.receive(p.At, datagram)
		}
		if err != nil {
			c.Malformed++
		}
	}
}

func (c *Client) checkConnection() {
	limit := time.Duration(c.vars.Timeout) * time.Second
	switch {
	case c.err != nil:
	case c.conn.Err() != nil:
		c.err = fmt.Errorf("%s: %w", c.options.Server, c.conn.Err())
	case c.conn.Silence(c.now) <= limit:
	case !c.conn.Open():
		c.fail(fmt.Errorf("no answer from %s in %v", c.options.Server, limit))
	default:
		c.fail(fmt.Errorf("lost the connection to %s: nothing came for %v", c.options.Server, limit))
	}
}

func (c *Client) fail(err error) {
	c.Close()
	c.err = err
}

func (c *Client) status() string {
	switch {
	case c.err != nil:
		return c.err.Error()
	case c.loading != nil:
		return c.loading.status()
	case c.conn.Open():
		return "Joining " + c.options.Server
	}
	return "Connecting to " + c.options.Server
}

// Close tells the server that the player leaves, past the link simulator.
func (c *Client) Close() {
	if c.err == nil {
		c.link.out.Conditions = perfect()
		c.conn.Close("disconnected")
		c.link.flush(c.now, c.options.Write)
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
func (c *Client) Cheats() bool { return c.terms.Cheats || c.terms == wire.ServerInfo{} }

// Traffic returns the UDP payload received and sent so far, in bytes.
func (c *Client) Traffic() (down, up int) { return c.conn.BytesIn, c.conn.BytesOut }

func (c *Client) printf(colour config.Colour, format string, args ...any) {
	if c.options.Print != nil {
		c.options.Print(colour, fmt.Sprintf(format, args...))
	}
}
