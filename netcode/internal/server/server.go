// Package server is the authoritative server as a state machine: packets and the
// time go in, and packets come out. It owns no goroutine, socket or clock.
//
// Each technique is a package of its own, and none of them knows this one:
//
//   - cmdqueue puts a client's user commands in order.
//   - lagcomp is lag compensation.
//   - zeroping checks a client's prediction, and corrects it.
//   - guard keeps an altered client's shots honest.
//   - skipcorrection smooths a player's path for the others.
//   - replication sends snapshots and reliable events.
//   - fog withholds what a client can neither see nor hear.
//   - equalizer delays the better links, to even the pings.
//   - lobby has connections, slots, chat, votes and maps, and bots has the bots.
//
// This package joins them. Start at remote.runCommand, which is the path of one
// command, and at Server.frame, which is one frame. Demos, killcams, shot audits
// and the lab's meters only watch, through [Observer].
package server

import (
	"log/slog"
	"net/netip"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/server/bots"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Options are what a server is made from.
type Options struct {
	// Vars is read as the server runs, so a change takes effect at once.
	Vars *config.Server
	Map  *maps.Map
	Seed uint64
	Key  transport.Key
	// Log may be nil.
	Log *slog.Logger
	// Write sends a packet, and must not keep it.
	Write func(to netip.AddrPort, packet []byte)
	// NewStream makes a client's reliable stream. Nil means KCP.
	NewStream func(from netip.AddrPort) transport.Stream
	// Print takes the lines of the server's console. It may be nil.
	Print func(line string)
	// Warn takes those of them that say that something is wrong. Nil means Print.
	Warn func(line string)
	// Background starts slow work, such as the loading of a map, on another goroutine. With nil
	// the work is done at once, which keeps a server in virtual time deterministic.
	Background func(work func())
	// Finished, if set, is told of each match that ends. It must not block.
	Finished func(lobby.Summary)
	// Observer, if set, watches the server's decisions.
	Observer Observer
}

func (o Options) withDefaults() Options {
	if o.Print == nil {
		o.Print = func(string) {}
	}
	if o.Warn == nil {
		o.Warn = o.Print
	}
	if o.Background == nil {
		o.Background = func(work func()) { work() }
	}
	if o.Finished == nil {
		o.Finished = func(lobby.Summary) {}
	}
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	if o.NewStream == nil {
		o.NewStream = func(netip.AddrPort) transport.Stream { return transport.NewKCP() }
	}
	return o
}

// Server runs matches for its clients.
type Server struct {
	Lobby *lobby.Lobby
	Bots  *bots.Bots

	clock     lobby.Clock
	sim       *simulation
	recording *recording
	pings     pingEqualizer
	refusals  refusalLog
}

const (
	shortestFrame = 8
	// lastSnapshot is where the numbers start again, after a year or more, with a change of map.
	lastSnapshot = 1<<32 - 1<<16
	// idleTick is how often a server with nobody on it wakes.
	idleTick = time.Second
	// maxCatchUp is how late a frame may be before the ones missed are left out.
	maxCatchUp rules.Millis = 100
)

// New returns a server whose clock reads now.
func New(now time.Duration, o Options) *Server {
	o = o.withDefaults()
	s := &Server{clock: lobby.Clock{Now: now, NextFrame: timing.Millis(now)}}
	s.sim = newSimulation(o.Vars, &s.clock, o.Seed)
	s.Lobby = lobby.New(lobby.Options{
		Vars: o.Vars, Clock: &s.clock, Game: s.sim, Key: o.Key, Write: o.Write, NewStream: o.NewStream,
		Log: o.Log, Print: o.Print, Warn: o.Warn, Background: o.Background, Finished: o.Finished,
	})
	s.Bots = bots.New(o.Vars, s.Lobby, o.Seed, o.Warn)
	s.pings.sim, s.refusals.log = s.sim, o.Log
	s.sim.fog = newFogOfWar(s.sim, o.Background)
	s.recording = &recording{sim: s.sim}
	s.sim.killcam = &killcam{sim: s.sim}
	watchers := observers{s.recording, &auditor{sim: s.sim}, &hitReporter{sim: s.sim}, s.sim.killcam}
	if o.Observer != nil {
		watchers = append(watchers, o.Observer)
	}
	s.sim.lobby, s.sim.observer = s.Lobby, watchers
	// Snapshots are numbered as if the server had run since its clock's zero, so that tests can start it late.
	s.sim.snapshot.ID = game.SnapshotID(min(timing.Millis(now)/shortestFrame, lastSnapshot))
	s.Lobby.Maps.Change(o.Map)
	return s
}

// Receive takes a packet. Commands in it are run at once rather than at the
// next frame, so that of two shots the earlier to arrive counts first.
// It tells whether the packet came from the address of a connection.
func (s *Server) Receive(now time.Duration, from netip.AddrPort, packet []byte) (connected bool) {
	s.clock.Now = max(s.clock.Now, now)
	return s.Lobby.Connections.Receive(from, packet, s.sim.receive)
}

// Tick runs the frames that are due, sends the delayed packets that are, and returns when to call it again.
func (s *Server) Tick(now time.Duration) time.Duration {
	clock := &s.clock
	clock.Now = max(clock.Now, now)
	s.Lobby.Connections.Sweep()
	if s.Idle() && s.sim.compensator.History.Newest() != nil {
		s.Lobby.Maps.Tend()
		return clock.Now + idleTick
	}
	if ms := timing.Millis(clock.Now); ms-clock.NextFrame > maxCatchUp {
		clock.NextFrame = ms
	}
	for timing.Duration(clock.NextFrame) <= clock.Now {
		s.frame(clock.NextFrame)
		clock.NextFrame += s.sim.frameTime()
	}
	return s.pings.release(s.NextFrame())
}

// NextFrame returns when the next frame is due. A Tick before then only sends the packets that g_equalizePing has delayed.
func (s *Server) NextFrame() time.Duration { return timing.Duration(s.clock.NextFrame) }

func (s *Server) frame(at rules.Millis) {
	sim := s.sim
	s.Lobby.Maps.Tend()
	if sim.snapshot.ID >= lastSnapshot {
		sim.snapshot.ID, sim.compensator.History = 0, history.History{}
		s.Lobby.Maps.Change(s.Map())
	}
	s.Lobby.Serve(sim.serve) // messages, and the commands that were waiting for their time
	s.Bots.Tend()
	s.Bots.Play(at, maxCatchUp+sim.frameTime(), sim.botScene(), sim.runBotCommand)
	sim.takeSnapshot(at)
	sim.advance() // projectiles, items, movers and the match's clock
	s.Bots.Hear(sim.match.Events)
	sim.fog.look()
	sim.broadcastEvents()
	sim.broadcastScores()
	s.pings.update()
	s.refusals.update(s.clock.Now, &sim.players)
	sim.send()
}

// Idle tells whether nobody, not even a bot, is on the server. Then it runs no frames.
func (s *Server) Idle() bool {
	return len(s.Lobby.Connections.All()) == 0 && len(s.sim.match.Seats) == 0 && s.sim.vars.BotFill == 0
}

// Match returns the match that is being played.
func (s *Server) Match() *game.Match { return s.sim.match }

// Map returns the map that is being played.
func (s *Server) Map() *maps.Map { return s.sim.match.Map }

// Seat returns a player's true state, or nil if that player is not in the match.
func (s *Server) Seat(id rules.PlayerID) *game.Seat { return s.sim.match.Seat(id) }

// Record starts to record a demo of all that happens, or stops if r is nil.
func (s *Server) Record(r *demo.Recorder) { s.recording.start(r) }

// Players returns the scoreboard's rows, in order of ID.
func (s *Server) Players() []frame.Score {
	var rows []frame.Score
	for slot := range s.Lobby.Slots.All() {
		row := s.sim.players[slot.ID].score
		row.Name, row.Bot = slot.Name, slot.Kind != lobby.Person
		rows = append(rows, row)
	}
	return rows
}

// Stats returns what the server has counted for the match, and for a player
// or, given Nobody, for all the clients that it has ever had.
func (s *Server) Stats(id rules.PlayerID) wire.Stats { return s.sim.stats(id) }
