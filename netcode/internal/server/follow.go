package server

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// follow notes whom a spectator watches. When he lets go, he flies on from there.
func (s *Server) follow(g *guest, up *wire.ClientDatagram) {
	seat, last := g.member.seat, g.followed
	g.followed = nil
	if !seat.Spectating() {
		return
	}
	if up.Follows {
		g.followed = s.members[up.Followed]
	} else if last != nil && last.track.samples.Len() > 0 {
		seat.Teleport(last.track.last.state.Pos, last.track.last.input.Aim.Yaw)
	}
}

func (s *Server) describeFollowed(g *guest, d *wire.Delivery) {
	m := g.followed
	if d.Follows = m != nil && s.members[m.id] == m && m.seat != nil && !m.seat.Spectating(); !d.Follows {
		return
	}
	shown, p := &m.track.last, &m.seat.Player
	d.Vitals = m.seat.Vitals
	d.Follow = wire.Follow{Player: m.id, Aim: shown.state.View(shown.input.Aim), Lag: s.snapshot.Time - shown.view, Gun: p.Gun, Quad: p.Quad}
	d.Follow.Gun.Seed = 0
}

// timed returns a notice as g should get it. A follower looks through the
// published track, so the shots that he sees fired must wait for it too.
func (g *guest) timed(n *wire.ReliableEvent) *wire.ReliableEvent {
	e := &n.Event
	if g.followed == nil || n.Kind != wire.KindGame || e.Player != g.followed.id || e.Kind != rules.EventFire && e.Kind != rules.EventTrail {
		return n
	}
	later := *n
	later.Time += g.followed.track.lag()
	return &later
}
