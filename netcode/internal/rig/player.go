package rig

import (
	"math/rand/v2"
	"net/netip"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/netsim"
	"hindsight/netcode/internal/wire"
)

// Pilot answers the frame on screen with the input for the next.
type Pilot func(*frame.Frame) frame.Input

// Player is a client and its link. The exported fields may change between runs.
type Player struct {
	Client   *client.Client
	Meter    *meter.Meter
	Up, Down *netsim.Link
	Frame    *frame.Frame // the last one drawn
	Printed  []string

	Addr  netip.AddrPort
	Vars  config.Client
	FPS   int
	Pilot Pilot
	// To test cheating, Tamper alters the client's datagrams, Forge alters the result of each predicted step, and Gain makes the
	// client's clock fast by this share.
	Forge  func(*game.Player)
	Tamper func(*wire.ClientDatagram)
	Gain   float64
	// OnSnapshot, if set, sees each snapshot that the client gets.
	OnSnapshot func(*game.Snapshot)

	clientStream, serverStream stream
	nextFrame                  time.Duration
}

// Link is a link that is the same in both directions, but for its rates.
type Link struct {
	Ping, Jitter, Burst time.Duration
	LossPercent         float64
	// KbitUp and KbitDown, if set, are the rates of a bottleneck, and Queue is the longest wait at it.
	KbitUp, KbitDown int
	Queue            time.Duration
	// MTU, if set, is the largest packet that passes, with its IP and UDP headers.
	MTU int
}

// SetLink changes the player's link.
func (p *Player) SetLink(l Link) {
	c := netsim.Conditions{Delay: l.Ping / 2, Jitter: l.Jitter, Loss: l.LossPercent / 100, Burst: l.Burst, Queue: l.Queue, MTU: l.MTU}
	p.Up.Conditions, p.Down.Conditions = c, c
	p.Up.Kbit, p.Down.Kbit = l.KbitUp, l.KbitDown
}

// Suspend stops the client until a time. Its packets wait for it, as they would in its socket.
func (p *Player) Suspend(until time.Duration) {
	p.nextFrame = max(p.nextFrame, until)
	p.Down.Hold(until)
}

// Join starts a client. A nil pilot stands still.
func (r *Rig) Join(vars config.Client, link Link, fps int, pilot Pilot) *Player {
	n := r.joined
	r.joined++
	random := rand.New(rand.NewPCG(r.seed, uint64(n)))
	p := &Player{
		Vars: vars, FPS: fps, Pilot: pilot, Frame: &frame.Frame{}, Meter: meter.New(r.Now, &r.truth),
		Up: netsim.NewLink(random.Uint64()), Down: netsim.NewLink(random.Uint64()),
		Addr:      netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 1, byte(n >> 8), byte(n)}), 1024),
		nextFrame: r.Now + time.Duration(random.Int64N(int64(time.Second)/int64(fps))),
	}
	p.SetLink(link)
	p.Meter.Trace, p.Meter.Client = r.Trace, n
	p.clientStream = stream{rig: r, link: p.Up, peer: &p.serverStream}
	p.serverStream = stream{rig: r, link: p.Down, peer: &p.clientStream}
	p.Client = client.New(r.Now, client.Options{
		Vars: &p.Vars, Server: "the lab's server", Stream: r.stream(&p.clientStream), Known: r.Known, Cache: r.Cache, Seed: random.Uint64(),
		Probe: probe{Meter: p.Meter, player: p},
		Print: func(_ config.Colour, line string) { p.Printed = append(p.Printed, line) },
		Write: func(packet []byte) {
			r.largest = max(r.largest, len(packet))
			p.Up.Send(r.Now, packet)
		},
	})
	r.Players = append(r.Players, p)
	return p
}

// ID returns the player's slot, or Nobody.
func (p *Player) ID() rules.PlayerID { return p.Meter.Player() }

func (p *Player) clock(now time.Duration) time.Duration {
	return now + time.Duration(p.Gain*float64(now))
}

func (p *Player) draw(now time.Duration) {
	for packet, ok := p.Down.Receive(now); ok; packet, ok = p.Down.Receive(now) {
		p.Client.Receive(p.clock(packet.At), packet.Data)
	}
	var in frame.Input
	if p.Pilot != nil && p.Frame.Map != nil {
		in = p.Pilot(p.Frame)
	}
	p.Frame = p.Meter.Frame(p.Client, p.clock(now), in)
	fps := p.FPS
	if p.Vars.MaxFPS > 0 {
		fps = min(fps, p.Vars.MaxFPS)
	}
	p.nextFrame = now + time.Second/time.Duration(fps)
}

type probe struct {
	*meter.Meter
	player *Player
}

func (p probe) Predicted(c *game.Command, result *game.Player, out *game.Outcome) {
	if p.player.Forge != nil {
		p.player.Forge(result)
	}
	p.Meter.Predicted(c, result, out)
}

func (p probe) Sending(up *wire.ClientDatagram) {
	if p.player.Tamper != nil {
		p.player.Tamper(up)
	}
}

func (p probe) ReceivedSnapshot(at time.Duration, s *game.Snapshot) {
	if p.player.OnSnapshot != nil {
		p.player.OnSnapshot(s)
	}
	p.Meter.ReceivedSnapshot(at, s)
}
