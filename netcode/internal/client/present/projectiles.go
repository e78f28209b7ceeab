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
	"hindsight/physics"
)

// Projectiles are the rockets, grenades and the like on screen.
//
// The local player's is drawn at the view time, among the other players as they are drawn. The server
// launches it from that same moment, so it strikes on screen whom it strikes there, and explodes at once.
// That fails only if its command is held up past the reach of the cap, or the view is an extrapolated guess.
//
// Another player's is drawn at the time of the local player's own step, which is a round trip later, so that a
// dodge that looks good is good. It still starts at the muzzle, and catches up. If it strikes before
// it has caught up, it bends towards where the player has moved since, so that a hit looks like one.
//
// Each explodes once: when that is predicted or when the server says so, whichever comes first.
type Projectiles struct {
	self   rules.PlayerID
	vars   *config.Client
	printf Printf

	flying    []missile
	ended     endings
	lastFrame time.Duration
	nudges    [rules.WeaponCount]rules.Millis // in the last frame
	threat    game.Scene                      // the drawn map and movers, with the local player alone
}

// World is what a frame's projectiles fly through.
type World struct {
	Drawn    *game.Scene
	Timeline game.Timeline
	// Embodied tells that the local player is in the match, and is drawn ahead of the others.
	Embodied bool
	// Own is nil if the server has not said when it publishes that player.
	Own                    *OwnPath
	ServerFrame, RoundTrip rules.Millis
}

const (
	// maxMissiles bounds what a server can make a client keep.
	maxMissiles = 4096
	// maxBend is further, in u, than a target runs before the projectile that struck it is drawn there. More is a teleport.
	maxBend = 128
)

// NewProjectiles returns an empty set, for the client of player self.
func NewProjectiles(self rules.PlayerID, vars *config.Client, printf Printf) *Projectiles {
	return &Projectiles{self: self, vars: vars, printf: printf, ended: endings{self: self, ended: map[rules.MissileID]ending{}}}
}

func (ps *Projectiles) find(id rules.MissileID) int {
	for i := range ps.flying {
		if ps.flying[i].id() == id {
			return i
		}
	}
	return -1
}

// Launch adds a projectile that the local player is predicted to fire. Backdated tells that the server will start it at the same time.
func (ps *Projectiles) Launch(now time.Duration, f game.Flight, backdated bool) {
	if m := ps.launch(f, now); m != nil {
		m.backdated = backdated
	}
}

// launch adds a projectile, unless it is known already, and returns it if it flies.
func (ps *Projectiles) launch(f game.Flight, now time.Duration) *missile {
	id := rules.MissileID{Owner: f.Owner, Shot: f.Shot}
	if i := ps.find(id); i >= 0 {
		return &ps.flying[i]
	}
	if ps.ended.has(id) || len(ps.flying) >= maxMissiles {
		return nil
	}
	ps.flying = append(ps.flying, missile{simulated: f, before: f, shown: f.Missile, age: timing.Duration(f.Age), since: now})
	return &ps.flying[len(ps.flying)-1]
}

// Receive takes the server's report of a launch, a bounce, or a projectile that is taken back.
func (ps *Projectiles) Receive(now time.Duration, f game.Flight) {
	if !f.Live {
		ps.end(rules.MissileID{Owner: f.Owner, Shot: f.Shot}, now)
		return
	}
	if m := ps.launch(f, now); m != nil {
		m.report(f)
	}
}

// Hold takes an event from the server, with its time. If that is an explosion which should wait until
// its projectile is drawn to get there, Hold keeps it, and returns true.
func (ps *Projectiles) Hold(at rules.Millis, e *rules.Event) bool {
	if e.Kind != rules.EventExplosion {
		return false
	}
	ps.ended.confirm(e)
	i := ps.find(rules.MissileID{Owner: e.Player, Shot: e.Shot})
	if i < 0 {
		return false
	}
	m := &ps.flying[i]
	// A backdated projectile may end as soon as it is heard of, and must still be seen to fly.
	catchingUp := !m.drawn || ps.lastFrame < m.drawnAt+catchUpTime
	onTime := m.backdated || e.Player != ps.self && ps.nudge() < 0
	held := m.known && (catchingUp || onTime && ps.vars.EarlyTransition)
	if held {
		m.endAt(at, *e, true)
	}
	return held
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
func (ps *Projectiles) Retract(kept, predicted uint16) { ps.ended.forget(ps.ground(kept, predicted)) }

// Renumber is Retract for a server that never ran the first so many of those shots. The later ones move down
// to their numbers, and those that have exploded do not explode again.
func (ps *Projectiles) Renumber(kept, lost, predicted uint16) {
	ps.ground(kept, predicted)
	ps.ended.renumber(kept, lost, predicted)
}

// ground removes the local player's predicted projectiles after number kept, up to number predicted.
// It returns the test for those numbers.
func (ps *Projectiles) ground(kept, predicted uint16) (gone func(rules.MissileID) bool) {
	gone = func(id rules.MissileID) bool {
		return id.Owner == ps.self && int16(id.Shot-kept) > 0 && int16(predicted-id.Shot) >= 0
	}
	ps.flying = slices.DeleteFunc(ps.flying, func(m missile) bool { return gone(m.id()) && !m.known })
	return gone
}

// Draw flies the projectiles on to the frame's time, and adds them to it. The frame must have its
// events already: an explosion among them ends its projectile, or is removed if it was played before.
func (ps *Projectiles) Draw(f *frame.Frame, w *World) {
	now := f.Time
	for i := range f.Events {
		ps.showOwnBlast(f, &f.Events[i])
	}
	f.Events = slices.DeleteFunc(f.Events, func(e rules.Event) bool { return e.Kind == rules.EventExplosion && !ps.explode(&e, now) })
	dt := min(now-ps.lastFrame, time.Second)
	ps.lastFrame = now
	for _, weapon := range [...]rules.Weapon{rules.Grenade, rules.Rocket, rules.Plasma} {
		ps.nudges[weapon] = timing.Millis(ps.clock(f, rules.Nobody, weapon, w)) - f.ViewTime
	}
	for i := len(ps.flying) - 1; i >= 0; i-- {
		m := &ps.flying[i]
		launched := m.simulated.Time - m.simulated.Age + game.HeadStart
		switch {
		case now-m.since > timing.Duration(m.shown.Weapon.Spec().Life+history.Span):
			ps.end(m.id(), now)
		case m.drawn || m.simulated.Owner == ps.self || ps.vars.EarlyTransition || f.ViewTime >= launched:
			ps.noteFirstDrawn(f, m, launched)
			ps.fly(f, m, w, min(dt, now-m.since))
			ps.show(f, m, w)
		}
	}
}

// showOwnBlast draws a projectile at its end, if an event is the explosion that the local player's own step has predicted for it.
func (ps *Projectiles) showOwnBlast(f *frame.Frame, e *rules.Event) {
	if e.Kind != rules.EventExplosion || e.Command == 0 {
		return
	}
	if i := ps.find(rules.MissileID{Owner: e.Player, Shot: e.Shot}); i >= 0 && !ps.flying[i].arrived {
		last := ps.flying[i].shown
		last.Pos = e.Pos
		f.Projectiles = append(f.Projectiles, last.Shown(e.Player))
	}
}

func (ps *Projectiles) noteFirstDrawn(f *frame.Frame, m *missile, launched rules.Millis) {
	if m.drawn {
		return
	}
	m.drawn, m.drawnAt = true, f.Time
	if ps.vars.DebugProjectiles {
		ps.printf(config.Cyan, "%s %d of player %d: launched at %d, first drawn at %d",
			m.shown.Weapon, m.shown.Shot, m.simulated.Owner, launched, f.ViewTime)
		if m.simulated.Owner != ps.self {
			ps.printf(config.Cyan, "nudge: it is drawn %d ms ahead of the other players", ps.Nudge(m.shown.Weapon))
		}
	}
}

// nudge returns how far ahead others' projectiles are drawn. Below zero, that follows the ping.
func (ps *Projectiles) nudge() rules.Millis {
	if ps.vars.ProjectileNudge < 0 && !ps.vars.AutoNudge {
		return 0
	}
	return rules.Millis(ps.vars.ProjectileNudge)
}

// Nudge returns how far ahead of the other players their projectiles of a weapon were drawn in the last frame.
func (ps *Projectiles) Nudge(weapon rules.Weapon) rules.Millis { return ps.nudges[weapon] }

// clock returns the server time at which a projectile should be drawn.
func (ps *Projectiles) clock(f *frame.Frame, owner rules.PlayerID, weapon rules.Weapon, w *World) time.Duration {
	view, nudge := timing.Duration(f.ViewTime), ps.nudge()
	switch {
	case owner == ps.self, nudge < 0 && !w.Embodied:
		return view
	case nudge < 0 && w.Own != nil:
		return max(view, min(w.Own.now(f.Time), view+timing.Duration(history.Span)))
	case nudge < 0:
		nudge = w.RoundTrip
	case weapon == rules.Grenade:
		nudge = 0 // as in Unlagged
	}
	return view + timing.Duration(w.ServerFrame+nudge)
}

// meetsMe tells whether a projectile is one that is drawn to meet the local player if it strikes.
func (ps *Projectiles) meetsMe(m *missile, w *World) bool {
	return m.simulated.Owner != ps.self && ps.nudge() < 0 && w.Embodied && w.Own != nil
}

// fly simulates a projectile up to its clock, and moves the shown one towards that.
func (ps *Projectiles) fly(f *frame.Frame, m *missile, w *World, dt time.Duration) {
	own, clock := m.simulated.Owner == ps.self, ps.clock(f, m.simulated.Owner, m.shown.Weapon, w)
	// By now the server would have confirmed the end that was expected.
	if m.end != nil && !m.end.confirmed && m.known && f.ViewTime > m.end.at+2*w.ServerFrame {
		m.flyOn()
	}
	m.simulate(timing.Millis(clock), func(at rules.Millis) *game.Scene {
		if own {
			return w.Timeline.SceneAt(at)
		}
		ps.threat = game.Scene{Map: w.Drawn.Map, Movers: w.Drawn.Movers, Players: ps.threat.Players[:0]}
		if ps.meetsMe(m, w) {
			ps.threat.Players = append(ps.threat.Players, w.Own.at(at))
		}
		return &ps.threat
	})
	goal := m.ageAt(clock)
	m.follow(f.Time, dt, goal, w.Drawn, own)
	if !own && ps.nudge() > 0 {
		m.age = max(m.age, goal) // a nudge that the player has set takes its full effect at once
	}
	// The last stride is simulated before it is over. The local player's projectile does not wait for it.
	if own && m.end != nil && !m.end.confirmed {
		m.age = max(m.age, timing.Duration(m.end.age))
	}
}

// bend returns how far the player whom a projectile strikes has moved on this screen since that moment.
func (ps *Projectiles) bend(m *missile, w *World) physics.Vec {
	switch {
	case m.end == nil:
	case m.end.explosion.Other == ps.self && ps.meetsMe(m, w):
		return w.Own.moved(m.end.explosion.Pos, m.end.at)
	case m.end.explosion.Other != rules.Nobody && m.simulated.Owner == ps.self && m.end.at < w.Drawn.View.At:
		then, now := w.Timeline.SceneAt(m.end.at).Find(m.end.explosion.Other), w.Drawn.Find(m.end.explosion.Other)
		if then != nil && now != nil && physics.Distance(then.Pos, now.Pos) < maxBend {
			return now.Pos.Sub(then.Pos)
		}
	}
	return physics.Vec{}
}

// show adds a projectile to the frame. At its end it is drawn once more, where it strikes. Then it explodes,
// or is hidden until the server says what happened.
func (ps *Projectiles) show(f *frame.Frame, m *missile, w *World) {
	shown, end, owner := m.place(w.Drawn), m.end, m.simulated.Owner
	bend := ps.bend(m, w)
	if end == nil || m.age < timing.Duration(end.age) {
		if end != nil {
			shown.Pos = physics.MulAdd(shown.Pos, float64(m.age-m.bentAt)/float64(timing.Duration(end.age)-m.bentAt), bend)
		}
		if shown.Live && !m.arrived && !m.yields {
			f.Projectiles = append(f.Projectiles, shown.Shown(owner))
		}
		return
	}
	explosion := end.explosion
	explosion.Pos = explosion.Pos.Add(bend)
	// One that has been drawn past its end is not pulled back. A grenade lies there until the server sets it off.
	if !m.arrived && m.bentAt < timing.Duration(end.age) || end.age >= shown.Weapon.Spec().Life {
		shown.Pos = explosion.Pos
		f.Projectiles = append(f.Projectiles, shown.Shown(owner))
	}
	m.arrived = true
	predicted := owner == ps.self && (m.backdated || explosion.Other == rules.Nobody)
	if (end.confirmed || predicted) && ps.explode(&explosion, f.Time) {
		f.Events = append(f.Events, explosion)
	}
}
