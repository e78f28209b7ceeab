package server

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// follow notes whom a spectator watches. A spectator who lets go flies on from where that player was.
func (r *remote) follow(d *wire.ClientDatagram) {
	seat, last := r.player.Seat, r.followed
	r.followed = nil
	if !seat.Watching() {
		return
	}
	if d.Follows {
		r.followed = r.sim.players[d.Followed]
	} else if seat.Spectating() && last != nil && last.track.Started() && (!r.fogged() || r.fog.Watching() == last.ID) {
		shown := last.track.Shown()
		seat.Teleport(shown.State.Pos, shown.Aim.Yaw)
	}
}

// watched returns the player whom this spectator follows, if that one is still playing, or else nil.
// One who is out of a round may follow only a teammate.
func (r *remote) watched() *player {
	p, seat := r.followed, r.player.Seat
	if p == nil || r.sim.players[p.ID] != p || p.Seat == nil || p.Seat.Watching() {
		return nil
	}
	if seat.Spectating() || seat.Watching() && seat.Team.Allied(p.Seat.Team) {
		return p
	}
	return nil
}

// delivery returns what a snapshot tells this client alone: its player's vitals, or those and the view of the player whom it follows.
func (r *remote) delivery() wire.Delivery {
	p := r.watched()
	if p == nil || r.fogged() && r.fog.Watching() != p.ID {
		return wire.Delivery{Vitals: r.player.Seat.Vitals}
	}
	shown, state := p.track.Shown(), &p.Seat.Player
	follow := wire.Follow{
		Player: p.ID, Aim: shown.State.View(shown.Aim), Lag: r.sim.snapshot.Time - shown.View, Gun: state.Gun, Quad: state.Quad,
	}
	follow.Gun.Seed = 0
	return wire.Delivery{Vitals: p.Seat.Vitals, Follow: follow, Follows: true}
}

// retimed returns an event as this client should get it. A spectator looks through the followed
// player's published track, so the shots that this player fires must wait for that track too.
func (r *remote) retimed(re *wire.ReliableEvent) *wire.ReliableEvent {
	if r.followed == nil || re.Kind != wire.KindGame || re.Event.Player != r.followed.ID || !showsShot(re.Event.Kind) {
		return re
	}
	later := *re
	later.Time += r.followed.track.Lag()
	return &later
}

func showsShot(kind rules.EventKind) bool { return kind == rules.EventFire || kind == rules.EventTrail }
