package actors

import (
	"slices"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

const (
	maxEffects = 768 // the oldest gives way
	flashTime  = 110 * time.Millisecond
)

type effectKind uint8

const (
	trailEffect effectKind = iota
	flashEffect
	smokeEffect
	blastEffect
	sparksEffect
	spawnEffect
)

// effect is all there is to know about one: its look follows from its age.
type effect struct {
	kind   effectKind
	start  time.Duration
	life   time.Duration
	pos    vec
	end    vec // of a trail
	normal vec // of the wall that it sits on, or zero
	color  assets.Color
}

func (s *Stage) add(e effect) {
	if e.life <= 0 {
		return
	}
	if len(s.effects) == maxEffects {
		s.effects = slices.Delete(s.effects, 0, 1)
	}
	s.effects = append(s.effects, e)
}

func (s *Stage) expire() {
	s.effects = slices.DeleteFunc(s.effects, func(e effect) bool { return s.now-e.start >= e.life })
}

func flashColor(weapon rules.Weapon, owner rules.PlayerID) assets.Color {
	if weapon == rules.Rail {
		return PlayerColor(owner)
	}
	return flame()
}

// react starts what an event looks like.
func (s *Stage) react(event *rules.Event, f *frame.Frame, railTrailTime time.Duration) {
	e := effect{start: s.now, pos: event.Pos, normal: event.Normal, color: PlayerColor(event.Player)}
	firstPerson := event.Player == f.Self.ID && !f.Camera.Outside
	m := s.motionOf(event.Player)
	switch event.Kind {
	case rules.EventFire:
		if firstPerson {
			s.hand.fired.mark(s.now)
		} else if who := find(f.Players, event.Player); who != nil && m != nil {
			m.fired.mark(s.now)
			aim := basisOf(event.Pos, who.Aim.Orient(who.Body))
			e.kind, e.life, e.pos, e.color = flashEffect, flashTime, aim.at(18, -6, -11), flashColor(event.Weapon, event.Player)
		}
	case rules.EventTrail:
		s.add(effect{kind: sparksEffect, start: s.now, life: 450 * time.Millisecond, pos: event.End, normal: event.Normal, color: e.color})
		e.kind, e.life, e.pos, e.end = trailEffect, railTrailTime, trailStart(event, f), event.End
	case rules.EventExplosion:
		e.kind, e.life = blastEffect, 700*time.Millisecond
	case rules.EventLand:
		if firstPerson {
			s.hand.landed.mark(s.now)
		}
	case rules.EventPain:
		if m != nil {
			m.hurt.mark(s.now)
		}
	case rules.EventDeath:
		e.kind, e.life = sparksEffect, 700*time.Millisecond
	case rules.EventSpawn:
		if !firstPerson {
			e.kind, e.life, e.normal = spawnEffect, 600*time.Millisecond, bodyOf(event.Player, f).Rotate(vec{0, 0, 1})
		}
	}
	s.add(e)
}

func find(players []frame.Player, id rules.PlayerID) *frame.Player {
	for i := range players {
		if players[i].ID == id {
			return &players[i]
		}
	}
	return nil
}

func bodyOf(id rules.PlayerID, f *frame.Frame) physics.Quat {
	if who := find(f.Players, id); who != nil {
		return who.Body
	}
	if id == f.Self.ID {
		return f.Self.Body
	}
	return physics.Quat{W: 1}
}

// trailStart is 4 u right of the eye and 1 below it, so that the shooter sees
// his trail from the side and not as a dot.
func trailStart(event *rules.Event, f *frame.Frame) vec {
	body := bodyOf(event.Player, f)
	aim := basisOf(event.Pos, physics.AimAlong(body, event.End.Sub(event.Pos)).Orient(body))
	return aim.at(0, -4, -1)
}

// leaveSmoke puts a puff where a rocket was at each tick of a fixed clock since
// the frame before, so that the trail is the same at any frame rate.
func (s *Stage) leaveSmoke(missile *frame.Projectile, before time.Duration) {
	const interval, longest, tail = 14 * time.Millisecond, 100 * time.Millisecond, 25 * time.Millisecond
	if missile.Weapon != rules.Rocket {
		return
	}
	for at := s.now.Truncate(interval); at > max(before, s.now-longest); at -= interval {
		pos := missile.Pos.Sub(missile.Vel.Mul((s.now - at + tail).Seconds()))
		s.add(effect{kind: smokeEffect, start: at, life: 650 * time.Millisecond, pos: pos})
	}
}
