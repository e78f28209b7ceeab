package server

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// post queues an event for the client. With sv_clmovement_soundreliable 0 a sound is sent only once. Its stand-in is the
// player's row of the scoreboard, as last announced, because a client of any release takes that again with no effect.
func (r *remote) post(e *wire.ReliableEvent) {
	if !r.sim.vars.SoundReliable && e.Kind == wire.KindGame && isSound(e.Event.Kind) {
		r.stream.PostOnce(e, r.sim.scoreEvent(r.player))
		return
	}
	r.stream.Post(e)
}

// isSound tells whether an event is only a sound, with at most a flash or a puff. The others draw
// a ray, end a projectile, or tell of damage and death, and the client's picture is wrong without them.
func isSound(kind rules.EventKind) bool {
	switch kind {
	case rules.EventTrail, rules.EventExplosion, rules.EventPain, rules.EventDeath, rules.EventGib:
		return false
	default:
		return true
	}
}
