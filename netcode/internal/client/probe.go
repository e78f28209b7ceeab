package client

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Probe watches a client, for reports and tests. It must keep no pointer.
type Probe interface {
	// Began tells that a map starts, with this client as player id.
	Began(id rules.PlayerID)
	// Predicted gets the first result of each command, and Replayed any later one.
	Predicted(c *game.Command, p *game.Player, out *game.Outcome)
	Replayed(id rules.CommandID, p *game.Player)
	// Vetoed gets a state from the server that differed from the prediction.
	Vetoed(id rules.CommandID, p *game.Player)
	// ReceivedSnapshot gets each snapshot, and ReceivedEvent each reliable event, once.
	ReceivedSnapshot(at time.Duration, s *game.Snapshot)
	ReceivedEvent(e *wire.ReliableEvent)
	ReceivedStats(s *wire.Stats)
	// Sending gets each datagram before it is written. Tests of cheating alter it.
	Sending(d *wire.ClientDatagram)
}

// NoProbe ignores everything.
type NoProbe struct{}

// Began implements Probe.
func (NoProbe) Began(rules.PlayerID) {}

// Predicted implements Probe.
func (NoProbe) Predicted(*game.Command, *game.Player, *game.Outcome) {}

// Replayed implements Probe.
func (NoProbe) Replayed(rules.CommandID, *game.Player) {}

// Vetoed implements Probe.
func (NoProbe) Vetoed(rules.CommandID, *game.Player) {}

// ReceivedSnapshot implements Probe.
func (NoProbe) ReceivedSnapshot(time.Duration, *game.Snapshot) {}

// ReceivedEvent implements Probe.
func (NoProbe) ReceivedEvent(*wire.ReliableEvent) {}

// ReceivedStats implements Probe.
func (NoProbe) ReceivedStats(*wire.Stats) {}

// Sending implements Probe.
func (NoProbe) Sending(*wire.ClientDatagram) {}
