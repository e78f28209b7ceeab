package netcode

import (
	"context"
	"net"
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/store"
	"hindsight/netcode/internal/trust"
)

// PlayerOptions are what a Player is made from.
type PlayerOptions struct {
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
}

// Player is a client on a real socket. It outlives its connections. One goroutine owns it.
type Player struct {
	options PlayerOptions
	start   time.Time
	pilot   *bot.Brain

	address string
	vars    config.Client // as the client reads them
	check   keyCheck
	socket  *socket
	client  *client.Client // nil before the first connection
	frame   *frame.Frame

	lookup *lookup // nil unless Join is waiting for DNS
	dns    resolver

	passwords, adminPasswords *trust.Passwords

	recording recordingFile
	playback  *demo.Player

	meter  *meter.Meter
	frames meter.Durations
}

// NewPlayer returns a player who is not connected, and gives the console his commands.
func NewPlayer(o PlayerOptions) *Player {
	p := &Player{options: o, start: time.Now(), frame: &frame.Frame{}, dns: net.DefaultResolver, passwords: trust.NewPasswords(), adminPasswords: trust.NewPasswords()}
	if o.Autopilot {
		p.pilot = bot.New(new(bot.Atlas), bot.Average, o.Seed)
	}
	p.register(o.Console)
	return p
}

// Connect leaves the present server, if any, and starts to join another. It waits
// for DNS, which Join does not. The passwords in the cvars move to this server:
// the cvars are emptied, and no other server is sent what they held.
func (p *Player) Connect(address string) error {
	server, err := canonicalAddress(address)
	if err != nil {
		return err
	}
	p.givePasswords(server)
	found, err := findAddress(context.Background(), p.dns, address)
	if err != nil {
		return err
	}
	return p.connectTo(address, found, nil)
}

// ConnectOwn is Connect for a server in this process. It gives the server's present
// password, and expects the server's own key, whatever the known servers' file says.
func (p *Player) ConnectOwn(host *Host) error {
	address := host.LocalAddr()
	server, err := canonicalAddress(address.String())
	if err != nil {
		return err
	}
	p.givePasswords(server)
	return p.connectTo(address.String(), net.UDPAddrFromAddrPort(address), host)
}

// connectTo dials. Own is nil unless the server is the player's own.
func (p *Player) connectTo(address string, found *net.UDPAddr, own *Host) error {
	s, err := dial(found.String(), p.start)
	if err != nil {
		return err
	}
	p.Close()
	server, _ := canonicalAddress(address) // it was found, so it is an address
	p.check, p.vars.Password = keyCheck{server: server}, p.passwords.For(server)
	if own != nil {
		p.check.ownFingerprint, p.vars.Password = own.Fingerprint(), own.Vars().Password
	}
	p.refreshVars()
	now := time.Since(p.start)
	o := client.Options{
		Vars: &p.vars, Server: address, Write: s.write, Print: p.options.Console.Print,
		Known: p.options.Known, Seed: p.options.Seed, Audit: p.options.Measure,
		Cache: store.Dir(p.options.Console.Dir()).Maps(), Trust: p.checkKey,
	}
	if p.options.Measure {
		p.meter = meter.New(now, nil)
		o.Probe = p.meter
	}
	p.address, p.socket, p.client = address, s, client.New(now, o)
	return nil
}

// Frame takes the input since the last frame, and returns what to draw now.
func (p *Player) Frame(in frame.Input) *frame.Frame {
	p.finishLookup()
	if p.playback != nil {
		return p.playback.Frame(time.Since(p.start), in)
	}
	if p.socket == nil {
		p.frame = &frame.Frame{Time: time.Since(p.start), Status: "Not connected"}
		if p.lookup != nil {
			p.frame.Status = "Looking up " + p.lookup.address
		}
		return p.frame
	}
	p.refreshVars()
	for range len(p.socket.packets) {
		packet := <-p.socket.packets
		p.client.Receive(packet.At, packet.Data)
	}
	if p.pilot != nil {
		in = p.pilot.Think(p.frame)
	}
	now := time.Since(p.start)
	if p.frame.Map != nil {
		p.frames.Add(now - p.frame.Time)
	}
	if p.meter != nil {
		p.frame = p.meter.Frame(p.client, now, in)
	} else {
		p.frame = p.client.Frame(now, in)
	}
	return p.frame
}

// Err returns why the present connection has ended, unless the player ended it.
func (p *Player) Err() error {
	if p.socket == nil {
		return nil
	}
	return p.client.Err()
}

// Cheats tells whether cheat cvars may be set.
func (p *Player) Cheats() bool { return p.socket == nil || p.client.Cheats() }

// Report returns what was measured on the last connection.
func (p *Player) Report() Report {
	if p.meter == nil {
		return Report{}
	}
	totals := p.meter.Totals()
	r := meter.Sum(totals.Server, totals)
	r.MalformedPackets = p.client.Malformed
	if p.options.Windowed {
		r.AddWindow(&p.frames)
	}
	return r
}

// Close leaves the server, or the recording that is playing.
func (p *Player) Close() {
	if err := p.StopRecording(); err != nil {
		p.options.Console.Print(config.Red, err.Error())
	}
	p.abandonLookup()
	p.playback = nil
	if p.socket != nil {
		p.client.Close()
		_ = p.socket.conn.Close() // nothing is waiting to be sent
		p.socket = nil
	}
}

// ID returns the player's slot, or Nobody.
func (p *Player) ID() rules.PlayerID {
	if p.socket == nil {
		return rules.Nobody
	}
	return p.client.ID()
}
