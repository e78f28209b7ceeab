package prediction

import (
	"fmt"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Correction is a prediction that the server contradicted.
type Correction struct {
	Command rules.CommandID
	// Predicted and Authoritative are the client's and the server's states after Command.
	Predicted, Authoritative game.Player
	// Shown is the newest prediction before the correction: what the player was looking at.
	Shown game.Player
}

// Listener is told what Reconcile does, as it does it.
type Listener interface {
	// Mispredicted is called once the server's state has replaced a wrong prediction, before the replay.
	Mispredicted(*Correction)
	// Replayed is called for each command that is run again, in order.
	Replayed(Result)
}

// Checksum returns the state checksum of the newest prediction, and the last veto that went into it.
// The veto's ID lets the server ignore checksums that were sent before its veto arrived.
func (p *Predictor) Checksum() (wire.Checksum, wire.VetoID) {
	return p.checksummer.Sum(p.Player()), p.server.Veto
}

// ReceiveState takes an authoritative state for the next Reconcile, unless a newer one has come already.
func (p *Predictor) ReceiveState(s *wire.State) {
	if s.Command > p.server.Command || s.Command == p.server.Command && int8(s.Veto-p.server.Veto) > 0 {
		p.server, p.unchecked = *s, true
	}
}

// Reconcile compares the server's state, if a new one has come, with what was predicted for the
// same command. If they differ it takes the server's, replays the later commands from there, and
// returns the correction. Acked is the last command that the server has run.
func (p *Predictor) Reconcile(acked rules.CommandID, l Listener) *Correction {
	predicted, unchecked := p.After(p.server.Command), p.unchecked
	p.unchecked = false
	if !unchecked || predicted == nil || *predicted == p.server.Player {
		if !p.vars.OptimizePrediction && p.step(acked) != nil {
			p.replayAfter(acked, l)
		}
		return nil
	}
	c := &Correction{Command: p.server.Command, Predicted: *predicted, Authoritative: p.server.Player, Shown: *p.Player()}
	*predicted = p.server.Player
	l.Mispredicted(c)
	p.replayAfter(c.Command, l)
	return c
}

func (p *Predictor) replayAfter(last rules.CommandID, l Listener) {
	for id := last + 1; id <= p.Newest(); id++ {
		l.Replayed(p.run(id))
	}
}

// Moved tells whether the correction changed the player's position, other than by a spawn.
func (c *Correction) Moved() bool {
	return c.Predicted.Pos != c.Authoritative.Pos && c.Predicted.Life == c.Authoritative.Life
}

// Spawned tells whether the server forced a spawn that no predicted step had made.
func (c *Correction) Spawned() bool {
	life := c.Authoritative.Life
	return c.Authoritative.Mode == physics.Normal && life != c.Shown.Life && life != c.Predicted.Life
}

// String names the first field in which the prediction was wrong, and by how much.
func (c *Correction) String() string {
	guess, truth := &c.Predicted, &c.Authoritative
	switch {
	case guess.Pos != truth.Pos:
		return fmt.Sprintf("position off by %.3f u", physics.Distance(guess.Pos, truth.Pos))
	case guess.Vel != truth.Vel:
		return fmt.Sprintf("velocity off by %.3f u/s", physics.Distance(guess.Vel, truth.Vel))
	case guess.State != truth.State:
		return fmt.Sprintf("movement state was %+v, not %+v", truth.State, guess.State)
	case guess.Warp != truth.Warp:
		return fmt.Sprintf("warp was %d, not %d", truth.Warp, guess.Warp)
	case guess.Gun != truth.Gun:
		return fmt.Sprintf("gun was %+v, not %+v", truth.Gun, guess.Gun)
	case guess.Missiles != truth.Missiles:
		return "own projectiles differ"
	case guess.Clock != truth.Clock:
		return fmt.Sprintf("clock off by %d ms", truth.Clock-guess.Clock)
	}
	return fmt.Sprintf("view time off by %d ms", truth.Anchor.At-guess.Anchor.At)
}
