package server

import (
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Under the fog a spectator is shown what the followed player is shown, and nothing while flying freely.

// followPause is how long a spectator stays with one player, at least, before being shown another.
// Without it an altered client could follow everyone by turns, and so see them all.
const followPause = 2 * time.Second

// following is whom a spectator has been let follow under the fog.
type following struct {
	id     rules.PlayerID
	until  time.Duration // the end of the pause
	advice string        // the last line that the spectator was told
}

// eyes returns the player whose fog the client gets, or nil.
func (r *remote) eyes() *player {
	if seat := r.player.Seat; !seat.Spectating() {
		r.following.advice = ""
		if seat.Watching() && seat.Player.Mode == physics.Spectator {
			return r.teammate()
		}
		return r.player
	}
	p, f, now := r.watched(), &r.following, r.sim.clock.Now
	switch {
	case p == nil:
		r.advise("the fog of war shows a spectator only what a player can see: click, or type follow, to follow one")
		return nil
	case r.couldFeed(p):
		r.advise("the fog of war lets you follow only those who play from your own address, and their teammates")
		return nil
	case p.ID != f.id && now < f.until:
		return nil
	case p.ID != f.id || f.until == 0:
		f.id, f.until = p.ID, now+followPause
	}
	return p
}

// teammate returns whom one who is out of the round follows or, until the client has said, any teammate who is still in.
func (r *remote) teammate() *player {
	if p := r.watched(); p != nil {
		return p
	}
	for _, seat := range r.sim.match.Seats {
		if !seat.Watching() && seat.Team.Allied(r.player.Seat.Team) {
			return r.sim.players[seat.ID]
		}
	}
	return nil
}

// couldFeed tells whether someone plays against p from the spectator's address. Loopback is the host's own.
func (r *remote) couldFeed(p *player) bool {
	addr := r.player.Conn.Addr.Addr()
	together := func(other *player) bool {
		return other.Conn != nil && limits.Owner(other.Conn.Addr.Addr()) == limits.Owner(addr)
	}
	if addr.IsLoopback() || together(p) {
		return false
	}
	for other := range r.sim.remotes() {
		if seat := other.player.Seat; !seat.Spectating() && !seat.Team.Allied(p.Seat.Team) && together(other.player) {
			return true
		}
	}
	return false
}

func (r *remote) advise(line string) {
	if f := &r.following; line != f.advice {
		f.advice = line
		r.player.Conn.Tell(r.sim.clock.Now, wire.Message{Print: line})
	}
}
