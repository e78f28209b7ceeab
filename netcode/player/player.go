// Package player drives the client on the real clock. It gives the client's state machine its packets
// and the time, and owns what outlasts a connection: passwords, known servers and demos.
//
// Package netcode has the same Player. A program that only joins matches can import this package
// instead, and then links no Prometheus and no HTTP server.
package player

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/demofile"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/trust"
)

// Player is a client that outlives its connections. One goroutine owns it.
type Player struct {
	options Options
	start   time.Time
	pilot   *bot.Brain // made when the autopilot is first used
	atlas   bot.Atlas
	awaited bool // in the last frame, the match waited for the autopilot to be ready
	guard   *trust.Guard

	address string      // of the last server, as typed
	lookup  *lookup     // nil unless Join is waiting for DNS
	conn    *connection // nil unless connected
	// The client and its meter outlast the connection, for Report.
	client *client.Client
	meter  *meter.Meter
	vars   config.Client // as the client reads them

	frame      *frame.Frame // the last
	frameTimes meter.Durations

	recording demofile.Recording
	playback  playback
}

// New returns a player who is not connected, and gives the console the player's commands.
func New(o Options) *Player {
	p := &Player{options: o, start: time.Now(), frame: &frame.Frame{}, guard: trust.NewGuard(o.Vars, o.Console)}
	p.SetAutopilot(o.Autopilot)
	p.register(o.Console)
	return p
}

// SetAutopilot turns the autopilot on or off, and returns whether it was on.
func (p *Player) SetAutopilot(on bool) (was bool) {
	if on && p.pilot == nil {
		p.pilot = bot.New(&p.atlas, bot.Average, p.options.Seed)
	}
	was, p.options.Autopilot = p.options.Autopilot, on
	return was
}

// Frame takes the input since the last frame, and returns what to draw now.
func (p *Player) Frame(in frame.Input) *frame.Frame {
	p.finishLookup()
	if p.playback.Player != nil {
		return p.playback.frame(time.Since(p.start), in, p.options.Console)
	}
	if p.conn == nil {
		p.frame = &frame.Frame{Time: time.Since(p.start), Status: "Not connected"}
		if p.lookup != nil {
			p.frame.Status = "Looking up " + p.lookup.server.Address
		}
		return p.frame
	}
	p.refreshVars()
	for range len(p.conn.packets) {
		packet := <-p.conn.packets
		p.client.Receive(packet.At, packet.Data)
	}
	if p.options.Autopilot {
		p.atlas.Dir, p.atlas.RealTime = p.options.Console.Dir(), true
		in = p.pilot.Think(p.frame)
		p.getReady()
	}
	now := time.Since(p.start)
	if p.frame.Map != nil {
		p.frameTimes.Add(now - p.frame.Time)
	}
	if p.meter != nil {
		p.frame = p.meter.Frame(p.client, now, in)
	} else {
		p.frame = p.client.Frame(now, in)
	}
	if tunnel, ok := p.conn.Conn.(packetio.Tunnel); ok {
		p.frame.Link.OnTCP = tunnel.OnTCP()
		if tunnel.Opening() {
			p.client.RestartTimeout()
		}
	}
	return p.frame
}

// getReady has the autopilot say once in each warm-up that it is ready.
func (p *Player) getReady() {
	awaited := p.frame.Agenda.IsUnready(p.client.ID())
	if awaited && !p.awaited {
		_ = p.client.Ready(true) // a server that awaits the player takes it
	}
	p.awaited = awaited
}

func (p *Player) refreshVars() { p.vars = p.guard.Vars(p.lookup == nil && p.Err() == nil) }

// Err returns why the present connection has ended, unless the player ended it.
func (p *Player) Err() error {
	if p.conn == nil {
		return nil
	}
	return p.client.Err()
}

// Cheats tells whether cheat cvars may be set.
func (p *Player) Cheats() bool { return p.conn == nil || p.client.Cheats() }

// Allows returns why the server forbids a cheat cvar, or nil if it may be set.
func (p *Player) Allows(cvar config.Cvar) error {
	if !cvar.Cheat || p.Cheats() {
		return nil
	}
	if !cvar.Debug {
		return fmt.Errorf("%s needs sv_cheats 1 on the server", cvar.Name)
	}
	if _, info := p.client.Server(); !info.Debug {
		return fmt.Errorf("%s needs sv_cheats 1 on the server, or sv_allowDebug 1", cvar.Name)
	}
	return nil
}

// ID returns the player's slot, or Nobody.
func (p *Player) ID() rules.PlayerID {
	if p.conn == nil {
		return rules.Nobody
	}
	return p.client.ID()
}

// Report is what a run measured. docs/lab.md defines its fields.
type Report = meter.Report

// Report returns what was measured on the last connection.
func (p *Player) Report() Report {
	if p.meter == nil {
		return Report{}
	}
	totals := p.meter.Totals()
	r := meter.Sum(totals.Server, totals)
	r.MalformedPackets = p.client.Malformed
	if p.options.Windowed {
		r.AddWindow(&p.frameTimes)
	}
	return r
}

// Close leaves the server, or the demo that is playing.
func (p *Player) Close() {
	if err := p.StopRecording(); err != nil {
		p.options.Console.Print(config.Red, err.Error())
	}
	p.abandonLookup()
	p.atlas.Stop()
	p.playback.stop()
	if p.conn != nil {
		p.client.Close()
		_ = p.conn.Close() // nothing is waiting to be sent
		p.conn = nil
	}
}
