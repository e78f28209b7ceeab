package server

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// firedShot is a shot and the view that it was aimed in, kept in case it kills.
type firedShot struct {
	shot game.Shot
	view game.View
}

const (
	// keptShots covers every grenade in flight, and three seconds of plasma.
	keptShots = 32
	// momentPlayers is how many players on each side fit in a message.
	momentPlayers = 6
)

func (m *member) ping() rules.Millis {
	if m.guest == nil {
		return 0
	}
	return timing.Millis(m.guest.conn.RoundTrip())
}

// explainDeaths sends each guest whom these events kill the shot that did it.
// The events must be of the present frame, before the victim is published as dead.
func (s *Server) explainDeaths(events []rules.Event) {
	var number uint16 // of the shot that the events so far belong to
	for i := range events {
		e := &events[i]
		if e.Kind == rules.EventTrail || e.Kind == rules.EventExplosion {
			number = e.Shot
		}
		if e.Kind != rules.EventDeath || e.Cause != rules.CauseWeapon || e.Other == rules.Nobody || e.Other == e.Player {
			continue
		}
		if shooter, victim := s.members[e.Other], s.members[e.Player]; shooter != nil && victim != nil && victim.guest != nil {
			if fired := &shooter.shots[number%keptShots]; fired.shot.Number == number && fired.shot.Weapon == e.Weapon {
				s.explain(fired, shooter, victim)
			}
		}
	}
}

func (s *Server) explain(fired *firedShot, shooter, victim *member) {
	seen, felt, last := game.Scene{Map: s.match.Map}, game.Scene{Map: s.match.Map}, &victim.guest.intake.last
	s.history.Pose(&seen, fired.view)
	s.history.Pose(&felt, last.View)
	known := explain.Shot{
		Shot: &fired.shot, Seen: &seen, Present: &s.present, Felt: &felt, Victim: victim.id, Hit: true,
		Body: explain.BodyOf(&victim.seat.Player.State, last.Aim), Ping: shooter.ping(),
	}
	victim.guest.conn.SendMessage(s.now, wire.Message{Killcam: new(known.Killcam(momentPlayers))}.Bytes())
}
