package server

import (
	"time"

	"hindsight/game"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/server/guard"
	"hindsight/netcode/internal/witness"
)

// heldBlows are those of a client's blows that came faster than their weapon fires, and wait for their turn.
type heldBlows struct {
	rate    guard.FireRate
	waiting deque.Deque[heldBlow]
}

type heldBlow struct {
	game.Blow
	due   time.Duration
	fired witness.Fired // of a hitscan shot
}

// holdBlow is the match's Hold.
func (s *simulation) holdBlow(b game.Blow) bool {
	r := s.players[b.Shooter].remote
	if r == nil {
		return false
	}
	due := r.blows.rate.Due(s.clock.Now, &b)
	if due <= s.clock.Now && r.blows.waiting.Len() == 0 {
		return false
	}
	r.blows.waiting.Push(heldBlow{Blow: b, due: due})
	return true
}

// settleRays tells the observers of a hitscan shot that has just been fired, or keeps it until its blow lands.
func (s *simulation) settleRays(p *player, c *game.Command, out *game.Outcome) {
	fired := witness.FiredBy(&p.Seat.Player, c, out)
	if out.Held {
		p.remote.blows.waiting.Back().fired = fired
		return
	}
	s.observer.Landed(s.witnessed(p.Seat, fired))
}

// landBlows lands the held blows whose turn has come.
func (r *remote) landBlows() {
	sim, seat := r.sim, r.player.Seat
	for waiting := &r.blows.waiting; waiting.Len() > 0 && waiting.Front().due <= sim.clock.Now; waiting.Pop() {
		held, firstEvent := waiting.Front(), len(sim.match.Events)
		sim.observer.Landing(seat)
		sim.match.Land(&held.Blow)
		if held.Weapon.Hitscan() {
			sim.observer.Landed(sim.witnessed(seat, held.fired))
		}
		sim.reportDeaths(firstEvent)
	}
}

func (s *simulation) witnessed(seat *game.Seat, fired witness.Fired) witness.Shot {
	return witness.Shot{
		Fired: fired, Match: s.match, Shooter: seat, Seen: s.compensator.History.Get(fired.View.From),
		Status: s.snapshot.Status, Harmless: !s.vars.Damage,
	}
}
