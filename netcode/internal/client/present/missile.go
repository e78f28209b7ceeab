package present

import (
	"math"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// missile is one projectile on a client. It is two things. The simulated one flies exactly as the match's does, and
// decides where the flight ends. The shown one follows the same path, but may be behind or ahead of it for a while.
type missile struct {
	simulated, before game.Flight   // before is one stride earlier
	reported          rules.Millis  // its age in the server's newest report, if known is set
	known             bool          // the server has reported it
	backdated         bool          // it is the local player's, and the server launches it when this client expects
	spared            bool          // it was expected to strike a player and did not, so it now passes through
	end               *flightEnd    // nil while it flies
	since             time.Duration // when it was launched on this client

	shown   game.Missile  // at the last whole stride
	age     time.Duration // how old it looks
	drawnAt time.Duration // when it was first drawn, if drawn is set
	drawn   bool
	arrived bool          // the shown one has reached the end, and is hidden
	yields  bool          // it is ahead of its time, and hidden from a player who has come too near
	bentAt  time.Duration // its age when it began to bend towards the local player
}

// flightEnd is where and when a flight ends.
type flightEnd struct {
	explosion rules.Event
	at, age   rules.Millis
	confirmed bool // by the server
}

const (
	// These bound the speed of a projectile that is falling back or catching up, as shares of its real speed.
	slowestFlight = 0.6
	fastestFlight = 2.0
	// catchUpTime is how soon after leaving the muzzle a projectile is where it should be, however fast that makes it.
	catchUpTime = 100 * time.Millisecond
	// clearance is how near to a player, in u, a projectile flies while it is ahead of its time.
	clearance = 64
	// touching is where it is hidden instead, if the player comes on.
	touching = 48
)

func (m *missile) id() rules.MissileID {
	return rules.MissileID{Owner: m.simulated.Owner, Shot: m.simulated.Shot}
}

// ageAt returns how old the projectile is at a server time.
func (m *missile) ageAt(at time.Duration) time.Duration {
	return at - timing.Duration(m.simulated.Time-m.simulated.Age)
}

// report replaces the simulated projectile with the server's, at its launch or at a bounce.
func (m *missile) report(f game.Flight) {
	if m.known && f.Age <= m.reported || m.end != nil && m.end.confirmed {
		return
	}
	if f.Weapon != m.shown.Weapon {
		m.shown = f.Missile // a wrong prediction gave this number to another shot
	}
	m.simulated, m.before, m.reported, m.known, m.end = f, f, f.Age, true, nil
}

// simulate flies the projectile to a server time, or to its end. SceneAt gives the world at the end of each stride.
func (m *missile) simulate(to rules.Millis, sceneAt func(rules.Millis) *game.Scene) {
	for f := &m.simulated; m.end == nil && f.Time < to; {
		stride := f.Stride()
		m.before = *f
		f.Time += stride
		if hit := sceneAt(f.Time).Fly(&f.Missile, stride, f.Owner, !m.spared); hit.Exploded {
			m.endAt(f.Time, f.Explosion(f.Owner, hit), false)
		}
	}
}

func (m *missile) endAt(at rules.Millis, explosion rules.Event, confirmed bool) {
	if m.end == nil || m.end.explosion.Other != explosion.Other {
		m.bentAt = m.age
	}
	m.end = &flightEnd{explosion: explosion, at: at, age: timing.Millis(m.ageAt(timing.Duration(at))), confirmed: confirmed}
}

// flyOn takes back an end that the server has not confirmed.
func (m *missile) flyOn() {
	m.spared = m.spared || m.end.explosion.Other != rules.Nobody
	m.simulated, m.end = m.before, nil
}

// follow moves the shown projectile on by about dt, faster or slower to bring its age to goal. Own tells that it is the local player's.
func (m *missile) follow(now, dt, goal time.Duration, scene *game.Scene, own bool) {
	if m.end != nil {
		goal = min(goal, timing.Duration(m.end.age))
	}
	step := time.Duration(fastestFlight * float64(dt))
	if left := m.drawnAt + catchUpTime - now; left > -dt && dt > 0 {
		step = max(step, time.Duration(float64(goal-m.age)*float64(dt)/float64(left+dt)))
	}
	rate := slowestFlight
	m.yields = false
	if own && m.age > goal {
		room := m.room(scene)
		rate = min(rate, m.waitingRate(m.age-goal, max(0, room-clearance), scene))
		m.yields = m.backdated && room < touching && m.age-goal > dt
	}
	m.age += max(time.Duration(rate*float64(dt)), min(step, goal-m.age))
	// One that was drawn to an end too early stays hidden there until its time has come.
	m.arrived = m.arrived && (m.end != nil || m.age > goal)
}

// room returns how far the shown projectile is from the nearest player whom it could strike.
func (m *missile) room(scene *game.Scene) float64 {
	room := math.Inf(1)
	for i := range scene.Players {
		if p := &scene.Players[i]; p.ID != m.simulated.Owner && !p.Dead {
			room = min(room, physics.Distance(m.shown.Pos, p.Pos))
		}
	}
	return room
}

// waitingRate returns the share of its speed at which a projectile that is ahead of its time is back
// on time within some room, and before a wall. So it is not drawn to hit what it will miss.
func (m *missile) waitingRate(lead time.Duration, room float64, scene *game.Scene) float64 {
	speed := m.shown.Weapon.Spec().Speed
	way := speed * lead.Seconds() / (1 - slowestFlight)
	if m.shown.Weapon != rules.Grenade {
		ahead := physics.MulAdd(m.shown.Pos, way/speed, m.shown.Vel)
		way *= scene.Trace(m.shown.Pos, ahead, physics.Hull{}, physics.MaskShot).Fraction
	}
	way = min(way, room)
	return way / (way + speed*lead.Seconds())
}

// place returns the projectile at the age that it looks. It is not Live if that is past a wall.
func (m *missile) place(scene *game.Scene) game.Missile {
	age, owner := timing.Millis(m.age), m.simulated.Owner
	if m.shown.Age <= m.before.Age && m.before.Age <= age {
		m.shown = m.before.Missile
	}
	for m.shown.Live && m.shown.Age+m.shown.Stride() <= age {
		scene.Fly(&m.shown, m.shown.Stride(), owner, false)
	}
	between := m.shown
	if between.Live && between.Age < age {
		scene.Fly(&between, age-between.Age, owner, false)
	}
	return between
}
