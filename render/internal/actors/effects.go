package actors

import (
	"math"
	"slices"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

const (
	maxEffects = 768
	flashTime  = 90 * time.Millisecond
)

type effectKind uint8

const (
	trailEffect effectKind = iota
	tracerEffect
	smokeEffect
	blastEffect
	impactEffect // sparks and a ring
	sparksEffect
	spawnEffect
	splashEffect
	gibsEffect
	markEffect
)

// effect is all there is to know about one: its look follows from its age.
type effect struct {
	kind   effectKind
	start  time.Duration
	life   time.Duration
	pos    vec
	end    vec // of a trail
	normal vec // of the wall that it sits on, or zero
	pull   vec // against gravity; its length is 1 for the usual strength
	size   float64
	color  assets.Color
}

// push appends to a list of at most that many. The oldest gives way.
func push[T any](list []T, item T, most int) []T {
	if len(list) == most {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, item)
}

// begin starts an effect now, to last that many ms.
func (s *Stage) begin(kind effectKind, life rules.Millis, e effect) {
	e.kind, e.start, e.life = kind, s.now, time.Duration(life)*time.Millisecond
	if life > 0 {
		s.effects = push(s.effects, e, maxEffects)
	}
}

func (s *Stage) expire() {
	over := func(e effect) bool { return s.now-e.start >= e.life }
	s.effects, s.marks = slices.DeleteFunc(s.effects, over), slices.DeleteFunc(s.marks, over)
}

func flashColor(weapon rules.Weapon) assets.Color {
	if weapon >= rules.Machinegun && weapon <= rules.Rocket {
		return flame()
	}
	return WeaponColor(weapon)
}

// seenFromInside tells whether the camera is in that player's head.
func seenFromInside(id rules.PlayerID, f *frame.Frame) bool {
	return id == f.Self.ID && !f.Camera.Outside
}

// react starts what an event looks like.
func (s *Stage) react(event *rules.Event, f *frame.Frame, railTrailTime time.Duration) {
	if event.Kind == rules.EventExplosion {
		s.explode(event, f)
	}
	m := s.motionOf(event.Player)
	if m == nil {
		return
	}
	inside, up := seenFromInside(event.Player, f), bodyOf(event.Player, f).Rotate(vec{0, 0, 1})
	e := effect{pos: event.Pos, normal: up, color: colorOf(event.Player, f), size: 1}
	switch event.Kind {
	case rules.EventFire:
		m.fired.mark(s.now)
		if inside {
			s.hand.fired.mark(s.now)
		}
	case rules.EventTrail:
		s.shoot(event, m, f, railTrailTime)
	case rules.EventLand:
		if inside {
			s.hand.landed.mark(s.now)
		}
	case rules.EventPain:
		m.hurt.mark(s.now)
	case rules.EventDeath:
		m.died.mark(s.now)
		e.normal = (vec{})
		if !inside {
			s.begin(impactEffect, 700, e)
		}
	case rules.EventGib:
		m.burst = true
		s.burst(event.Player)
		s.scatterBody(e, f)
	case rules.EventSpawn:
		m.burst = false
		if !inside {
			s.begin(spawnEffect, 600, e)
		}
	case rules.EventTeleport:
		e.color = portalColor()
		s.begin(spawnEffect, 600, e)
		e.pos = event.End
		if !inside {
			s.begin(spawnEffect, 600, e)
		}
	case rules.EventPickup:
		e.color, e.normal = ItemColor(event.Item), (vec{})
		if !inside {
			s.begin(impactEffect, 350, e)
		}
	case rules.EventPad:
		e.pos, e.color, e.size = e.pos.Add(up.Mul(soles)), padColor(), 2
		s.begin(impactEffect, 400, e)
	case rules.EventSplash, rules.EventSurface:
		if !s.splashOn(e.pos.Add(up.Mul(64)), e.pos.Add(up.Mul(-64)), 1, f) {
			s.begin(splashEffect, 650, effect{pos: e.pos.Add(up.Mul(soles)), normal: up, color: spray(physics.Water), size: 1})
		}
	case rules.EventBounce:
		s.begin(sparksEffect, 200, effect{pos: e.pos, normal: event.Normal, color: flame(), size: 14})
	}
}

func (s *Stage) scatterBody(e effect, f *frame.Frame) {
	up, strength := upAt(f, e.pos)
	e.pull, e.end = up.Mul(strength), e.pos.Sub(up.Mul(4000))
	if f.Map != nil {
		e.end = f.Trace(e.pos, e.end, physics.Hull{}, physics.Solid).End
	}
	s.begin(gibsEffect, 3000, e)
	s.begin(impactEffect, 500, effect{pos: e.pos, color: e.color, size: 2})
}

// fallTime returns the seconds until something thrown up at that speed has dropped that far.
func fallTime(rise, drop, gravity float64) float64 {
	return (rise + math.Sqrt(max(0, rise*rise+2*gravity*drop))) / gravity
}

// shoot shows a ray, and what it met.
func (s *Stage) shoot(ray *rules.Event, m *motion, f *frame.Frame, railTrailTime time.Duration) {
	line := effect{pos: s.trailStart(ray, m, f), end: ray.End, color: whiten(WeaponColor(ray.Weapon), 0.3)}
	hit := effect{pos: ray.End, normal: ray.Normal, color: whiten(flashColor(ray.Weapon), 0.4), size: 20}
	mark := 3.5
	s.splashOn(ray.Pos, ray.End, 0.35, f)
	switch ray.Weapon {
	case rules.Rail:
		line.color, mark = colorOf(ray.Player, f), 9
		s.begin(trailEffect, rules.Millis(railTrailTime.Milliseconds()), line)
		s.begin(impactEffect, 450, effect{pos: ray.End, normal: ray.Normal, color: line.color, size: 1})
	case rules.Lightning:
		m.bolt.strike(ray, s.now)
	case rules.Machinegun, rules.Shotgun:
		s.begin(tracerEffect, 110, line)
	}
	switch {
	case ray.Normal != (vec{}):
		s.begin(sparksEffect, 260, hit)
		s.leaveMark(ray.End, ray.Normal, mark, ray.Weapon, f)
	case ray.Other != rules.Nobody && !seenFromInside(ray.Other, f):
		hit.color, hit.size = whiten(colorOf(ray.Other, f), 0.3), 30
		s.begin(sparksEffect, 300, hit)
	}
}

func (s *Stage) explode(event *rules.Event, f *frame.Frame) {
	e := effect{pos: event.Pos, normal: event.Normal, color: flame(), size: 1}
	switch event.Weapon {
	case rules.Plasma:
		e.color, e.size = WeaponColor(rules.Plasma), 0.8
		s.begin(impactEffect, 250, e)
		s.leaveMark(e.pos, e.normal, 8, event.Weapon, f)
		return
	case rules.Grenade:
		e.color, e.size = assets.Color{0.8, 0.9, 0.2}, 1.2
	}
	s.begin(blastEffect, 700, e)
	s.leaveMark(e.pos, e.normal, 40, event.Weapon, f)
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

// trailStart is the muzzle of the gun that is drawn. The local player's rail starts 4 u
// right of the eye and 1 below it, so that it is seen from the side and not as a dot.
func (s *Stage) trailStart(ray *rules.Event, m *motion, f *frame.Frame) vec {
	if who := find(f.Players, ray.Player); who != nil {
		return m.muzzle(who, s.now)
	}
	if seenFromInside(ray.Player, f) && ray.Weapon != rules.Rail {
		return s.hand.muzzle(basisOf(f.Camera.Eye, f.Camera.Orient), s.now)
	}
	body := bodyOf(ray.Player, f)
	aim := basisOf(ray.Pos, physics.AimAlong(body, ray.End.Sub(ray.Pos)).Orient(body))
	return aim.at(0, -4, -1)
}

// leaveSmoke puts a puff where a missile was at each tick of a fixed clock since
// the frame before, so that the trail is the same at any frame rate.
func (s *Stage) leaveSmoke(missile *frame.Projectile, before time.Duration, f *frame.Frame) {
	const longest, tail = 100 * time.Millisecond, 25 * time.Millisecond
	interval, size := 14*time.Millisecond, 1.0
	if missile.Weapon == rules.Grenade {
		interval, size = 28*time.Millisecond, 0.45
	}
	if missile.Weapon == rules.Plasma || missile.Vel == (vec{}) {
		return
	}
	up, strength := upAt(f, missile.Pos)
	for at := s.now.Truncate(interval); at > max(before, s.now-longest); at -= interval {
		pos := missile.Pos.Sub(missile.Vel.Mul((s.now - at + tail).Seconds()))
		s.effects = push(s.effects, effect{
			kind: smokeEffect, start: at, life: 650 * time.Millisecond, pos: pos, pull: up.Mul(strength), size: size,
		}, maxEffects)
	}
}
