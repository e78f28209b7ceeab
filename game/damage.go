package game

import (
	"math"

	"hindsight/game/rules"
	"hindsight/physics"
)

const (
	gibHealth = -40
	// lethal is damage that nobody survives: that of an instagib rail or a telefrag.
	lethal                     = 800
	armourPercent              = 66
	decayPeriod   rules.Millis = 1000
	// voidDepth is how far outside the map's bounds a player is lost, in u.
	voidDepth = 512
)

// injury is damage on its way to a player.
type injury struct {
	by     rules.PlayerID
	cause  rules.Cause
	weapon rules.Weapon
	shot   uint16 // the attacker's Shot.Number
	amount int
	push   physics.Vec // a direction; zero for no knockback
	lever  physics.Vec
}

// strike hurts the player whose body was hit, and tells whether that was an enemy. A rewound scene can hold the body
// of a player who has since died and respawned. A hit on such a body does nothing.
func (m *Match) strike(w wound) bool {
	b := w.injury
	target, by := m.Seat(w.target), m.Seat(b.by)
	if target == nil || by == nil || !target.Alive() || target.life != w.life || m.status.Phase == rules.Intermission {
		return false
	}
	allied := by.Team.Allied(target.Team)
	if m.vars.Damage {
		target.knock(b)
	}
	if m.status.Instagib {
		b.amount = lethal
	}
	if !allied || m.vars.FriendlyFire || b.cause == rules.CauseTelefrag {
		m.hurt(target, b)
	}
	return !allied
}

// telefrag kills whoever stands where s has arrived.
func (m *Match) telefrag(s *Seat) {
	for i := range m.present.Players {
		body, p := &m.present.Players[i], &s.Player
		if body.ID != s.ID && !body.Dead && physics.TraceBody(p.Pos, p.Pos, p.Hull(), body.Pos, body.Hull).StartSolid {
			m.strike(injury{by: s.ID, cause: rules.CauseTelefrag, amount: lethal}.to(body))
		}
	}
}

func (s *Seat) knock(b injury) {
	points := min(b.amount, maxKnockPoints)
	w := Warp{Kind: WarpKnock, Points: uint8(points)}
	s.LastPush = s.tuning.knock(b.push, points)
	for i, v := range s.LastPush {
		w.Lever[i] = int8(math.Round(b.lever[i]))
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
		s.LastPush = physics.Vec{}
		b := injury{by: by, cause: h.Cause, weapon: h.Weapon, amount: h.Amount}
		if h.Cause == rules.CauseVoid {
			m.kill(s, b)
		} else {
			m.hurt(s, b)
		}
	}
	if s.Player.Mode == physics.Normal && !m.Map.Bounds.Grow(voidDepth).Contains(s.Player.Pos) {
		m.kill(s, injury{by: rules.Nobody, cause: rules.CauseVoid})
	}
}

func (m *Match) hurt(s *Seat, b injury) {
	if !s.Alive() || m.status.Phase == rules.Intermission || !m.mode().harms(m, s, b) {
		return
	}
	m.Events = append(m.Events, b.event(rules.EventPain, s))
	if !m.vars.Damage || s.God {
		return
	}
	absorbed := min(s.Armour, (b.amount*armourPercent+99)/100)
	if b.cause == rules.CauseDrown {
		absorbed = 0
	}
	s.Armour -= absorbed
	left := s.Health - (b.amount - absorbed)
	if by := m.enemyBehind(b, s); by != nil {
		lost := absorbed + s.Health - max(0, left)
		by.Stats.Weapons[b.weapon].Damage += lost
		s.Stats.DamageTaken += lost
	}
	if left > 0 {
		s.Health = left
		return
	}
	m.kill(s, b)
	s.gibbed = left <= gibHealth
	if s.gibbed {
		s.warp(Warp{Kind: WarpMode, Mode: physics.Gib})
		m.Events = append(m.Events, b.event(rules.EventGib, s))
	}
}

// enemyBehind returns the enemy whose weapon did an injury to s, or nil.
func (m *Match) enemyBehind(b injury, s *Seat) *Seat {
	if by := m.Seat(b.by); by != nil && by != s && b.cause == rules.CauseWeapon && !by.Team.Allied(s.Team) {
		return by
	}
	return nil
}

func (b injury) event(kind rules.EventKind, s *Seat) rules.Event {
	return rules.Event{
		Kind: kind, Player: s.ID, Other: b.by, Cause: b.cause,
		Weapon: b.weapon, Shot: b.shot, Amount: b.amount, Pos: s.Player.Pos,
	}
}

// Suicide kills a player who has asked for it.
func (m *Match) Suicide(s *Seat) {
	if !m.paused {
		m.kill(s, injury{by: s.ID, cause: rules.CauseSuicide})
	}
}

func (m *Match) kill(s *Seat, b injury) {
	if !s.Alive() || m.status.Phase == rules.Intermission {
		return
	}
	s.Health, s.diedAt = 0, m.now
	s.Deaths++
	killer := m.Seat(b.by)
	switch {
	case s.Dummy:
	case killer == nil || killer == s:
		m.credit(s, -1)
	case killer.Team.Allied(s.Team):
		m.credit(killer, -1)
	default:
		m.credit(killer, 1)
		killer.streak++
		killer.Stats.Streak = max(killer.Stats.Streak, killer.streak)
	}
	if by := m.enemyBehind(b, s); by != nil && !s.Dummy {
		by.Stats.Weapons[b.weapon].Frags++
	}
	m.dropWeapon(s)
	s.warp(Warp{Kind: WarpMode, Mode: physics.Dead})
	m.Events = append(m.Events, b.event(rules.EventDeath, s))
	m.Happened[rules.Deaths]++
	m.mode().removed(m, s, killer)
}

// decay takes a point a second from health and armour above full.
func (m *Match) decay(s *Seat) {
	if m.now < s.nextDecay {
		return
	}
	if s.nextDecay += decayPeriod; m.mode().arms().lasting {
		return
	}
	if s.Health > rules.Full {
		s.Health--
	}
	if s.Armour > rules.Full {
		s.Armour--
	}
}
