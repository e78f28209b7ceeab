package client

import (
	"slices"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
)

// missiles are the projectiles on screen.
//
// Each starts at the muzzle, and then flies a little fast or slow until it is as
// old as the server's is in the view, plus the nudge. So one's own leaves at the
// click and blends into the server's, and another's never first appears far from
// the gun. Each explodes once, at the first word of it, predicted or told.
type missiles struct {
	flying []missile
	ended  endings
	last   time.Duration
}

type missile struct {
	owner rules.PlayerID
	shown game.Missile
	age   time.Duration // shown.Age, with the part of a ms that it has yet to fly
	since time.Duration
	drawn bool
	// stopped tells that it has reached a wall, and touching that one's own has
	// reached a player. Both wait unseen for the server's word.
	stopped, touching bool

	told     game.Flight // the newest from the server
	known    bool
	diverged bool // told is a bounce that shown has yet to take up
}

const (
	slowestFlight = 0.6
	fastestFlight = 2.0
	maxMissiles   = 4096
	// flightStride is the longest stretch flown in one trace, as on a server at its usual rate.
	flightStride rules.Millis = 16
)

func (m *missile) id() rules.MissileID { return rules.MissileID{Owner: m.owner, Shot: m.shown.Shot} }

func (ms *missiles) find(id rules.MissileID) int {
	return slices.IndexFunc(ms.flying, func(m missile) bool { return m.id() == id })
}

// launch adds a projectile, unless it is known already, and returns it if it flies.
func (ms *missiles) launch(owner rules.PlayerID, start game.Missile, now time.Duration) *missile {
	id := rules.MissileID{Owner: owner, Shot: start.Shot}
	if i := ms.find(id); i >= 0 {
		return &ms.flying[i]
	}
	if ms.ended.has(id) || len(ms.flying) >= maxMissiles {
		return nil
	}
	ms.flying = append(ms.flying, missile{owner: owner, shown: start, age: timing.Duration(start.Age), since: now})
	return &ms.flying[len(ms.flying)-1]
}

func (ms *missiles) learn(f game.Flight, now time.Duration) {
	if !f.Live {
		ms.end(rules.MissileID{Owner: f.Owner, Shot: f.Shot}, now)
	} else if m := ms.launch(f.Owner, f.Missile, now); m != nil && (!m.known || f.Age > m.told.Age) {
		m.told, m.known, m.diverged = f, true, f.Age > 0
	}
}

// end removes a projectile for good.
func (ms *missiles) end(id rules.MissileID, now time.Duration) {
	ms.ended.add(id, now)
	if i := ms.find(id); i >= 0 {
		ms.flying = slices.Delete(ms.flying, i, i+1)
	}
}

// explode ends a projectile, and tells whether its explosion has yet to be played.
func (ms *missiles) explode(e *rules.Event, now time.Duration) bool {
	id := rules.MissileID{Owner: e.Player, Shot: e.Shot}
	unplayed := ms.ended.explode(id, e.Weapon, now)
	ms.end(id, now)
	return unplayed
}

// retract forgets the shots after kept, up to predicted. A correction has taken them
// back, so later shots will have their numbers.
func (ms *missiles) retract(owner rules.PlayerID, kept, predicted uint16) {
	gone := func(id rules.MissileID) bool {
		return id.Owner == owner && int16(id.Shot-kept) > 0 && int16(predicted-id.Shot) >= 0
	}
	ms.flying = slices.DeleteFunc(ms.flying, func(m missile) bool { return gone(m.id()) && !m.known })
	ms.ended.forget(gone)
}

func (p *play) drawMissiles(f *frame.Frame) {
	ms := &p.missiles
	dt := min(p.now-ms.last, time.Second)
	ms.last = p.now
	for i := len(ms.flying) - 1; i >= 0; i-- {
		m := &ms.flying[i]
		goal := p.goalAge(m, dt)
		if !m.drawn && m.known && m.owner != p.id && !p.vars.EarlyTransition && f.ViewTime < m.told.Time+game.HeadStart {
			continue
		}
		hit := p.flyMissile(m, goal, min(dt, p.now-m.since))
		switch {
		case p.now-m.since > timing.Duration(m.shown.Weapon.Spec().Life+history.Span):
			ms.end(m.id(), p.now)
		case hit.Exploded && m.owner == p.id:
			p.playEvent(f, m.shown.Explosion(m.owner, hit))
		case !m.stopped && !m.touching:
			p.drawMissile(f, m)
		}
	}
}

// goalAge returns how old a projectile should look.
func (p *play) goalAge(m *missile, dt time.Duration) time.Duration {
	if !m.known {
		return max(m.age+dt, p.now-m.since+timing.Duration(game.HeadStart))
	}
	clock := p.shown.View.At + p.terms.FrameTime
	if nudge := rules.Millis(p.vars.ProjectileNudge); m.owner != p.id && m.shown.Weapon != rules.Grenade {
		if nudge < 0 {
			nudge = timing.Millis(p.conn.RoundTrip())
		}
		clock += nudge
	}
	return timing.Duration(clock - m.told.Time + m.told.Age)
}

func (p *play) flyMissile(m *missile, goal, dt time.Duration) game.Impact {
	if m.stopped || m.touching && (!m.known || goal < m.age+timing.Duration(2*p.terms.FrameTime)) {
		return game.Impact{}
	}
	// One's own waits at the first player that it meets. If the server's flies on, so does it.
	bodies := m.owner == p.id && !m.touching && goal < m.age || !m.known
	m.touching = false
	m.age += max(time.Duration(slowestFlight*float64(dt)), min(time.Duration(fastestFlight*float64(dt)), goal-m.age))
	if m.diverged && timing.Millis(m.age) >= m.told.Age {
		m.shown, m.diverged = m.told.Missile, false
	}
	for m.shown.Age < timing.Millis(m.age) {
		before := m.shown
		hit := p.scene.Fly(&m.shown, min(timing.Millis(m.age)-m.shown.Age, flightStride), m.owner, bodies)
		if hit.Body != nil {
			m.shown, m.age, m.touching = before, timing.Duration(before.Age), true
			return game.Impact{}
		}
		if hit.Exploded {
			m.stopped = true
			return hit
		}
	}
	return game.Impact{}
}

func (p *play) drawMissile(f *frame.Frame, m *missile) {
	if !m.drawn && p.vars.DebugProjectiles {
		launched := p.shown.View.At
		if m.known {
			launched = m.told.Time - m.told.Age + game.HeadStart
		}
		p.printf(config.Cyan, "%s %d of player %d: launched at %d, first drawn at %d", m.shown.Weapon, m.shown.Shot, m.owner, launched, f.ViewTime)
	}
	m.drawn = true
	f.Projectiles = append(f.Projectiles, m.shown.Shown(m.owner))
}
