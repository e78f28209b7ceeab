package server

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/wire"
	"hindsight/netcode/internal/witness"
)

// Observer watches what a server decides. It must change nothing in the match, and keep no pointer.
// Demos (recording.go), killcams (killcam.go), shot audits (audit.go), hit reports (hitreports.go) and the lab's meters
// are observers.
type Observer interface {
	// MapStarted comes before anything else about a map.
	MapStarted(m *maps.Map)
	// Named tells who holds a slot now.
	Named(who wire.Roster)
	// Running comes before each command.
	Running(seat *game.Seat)
	// Ran comes after each command and its shot.
	Ran(seat *game.Seat, c *game.Command, out *game.Outcome)
	// Landing comes before a player's shot may deal its damage: before each command, and before each blow that was held.
	Landing(seat *game.Seat)
	// Landed comes once for each hitscan shot, when it has dealt any damage that it will.
	Landed(shot witness.Shot)
	// Died comes at once, while the newest snapshot still shows the victim alive.
	Died(death *rules.Event)
	// Published tells which moment of a player's command clock a frame shows.
	Published(id rules.PlayerID, at rules.Millis, clock time.Duration)
	// SnapshotTaken gets each frame's snapshot.
	SnapshotTaken(s *game.Snapshot)
	// Happened gets each event of the match, at the end of its frame.
	Happened(e *rules.Event)
	// Broadcast gets each reliable event that is for all clients.
	Broadcast(e *wire.ReliableEvent)
	// Fogged tells that the fog of war sends one client an event in place of one that happened. Either may be nil.
	Fogged(to rules.PlayerID, happened, told *rules.Event)
}

// NoObserver ignores everything. An observer embeds it, and implements what it needs.
type NoObserver struct{}

// MapStarted implements Observer.
func (NoObserver) MapStarted(*maps.Map) {}

// Named implements Observer.
func (NoObserver) Named(wire.Roster) {}

// Running implements Observer.
func (NoObserver) Running(*game.Seat) {}

// Ran implements Observer.
func (NoObserver) Ran(*game.Seat, *game.Command, *game.Outcome) {}

// Landing implements Observer.
func (NoObserver) Landing(*game.Seat) {}

// Landed implements Observer.
func (NoObserver) Landed(witness.Shot) {}

// Died implements Observer.
func (NoObserver) Died(*rules.Event) {}

// Published implements Observer.
func (NoObserver) Published(rules.PlayerID, rules.Millis, time.Duration) {}

// SnapshotTaken implements Observer.
func (NoObserver) SnapshotTaken(*game.Snapshot) {}

// Happened implements Observer.
func (NoObserver) Happened(*rules.Event) {}

// Broadcast implements Observer.
func (NoObserver) Broadcast(*wire.ReliableEvent) {}

// Fogged implements Observer.
func (NoObserver) Fogged(rules.PlayerID, *rules.Event, *rules.Event) {}

// observers tells several observers, in turn.
type observers []Observer

func (all observers) MapStarted(m *maps.Map) {
	for _, o := range all {
		o.MapStarted(m)
	}
}

func (all observers) Named(who wire.Roster) {
	for _, o := range all {
		o.Named(who)
	}
}

func (all observers) Running(seat *game.Seat) {
	for _, o := range all {
		o.Running(seat)
	}
}

func (all observers) Ran(seat *game.Seat, c *game.Command, out *game.Outcome) {
	for _, o := range all {
		o.Ran(seat, c, out)
	}
}

func (all observers) Landing(seat *game.Seat) {
	for _, o := range all {
		o.Landing(seat)
	}
}

func (all observers) Landed(shot witness.Shot) {
	for _, o := range all {
		o.Landed(shot)
	}
}

func (all observers) Died(death *rules.Event) {
	for _, o := range all {
		o.Died(death)
	}
}

func (all observers) Published(id rules.PlayerID, at rules.Millis, clock time.Duration) {
	for _, o := range all {
		o.Published(id, at, clock)
	}
}

func (all observers) SnapshotTaken(s *game.Snapshot) {
	for _, o := range all {
		o.SnapshotTaken(s)
	}
}

func (all observers) Happened(e *rules.Event) {
	for _, o := range all {
		o.Happened(e)
	}
}

func (all observers) Broadcast(e *wire.ReliableEvent) {
	for _, o := range all {
		o.Broadcast(e)
	}
}

func (all observers) Fogged(to rules.PlayerID, happened, told *rules.Event) {
	for _, o := range all {
		o.Fogged(to, happened, told)
	}
}
