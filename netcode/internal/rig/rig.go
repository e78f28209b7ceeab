// Package rig joins a real server and real clients by simulated links, in
// virtual time. The lab and the netcode's tests run on it.
package rig

import (
	"io"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
	"hindsight/netcode/internal/witness"
)

// Rig is a server and its clients.
type Rig struct {
	Now     time.Duration
	Vars    config.Server
	Server  *server.Server
	Players []*Player
	// Trace, if set before players join, gets their frames and shots.
	Trace *meter.Trace
	// OnRan and OnEvent, if set, see the server's steps and events.
	OnRan   func(id rules.PlayerID, c *game.Command, p *game.Player)
	OnEvent func(e *rules.Event)
	// Rewrite, if set, alters each reliable message, to stand in for other versions.
	Rewrite func(*wire.Message)
	// Known is the map that new clients have at hand, and Cache where they keep fetched ones.
	Known *maps.Map
	Cache client.MapCache
	// KCP gives new clients the real reliable stream. That reads the process's clock, so
	// virtual time then sleeps as it passes, and belongs inside testing/synctest.
	KCP bool
	// Log, if set, gets the server's log as lines of JSON.
	Log io.Writer

	key       transport.Key
	joined    int
	largest   int // packet so far, in bytes
	seed      uint64
	truth     meter.Truth
	witness   witness.Witness
	nextFrame time.Duration
	frames    meter.Durations
	busy      time.Duration // real time spent in the server since its last frame
	spent     time.Duration // and in all the frames before
}

// New starts a server.
func New(m *maps.Map, vars config.Server, seed uint64) *Rig { return NewAt(0, m, vars, seed) }

// NewAt starts a server whose clock has run for a while already.
func NewAt(now time.Duration, m *maps.Map, vars config.Server, seed uint64) *Rig {
	r := &Rig{Now: now, nextFrame: now, Vars: vars, Known: m, seed: seed, key: transport.NewKey()}
	r.Server = server.New(now, server.Options{
		Vars: &r.Vars, Map: m, Seed: seed, Observer: observer{Rig: r}, Key: r.key, Log: slog.New(slog.NewJSONHandler(serverLog{r}, nil)),
		Write: func(to netip.AddrPort, packet []byte) {
			r.largest = max(r.largest, len(packet))
			if p := r.at(to); p != nil {
				p.Down.Send(r.Now, packet)
			}
		},
		NewStream: func(from netip.AddrPort) transport.Stream { return r.stream(&r.at(from).serverStream) },
	})
	return r
}

type serverLog struct{ rig *Rig }

func (l serverLog) Write(line []byte) (int, error) {
	if l.rig.Log == nil {
		return len(line), nil
	}
	return l.rig.Log.Write(line)
}

func (r *Rig) at(addr netip.AddrPort) *Player {
	for _, p := range r.Players {
		if p.Addr == addr {
			return p
		}
	}
	return nil
}

func (r *Rig) stream(queue *stream) transport.Stream {
	if r.KCP {
		return transport.NewKCP()
	}
	return queue
}

// Drop removes a player and the packets on that player's links. The server is not told.
func (r *Rig) Drop(p *Player) {
	r.Players = slices.DeleteFunc(r.Players, func(other *Player) bool { return other == p })
}

// SuspendServer stops the server until a time. Its packets wait for it, as they would in its socket.
func (r *Rig) SuspendServer(until time.Duration) {
	r.nextFrame = max(r.nextFrame, until)
	for _, p := range r.Players {
		p.Up.Hold(until)
	}
}

// Run moves virtual time on.
func (r *Rig) Run(d time.Duration) {
	for end := r.Now + d; r.step(end); {
	}
}

// RunUntil runs until done returns true, and tells whether that was within the limit. It calls done after each frame or packet.
func (r *Rig) RunUntil(limit time.Duration, done func() bool) bool {
	for end := r.Now + limit; !done(); {
		if !r.step(end) {
			return false
		}
	}
	return true
}

// step does the next thing that is due by end, or else moves the clock there.
func (r *Rig) step(end time.Duration) bool {
	next, sender, drawer := r.nextFrame, (*Player)(nil), (*Player)(nil)
	for _, p := range r.Players {
		if at, ok := p.Up.Next(); ok && at < next {
			next, sender, drawer = at, p, nil
		}
		if p.nextFrame < next {
			next, sender, drawer = p.nextFrame, nil, p
		}
	}
	if r.KCP {
		time.Sleep(min(next, end) - r.Now)
	}
	r.Now = min(next, end)
	if next > end {
		return false
	}
	if drawer != nil {
		drawer.draw(r.Now)
		return true
	}
	began := time.Now()
	if sender != nil {
		packet, _ := sender.Up.Receive(r.Now)
		idle := r.Server.Idle()
		r.Server.Receive(r.Now, sender.Addr, packet.Data)
		if idle && !r.Server.Idle() {
			r.nextFrame = r.Now
		}
		r.busy += time.Since(began)
		return true
	}
	// The server also wakes between frames, to release the packets that g_equalizePing holds.
	isFrame := r.Now >= r.Server.NextFrame()
	r.nextFrame = r.Server.Tick(r.Now)
	r.busy += time.Since(began)
	if isFrame {
		r.frames.Add(r.busy)
		r.spent, r.busy = r.spent+r.busy, 0
	}
	return true
}

// ServerTime returns the real time that the server has taken so far.
func (r *Rig) ServerTime() time.Duration { return r.spent + r.busy }

// Playing tells whether every player is in the match.
func (r *Rig) Playing() bool {
	for _, p := range r.Players {
		if p.Frame.Map == nil {
			return false
		}
	}
	return true
}

// Report sums some players' measurements, or everyone's.
func (r *Rig) Report(players ...*Player) meter.Report {
	if len(players) == 0 {
		players = r.Players
	}
	var totals []meter.Totals
	malformed := r.Server.Lobby.Connections.Malformed
	for _, p := range players {
		t := p.Meter.Totals()
		if p.ID() != rules.Nobody {
			t.Server = r.Server.Stats(p.ID())
		}
		if seat := r.Server.Seat(p.ID()); seat != nil {
			t.Score = r.Server.Match().Score(seat)
		}
		t.Score.Ping = timing.Millis(p.Up.Delay + p.Down.Delay)
		totals, malformed = append(totals, t), malformed+p.Client.Malformed
	}
	report := meter.Sum(r.Server.Stats(rules.Nobody), totals...)
	report.MalformedPackets, report.LargestPacket = malformed, r.largest
	report.AddServer(&r.frames, r.Now)
	return report
}

// observer hands the server's decisions to the meters.
type observer struct {
	server.NoObserver
	*Rig
}

// excuse takes the time since began off the server's CPU time: it was spent on the meters, which a real server lacks.
func (o observer) excuse(began time.Time) { o.busy -= time.Since(began) }

func (r *Rig) meterOf(id rules.PlayerID) *meter.Meter {
	for _, p := range r.Players {
		if p.ID() == id && p.Client.Err() == nil {
			return p.Meter
		}
	}
	return nil
}

func (o observer) Landing(*game.Seat) {
	defer o.excuse(time.Now())
	o.witness.Before(o.Server.Match(), true)
}

func (o observer) Landed(shot witness.Shot) {
	defer o.excuse(time.Now())
	if m := o.meterOf(shot.Shooter.ID); m != nil {
		m.Witnessed(new(o.witness.After(shot)))
	}
}

func (o observer) Ran(seat *game.Seat, c *game.Command, out *game.Outcome) {
	defer o.excuse(time.Now())
	o.truth.Ran(seat.ID, &seat.Player, out)
	if m := o.meterOf(seat.ID); m != nil {
		m.Ran(c.ID, &seat.Player)
		if out.Fired && out.Shot.Weapon.Hitscan() {
			m.Judged(new(wire.VerdictOf(c, out)))
		}
	}
	if o.OnRan != nil {
		o.OnRan(seat.ID, c, &seat.Player)
	}
}

func (o observer) Published(id rules.PlayerID, at rules.Millis, clock time.Duration) {
	defer o.excuse(time.Now())
	o.truth.Published(id, at, clock)
}

func (o observer) Happened(e *rules.Event) {
	defer o.excuse(time.Now())
	o.Trace.Happened(o.Now, e)
	for _, p := range o.Players {
		if p.Client.Err() == nil && o.Server.Seat(p.ID()) != nil {
			p.Meter.Happened(e)
		}
	}
	if o.OnEvent != nil {
		o.OnEvent(e)
	}
}

func (o observer) SnapshotTaken(s *game.Snapshot) {
	defer o.excuse(time.Now())
	o.truth.SnapshotTaken(s)
}

func (o observer) Fogged(to rules.PlayerID, happened, told *rules.Event) {
	defer o.excuse(time.Now())
	if m := o.meterOf(to); m != nil {
		m.Fogged(happened, told)
	}
}
