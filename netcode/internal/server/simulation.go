package server

import (
	"iter"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server/lagcomp"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/server/replication"
	"hindsight/netcode/internal/server/skipcorrection"
	"hindsight/netcode/internal/server/zeroping"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// simulation runs the match for the players that the lobby has let in, and takes its snapshots.
type simulation struct {
	vars     *config.Server
	clock    *lobby.Clock
	seed     uint64
	lobby    *lobby.Lobby
	observer Observer
	killcam  *killcam // one of the observers
	fog      fogOfWar

	match       *game.Match
	level       wire.Level
	players     [rules.MaxPlayers]*player
	compensator *lagcomp.Compensator
	botView     lagcomp.BotView
	snapshot    game.Snapshot // the newest

	stateHash uint64     // of every command's result, for reports
	departed  wire.Stats // of the clients that have left, and the maps that have ended

	// These are reused from one call to the next.
	datagram    wire.ClientDatagram
	outgoing    replication.Frame
	checksummer wire.Checksummer
}

func newSimulation(vars *config.Server, clock *lobby.Clock, seed uint64) *simulation {
	s := &simulation{vars: vars, clock: clock, seed: seed, compensator: lagcomp.New(vars)}
	s.outgoing = replication.Frame{Snapshot: &s.snapshot, History: &s.compensator.History, Packer: new(wire.Packer)}
	return s
}

func (s *simulation) frameTime() rules.Millis { return timing.FrameTime(s.vars.FPS) }

func (s *simulation) allowsDebug() bool { return s.vars.Cheats || s.vars.AllowDebug }

// remotes yields the clients that are in the match.
func (s *simulation) remotes() iter.Seq[*remote] {
	return func(yield func(*remote) bool) {
		for _, seat := range s.match.Seats {
			if r := s.players[seat.ID].remote; r != nil && !yield(r) {
				return
			}
		}
	}
}

// StartMap implements lobby.Game.
func (s *simulation) StartMap(m *maps.Map, level wire.Level) *game.Match {
	if s.match != nil {
		s.departed.Happened.Add(s.match.Happened)
	}
	s.match, s.level = game.NewMatch(m, s.vars, s.seed+uint64(level), timing.Millis(s.clock.Now)), level
	s.compensator.StartMap(m)
	s.botView = s.compensator.NewBotView()
	s.match.Timeline, s.match.Hold = s.compensator.Timeline, s.holdBlow
	s.fog.prepare()
	s.observer.MapStarted(m)
	return s.match
}

// Entered implements lobby.Game.
func (s *simulation) Entered(slot *lobby.Slot) {
	if s.players[slot.ID] == nil {
		s.players[slot.ID] = &player{Slot: slot}
	}
	s.players[slot.ID].startMap()
}

// Left implements lobby.Game.
func (s *simulation) Left(slot *lobby.Slot) {
	if slot.Kind == lobby.Person {
		s.departed.Add(s.players[slot.ID].stats)
	}
	s.players[slot.ID] = nil
}

// Named implements lobby.Game.
func (s *simulation) Named(who wire.Roster) { s.observer.Named(who) }

// receive takes a datagram from a slot's client.
func (s *simulation) receive(slot *lobby.Slot, datagram []byte) error {
	p, d := s.players[slot.ID], &s.datagram
	guess := wire.Guess{Snapshot: s.snapshot.ID, Time: s.snapshot.Time}
	if p.remote != nil {
		guess.Command = p.remote.commands.Executed()
	}
	if err := d.Parse(datagram, guess); err != nil {
		return err
	}
	if d.Snapshot > s.snapshot.ID {
		return wire.ErrMalformed
	}
	if p.remote == nil {
		p.remote = newRemote(s, p)
	}
	p.remote.receive(d)
	return nil
}

// serve does a frame's work for a client that has a seat.
func (s *simulation) serve(slot *lobby.Slot) { s.players[slot.ID].remote.serve() }

// botScene returns the world as the bots see it in this frame.
func (s *simulation) botScene() *game.Scene { return s.botView.Look(s.clock.Now) }

// runBotCommand runs a bot's command in that scene.
func (s *simulation) runBotCommand(id rules.PlayerID, c *game.Command) {
	s.execute(s.players[id], c, s.botView.Scene(), s.botView.Past(), s.clock.Now)
}

// pingOf returns a client's ping on the network alone, or the one that bot_ping gives a bot.
func (s *simulation) pingOf(p *player) rules.Millis {
	if p.Conn == nil {
		return rules.Millis(s.vars.BotPing)
	}
	return p.roundTrip()
}

// execute runs one command of a client or a bot in the scene that its sender saw, and its shot in the scene that past gives.
func (s *simulation) execute(p *player, c *game.Command, scene *game.Scene, past game.Past, arrived time.Duration) zeroping.Result {
	state := &p.Seat.Player
	lastWarp, firstEvent := state.Warp, len(s.match.Events)

	s.observer.Running(p.Seat)
	s.observer.Landing(p.Seat)
	out := s.match.Execute(p.Seat, c, scene, past)
	s.observer.Ran(p.Seat, c, out)
	if out.Fired && out.Shot.Weapon.Hitscan() {
		s.settleRays(p, c, out)
	}
	s.reportDeaths(firstEvent)
	p.track.Record(c, out.Aim, state, scene, arrived)
	if p.remote != nil {
		p.remote.checkShot(c, out)
	}

	checksum := s.checksummer.Sum(state)
	s.stateHash = wire.Fold(s.stateHash, p.ID, checksum)
	forced := state.Warp != lastWarp && (!c.Acks || c.Warp != state.Warp)
	return zeroping.Result{Checksum: checksum, Events: s.match.Events[firstEvent:], WarpForced: forced}
}

// takeSnapshot rounds the match to a snapshot once, for all clients and for history.
func (s *simulation) takeSnapshot(at rules.Millis) {
	id := s.snapshot.ID + 1
	s.snapshot = s.snapshot.Emptied()
	s.snapshot.ID, s.snapshot.Time = id, at
	s.match.Describe(&s.snapshot)
	f := skipcorrection.Frame{
		Now: s.clock.Now, Length: s.frameTime(), Snapshot: &s.snapshot, World: &s.compensator.Present, Smooth: s.vars.SmoothClients,
	}
	for _, seat := range s.match.Seats {
		for len(s.snapshot.Bodies) < int(seat.ID) {
			s.snapshot.Bodies = append(s.snapshot.Bodies, game.Body{})
		}
		p := s.players[seat.ID]
		s.snapshot.Bodies = append(s.snapshot.Bodies, p.track.Publish(&f, seat, p.pace()))
		if p.track.Started() {
			s.observer.Published(p.ID, at, p.track.Shown().Clock)
		}
	}
	s.compensator.Record(&s.snapshot)
	s.observer.SnapshotTaken(&s.snapshot)
}

// advance moves all that no command moves to the time of the newest snapshot.
func (s *simulation) advance() {
	firstEvent := len(s.match.Events)
	s.match.Advance(&s.compensator.Present)
	s.reportDeaths(firstEvent)
}

func (s *simulation) reportDeaths(firstEvent int) {
	for i := firstEvent; i < len(s.match.Events); i++ {
		if e := &s.match.Events[i]; e.Kind == rules.EventDeath {
			s.observer.Died(e)
		}
	}
}

// send sends each client its part of the frame.
func (s *simulation) send() {
	f := &s.outgoing
	f.Now, f.Length, f.Level = s.clock.Now, s.frameTime(), s.level
	for _, c := range s.lobby.Connections.All() {
		if c.Playing() {
			s.players[c.Slot.ID].remote.send(f)
		}
		c.Flush(f.Now)
	}
}

func (s *simulation) stats(id rules.PlayerID) wire.Stats {
	var sum wire.Stats
	if id == rules.Nobody {
		sum = s.departed
	}
	for _, p := range &s.players {
		if p != nil && p.Kind == lobby.Person && (p.ID == id || id == rules.Nobody) {
			sum.Add(p.stats)
		}
	}
	sum.StateHash, sum.Happened = s.stateHash, s.match.Happened
	sum.Happened.Add(s.departed.Happened)
	return sum
}
