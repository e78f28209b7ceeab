package server

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/physics"
)

// corpse is a dead player's body. It leaves his track, since his commands run on
// for a round trip after his death, and falls by itself.
type corpse struct {
	sample
	lying, gibbed bool
}

// publishMember returns what the frame at this time shows of a player.
func (s *Server) publishMember(m *member, at rules.Millis) game.Body {
	if m.track.samples.Len() == 0 {
		return game.Body{}
	}
	now, clock := s.play(m, at)
	s.observer.Published(m.id, at, clock)
	now.state.Pos = m.rider.place(&now, &s.snapshot, s.match.Map, s.frameTime())
	flags := m.seat.Flags() &^ game.Gibbed
	switch {
	case m.seat.Lives(now.life):
		m.corpse = corpse{}
		if m.track.stalled() || m.guest != nil && m.guest.intake.idle {
			flags, now.state.Vel = flags|game.Stalled, physics.Vec{}
		}
	case m.seat.Spectating() || m.seat.Health > 0 && !m.corpse.lying:
		// He watches, or his first spawn in this match has yet to reach his track.
		m.corpse = corpse{}
		return game.Body{}
	default:
		now, flags = s.fall(m, now), flags|game.Dead
		if m.corpse.gibbed {
			flags |= game.Gibbed
		}
	}
	body := game.Publish(&now.state, now.input.Aim)
	body.Flags |= flags
	body.Weapon, body.Life, body.Teleports = now.weapon, now.life, now.teleports
	body.Mover = now.riding.mover
	return body
}

func (s *Server) fall(m *member, died sample) sample {
	c := &m.corpse
	if !c.lying {
		*c = corpse{sample: died, lying: true, gibbed: m.seat.Flags()&game.Gibbed != 0}
		c.riding = riding{}
		c.state.Mode, c.state.Vel, c.input = physics.Dead, c.state.Vel.Add(m.seat.LastPush), physics.Input{Aim: died.input.Aim}
	}
	carry(&c.sample, c.clock+s.frameTime(), &m.seat.Player.Tuning.Move, &s.present)
	return c.sample
}
