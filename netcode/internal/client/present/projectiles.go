package present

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

// Projectiles are the rockets, grenades and the like on screen.
//
// Each starts at the muzzle, and then flies a little fast or slow until it is as old as the
// server's is at the view time, plus cg_projectileNudge. So the local player's leaves at the click
// and blends into the server's, and another player's never first appears far from the gun.
// Each explodes once: when that is predicted or when the server says so, whichever comes first.
type Projectiles struct {
	self   rules.PlayerID
	vars   *config.Client
	printf Printf

	flying    []missile
	ended     endings
	lastFrame time.Duration
}

type missile struct {
	owner rules.PlayerID
	shown game.Missile
	age   time.Duration // shown.Age, with the part of a ms that it has yet to fly
	since time.Duration // when it was launched on this client
	drawn bool
	// stopped tells that it has reached a wall, and touching that the local player's has
	// reached another player. Either way it is hidden until the server says what happened.
	stopped, touching bool

	server   game.Flight // the newest from the server, if known is set
	known    bool
	diverged bool // server is a bounce that shown has yet to take up
}

// Latency is what the projectiles' pace depends on besides the view time.
type Latency struct{ ServerFrame, RoundTrip rules.Millis }

const (
	// These bound the speed of a projectile that is catching up or falling back, as shares of its real speed.
	slowestFlight = 0.6
	fastestFlight = 2.0
	// maxMissiles bounds what a server can make a client keep.
	maxMissiles = 4096
	// flightStride is the longest stretch flown in one trace, as on a server at its usual rate.
	flightStride rules.Millis = 16
)

// NewProjectiles returns an empty set, for the client of player self.
func NewProjectiles(self rules.PlayerID, vars *config.Client, printf Printf) *Projectiles {
	return &Projectiles{self: self, vars: vars, printf: printf, ended: endings{self: self, ended: map[rules.MissileID]ending{}}}
}

func (m *missile) id() rules.MissileID { return rules.MissileID{Owner: m.owner, Shot: m.shown.Shot} }

func (ps *Projectiles) find(id rules.MissileID) int {
	return slices.IndexFunc(ps.flying, func(m missile) bool { return m.id() == id })
}

// Launch adds a projectile that the local player is predicted to fire.
func (ps *Projectiles) Launch(now time.Duration, start game.Missile) { ps.launch(ps.self, start, now) }

// launch adds a projectile, unless it is known already, and returns it if it flies.
func (ps *Projectiles) launch(owner rules.PlayerID, start game.Missile, now time.Duration) *missile {
	id := rules.MissileID{Owner: owner, Shot: start.Shot}
	if i := ps.find(id); i >= 0 {
		return &ps.flying[i]
	}
	if ps.ended.has(id) || len(ps.flying) >= maxMissiles {
		return nil
	}
	ps.flying = append(ps.flying, missile{owner: owner, shown: start, age: timing.Duration(start.Age), since: now})
	return &ps.flying[len(ps.flying)-1]
}

// Receive takes the server's report of a launch, a bounce, or a projectile that is taken back.
func (ps *Projectiles) Receive(now time.Duration, f game.Flight) {
	if !f.Live {
		ps.end(rules.MissileID{Owner: f.Owner, Shot: f.Shot}, now)
	} else if m := ps.launch(f.Owner, f.Missile, now); m != nil && (!m.known || f.Age > m.server.Age) {
		m.server, m.known, m.diverged = f, true, f.Age > 0
	}
}

// end removes a projectile for good.
func (ps *Projectiles) end(id rules.MissileID, now time.Duration) {
	ps.ended.add(id, now)
	if i := ps.find(id); i >= 0 {
		ps.flying = slices.Delete(ps.flying, i, i+1)
	}
}

// explode ends a projectile, and tells whether its explosion has yet to be played.
func (ps *Projectiles) explode(e *rules.Event, now time.Duration) bool {
	id := rules.MissileID{Owner: e.Player, Shot: e.Shot}
	unplayed := ps.ended.explode(id, e.Weapon, now)
	ps.end(id, now)
	return unplayed
}

// Retract forgets the local player's shots after number kept, up to number predicted.
// A correction has taken them back, so later shots will have their numbers.
func (ps *Projectiles) Retract(kept, predicted uint16) {
	gone := func(id rules.MissileID) bool {
		return id.Owner == ps.self && int16(id.Shot-kept) > 0 && int16(predicted-id.Shot) >= 0
	}
	ps.flying = slices.DeleteFunc(ps.flying, func(m missile) bool { return gone(m.id()) && !m.known })
	ps.ended.forget(gone)
}

// Draw flies the projectiles on to the frame's time, and adds them to it. The frame must have its
// events already: an explosion among them ends its projectile, or is removed if it was played before.
func (ps *Projectiles) Draw(f *frame.Frame, scene *game.Scene, lag Latency) {
	now := f.Time
	f.Events = slices.DeleteFunc(f.Events, func(e rules.Event) bool { return e.Kind == rules.EventExplosion && !ps.explode(&e, now) })
	dt := min(now-ps.lastFrame, time.Second)
	ps.lastFrame = now
	for i := len(ps.flying) - 1; i >= 0; i-- {
		m := &ps.flying[i]
		goal := ps.goalAge(m, f, dt, lag)
		if !m.drawn && m.known && m.owner != ps.self && !ps.vars.EarlyTransition && f.ViewTime < m.server.Time+game.HeadStart {
			continue
		}
		hit := m.fly(scene, goal, min(dt, now-m.since), m.owner == ps.self, lag)
		switch {
		case now-m.since > timing.Duration(m.shown.Weapon.Spec().Life+history.Span):
			ps.end(m.id(), now)
		case hit.Exploded && m.owner == ps.self:
			e := m.shown.Explosion(m.owner, hit)
			if ps.explode(&e, now) {
				f.Events = append(f.Events, e)
			}
		case !m.stopped && !m.touching:
			ps.show(f, m)
		}
	}
}

// goalAge returns how old a projectile should look.
func (ps *Projectiles) goalAge(m *missile, f *frame.Frame, dt time.Duration, lag Latency) time.Duration {
	if !m.known {
		return max(m.age+dt, f.Time-m.since+timing.Duration(game.HeadStart))
	}
	clock := f.ViewTime + lag.ServerFrame
	if nudge := rules.Millis(ps.vars.ProjectileNudge); m.owner != ps.self && m.shown.Weapon != rules.Grenade {
		if nudge < 0 {
			nudge = lag.RoundTrip
		}
		clock += nudge
	}
	return timing.Duration(clock - m.server.Time + m.server.Age)
}

// fly moves m on by about dt, faster or slower to bring its age towards goal. Own tells that it is the local player's.
func (m *missile) fly(scene *game.Scene, goal, dt time.Duration, own bool, lag Latency) game.Impact {
	if m.stopped || m.touching && (!m.known || goal < m.age+timing.Duration(2*lag.ServerFrame)) {
		return game.Impact{}
	}
	// The local player's projectile waits at the first player that it meets. If the server's flies on, so does it.
	bodies := own && !m.touching && goal < m.age || !m.known
	m.touching = false
	m.age += max(time.Duration(slowestFlight*float64(dt)), min(time.Duration(fastestFlight*float64(dt)), goal-m.age))
	if m.diverged && timing.Millis(m.age) >= m.server.Age {
		m.shown, m.diverged = m.server.Missile, false
	}
	for m.shown.Age < timing.Millis(m.age) {
		before := m.shown
		hit := scene.Fly(&m.shown, min(timing.Millis(m.age)-m.shown.Age, flightStride), m.owner, bodies)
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

func (ps *Projectiles) show(f *frame.Frame, m *missile) {
	if !m.drawn && ps.vars.DebugProjectiles {
		launched := f.ViewTime
		if m.known {
			launched = m.server.Time - m.server.Age + game.HeadStart
		}
		ps.printf(config.Cyan, "%s %d of player %d: launched at %d, first drawn at %d",
			m.shown.Weapon, m.shown.Shot, m.owner, launched, f.ViewTime)
	}
	m.drawn = true
	f.Projectiles = append(f.Projectiles, m.shown.Shown(m.owner))
}
