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
	// Arrived gets each snapshot, and Noticed each notice, once.
	Arrived(at time.Duration, s *game.Snapshot)
	Noticed(n *wire.ReliableEvent)
	Tallied(t *wire.Stats)
	// Sending gets each datagram before it is written. Tests of cheating alter it.
	Sending(up *wire.ClientDatagram)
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

// Arrived implements Probe.
func (NoProbe) Arrived(time.Duration, *game.Snapshot) {}

// Noticed implements Probe.
func (NoProbe) Noticed(*wire.ReliableEvent) {}

// Tallied implements Probe.
func (NoProbe) Tallied(*wire.Stats) {}

// Sending implements Probe.
func (NoProbe) Sending(*wire.ClientDatagram) {}
