package demo

import (
	"slices"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/explain"
	"hindsight/physics"
)

// explain shows a recorded shot from three sides.
func (l *level) explain(s *shot) *frame.Killcam {
	var seen, tested, present, felt game.Scene
	l.poseView(&seen, s.view)
	known := explain.Shot{Shot: &s.Shot, Seen: &seen, Present: &present, Felt: &present, Victim: s.hit, Ping: s.ping}
	landed := s.ran
	if s.Weapon.Hitscan() {
		l.poseAt(&present, s.ran)
	} else {
		known.Burst = l.burstOf(s)
		l.poseAt(&present, known.Burst.At)
		landed = max(s.ran, known.Burst.At)
		known.Victim = l.hurtBy(s, known.Burst, &present)
	}
	if s.tested.From != 0 {
		l.poseView(&tested, s.tested)
		known.Tested = &tested
	}
	known.Hit = known.Victim != rules.Nobody
	if !known.Hit {
		known.Victim = explain.Nearest(&s.Shot, &seen)
	}
	if known.Victim != rules.Nobody {
		track := l.tracks[known.Victim]
		if n := upTo(len(track), landed, func(i int) rules.Millis { return track[i].ran }); n > 0 {
			l.poseView(&felt, track[n-1].view)
			known.Felt, known.Body = &felt, explain.BodyOf(new(track[n-1].state()), track[n-1].aim)
		}
	}
	name := func(id rules.PlayerID) string { return latest(l.names[id], s.ran).Name }
	return explain.Panes(new(known.Killcam(rules.MaxPlayers)), l.world, name)
}

// burstOf finds a projectile's launch and explosion. One that never bursts in the recording gets a flight of no length.
func (l *level) burstOf(s *shot) *explain.Burst {
	burst := &explain.Burst{Launched: s.ran, Arrived: s.ran, Pos: s.Eye, Struck: rules.Nobody}
	earliest := s.view.At - 2*game.HeadStart
	flights := l.flights[countUpTo(l.flights, earliest, flightTime):]
	if i := slices.IndexFunc(flights, func(f game.Flight) bool { return f.Live && f.Owner == s.Shooter && f.Shot == s.Number }); i >= 0 {
		burst.Launched = flights[i].Time - flights[i].Age + game.HeadStart
	}
	burst.At = burst.Launched
	for _, e := range l.events[countUpTo(l.events, earliest, timed[rules.Event].time):] {
		if e.value.Kind == rules.EventExplosion && e.value.Player == s.Shooter && e.value.Shot == s.Number {
			burst.At, burst.Pos, burst.Struck = e.at, e.value.Pos, e.value.Other
			break
		}
	}
	return burst
}

// hurtBy returns whom a burst struck or, failing that, splashed. A recording does not say which shot
// caused a pain, so that is a player within its reach whom this weapon of the shooter's hurt just then.
func (l *level) hurtBy(s *shot, burst *explain.Burst, scene *game.Scene) rules.PlayerID {
	if burst.Struck != rules.Nobody {
		return burst.Struck
	}
	const slowestFrame, bodyReach = 100, 40 // ms; u from a player's middle
	from := max(burst.At, burst.Arrived)
	for _, e := range l.events[countUpTo(l.events, from-1, timed[rules.Event].time):] {
		pain := &e.value
		if e.at > from+slowestFrame {
			break
		}
		if pain.Kind != rules.EventPain || pain.Other != s.Shooter || pain.Player == s.Shooter || pain.Weapon != s.Weapon {
			continue
		}
		if body := scene.Find(pain.Player); body != nil && physics.Distance(body.Pos, burst.Pos) <= s.Weapon.Spec().Radius+bodyReach {
			return pain.Player
		}
	}
	return rules.Nobody
}
