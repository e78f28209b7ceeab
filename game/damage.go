package game

import (
	"math"

	"hindsight/game/rules"
	"hindsight/physics"
)

const (
	fullHealth                 = 100
	armourPercent              = 66
	decayPeriod   rules.Millis = 1000
	// voidDepth is how far outside the map's bounds a player is lost, in u.
	voidDepth = 512
)

// blow is damage on its way to a player.
type blow struct {
	by     rules.PlayerID
	cause  rules.Cause
	weapon rules.Weapon
	amount int
	push   physics.Vec // a direction; zero for no knockback
}

// Verdict is whom each ray of a hitscan shot met first, or Nobody.
type Verdict [rules.MaxRays]rules.PlayerID

// Judge casts a living player's hitscan shot through a scene and deals its damage.
func (m *Match) Judge(shot *Shot, scene *Scene) Verdict {
	var verdict Verdict
	var damage [rules.MaxPlayers]int
	spec := shot.Weapon.Spec()
	for i := range spec.Rays {
		ray := scene.Cast(shot, i)
		verdict[i] = ray.First()
		m.Events = append(m.Events, ray.Trail(shot))
		for _, body := range ray.Hits[:ray.Count] {
			damage[body.ID] += spec.Damage
		}
	}
	forward, _, _ := shot.Aim.Axes(shot.Body)
	for i := range scene.Players {
		if body := &scene.Players[i]; damage[body.ID] > 0 {
			m.strike(body, blow{by: shot.Shooter, weapon: shot.Weapon, amount: damage[body.ID], push: forward})
		}
	}
	return verdict
}

// strike hurts the player whose body was hit, unless that body is from an earlier life.
func (m *Match) strike(body *Pose, b blow) {
	target := m.Seat(body.ID)
	if target == nil || !target.Alive() || target.life != body.Life {
		return
	}
	if m.vars.Damage {
		target.knock(b)
	}
	if m.vars.Instagib {
		b.amount = instagibDamage
	}
	m.hurt(target, b)
}

const instagibDamage = 800

func (s *Seat) knock(b blow) {
	points := min(b.amount, maxKnockPoints)
	w := Warp{Kind: WarpKnock, Points: uint8(points)}
	for i, v := range s.tuning.knock(b.push, points) {
		w.Impulse[i] = int16(max(-math.MaxInt16, min(math.MaxInt16, math.Round(v))))
	}
	if w.Impulse != [3]int16{} {
		s.warp(w)
	}
}

func (m *Match) harmSelf(s *Seat, harms []Harm) {
	for _, h := range harms {
		by := rules.Nobody
		if h.Cause == rules.CauseWeapon {
			by = s.ID
		}
		m.hurt(s, blow{by: by, cause: h.Cause, weapon: h.Weapon, amount: h.Amount})
	}
	if s.Player.Mode == physics.Normal && !m.Map.Bounds.Grow(voidDepth).Contains(s.Player.Pos) {
		m.kill(s, blow{by: rules.Nobody, cause: rules.CauseVoid})
	}
}

func (m *Match) hurt(s *Seat, b blow) {
	if !s.Alive() {
		return
	}
	m.Events = append(m.Events, b.event(rules.EventPain, s))
	if !m.vars.Damage {
		return
	}
	absorbed := min(s.Armour, (b.amount*armourPercent+99)/100)
	s.Armour -= absorbed
	if left := s.Health - (b.amount - absorbed); left > 0 {
		s.Health = left
		return
	}
	m.kill(s, b)
}

func (b blow) event(kind rules.EventKind, s *Seat) rules.Event {
	return rules.Event{Kind: kind, Player: s.ID, Other: b.by, Cause: b.cause, Weapon: b.weapon, Amount: b.amount, Pos: s.Player.Pos}
}

// Suicide kills a player at his own wish.
func (m *Match) Suicide(s *Seat) { m.kill(s, blow{by: s.ID, cause: rules.CauseSuicide}) }

func (m *Match) kill(s *Seat, b blow) {
	if !s.Alive() {
		return
	}
	s.Health, s.diedAt = 0, m.now
	s.Deaths++
	if killer := m.Seat(b.by); killer != nil && killer != s {
		killer.Frags++
	} else {
		s.Frags--
	}
	s.warp(Warp{Kind: WarpDeath})
	m.Events = append(m.Events, b.event(rules.EventDeath, s))
	m.Happened[rules.Deaths]++
}

// decay takes a point a second from health and armour above full.
func (m *Match) decay(s *Seat) {
	if m.now < s.nextDecay {
		return
	}
	s.nextDecay += decayPeriod
	if s.Health > fullHealth {
		s.Health--
	}
	if s.Armour > fullHealth {
		s.Armour--
	}
}
