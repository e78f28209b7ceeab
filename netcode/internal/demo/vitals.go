package demo

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// vitals are a player's health and armour, as far as a recording tells them.
type vitals struct {
	health, armour int
	source         vitalsSource
}

type vitalsSource uint8

const (
	unknown vitalsSource = iota
	recorded
	estimated
)

// The rules of version 1, whose recordings have no vitals. They are repeated here because they must not follow later changes to the game.
const (
	spawnHealth                = 125
	armourPercent              = 66
	decayPeriod   rules.Millis = 1000
)

// doubtTime is how long an estimate may contradict the snapshots before it is given up. Events and snapshots are not in step.
const doubtTime rules.Millis = 1500

// eventWait is how long a server takes to record a step's events: until the end of its next frame.
const eventWait rules.Millis = 40

// tally follows every player's vitals through a map. Version 1 has none, and a client records only its own.
// Those that are missing are estimated, from a spawn on, by counting the hits and pickups.
type tally struct {
	begun   bool // a snapshot has been taken
	players [rules.MaxPlayers]account
}

// account is one player's part of a tally.
type account struct {
	vitals
	alive     bool
	life      game.Life
	nextDecay rules.Millis
	agreed    rules.Millis // when the estimate last fitted the snapshot
	// A server records a pickup twice, as a step and as an event, and a client as one or the other.
	pickups [8]timed[physics.Vec]
	// touched is a step's pickup. It waits for its event, which is in order with the hits of the same frame.
	touched *timed[rules.Event]
}

// take notes a record that the simulation has taken, and adds any change to the level.
func (t *tally) take(r *wire.Record, sim *simulation, l *level) {
	now := sim.now()
	change := func(id rules.PlayerID, how func(a *account)) {
		a := &t.players[id]
		before := a.vitals
		if how(a); a.vitals != before {
			l.vitals[id] = append(l.vitals[id], timed[vitals]{now, a.vitals})
		}
	}
	switch r.Kind {
	case wire.RecordVitals:
		change(r.Player, func(a *account) { a.vitals = vitals{r.Health, r.Armour, recorded} })
	case wire.RecordSnapshot:
		if s := r.Snapshot; s.Time == now {
			// Those who are in the first snapshot have just spawned only if the match began with it.
			watched := t.begun || now-s.Status.Began < decayPeriod/4
			for id := range rules.PlayerID(len(s.Bodies)) {
				change(id, func(a *account) { a.see(&s.Bodies[id], now, watched) })
			}
			t.begun = true
		}
	case wire.RecordEvent:
		if e := &r.Event.Event; r.Event.Kind == wire.KindGame && e.Player != rules.Nobody {
			change(e.Player, func(a *account) { a.count(e, now) })
		}
	case wire.RecordStep:
		for i := range sim.outcome.Events {
			if e := &sim.outcome.Events[i]; e.Kind == rules.EventPickup {
				change(r.Player, func(a *account) { a.countTouched(now); a.touched = &timed[rules.Event]{now, *e} })
			}
		}
	}
}

// see starts an estimate at a spawn, runs it down, and gives it up if the body's flags rule it out, as under g_damage 0.
func (a *account) see(b *game.Body, now rules.Millis, watched bool) {
	alive := b.Has(game.Present) && !b.Has(game.Dead)
	spawned := alive && watched && (!a.alive || b.Life != a.life)
	a.alive, a.life = alive, b.Life
	if a.touched != nil && now-a.touched.at > eventWait {
		a.countTouched(now)
	}
	switch {
	case a.source == recorded:
		return
	case spawned:
		a.vitals, a.nextDecay, a.agreed = vitals{health: spawnHealth, source: estimated}, now+decayPeriod, now
	case a.source == unknown:
		return
	case !alive || now-a.agreed > doubtTime:
		a.vitals = vitals{}
		return
	case now >= a.nextDecay:
		a.nextDecay += decayPeriod
		a.health, a.armour = decayed(a.health), decayed(a.armour)
	}
	if a.health > 0 && b.Has(game.FullHealth) == (a.health >= rules.Full) {
		a.agreed = now
	}
}

func decayed(points int) int { return max(points-1, min(points, rules.Full)) }

func (a *account) count(e *rules.Event, now rules.Millis) {
	switch {
	case a.source != estimated:
	case e.Kind == rules.EventPain:
		absorbed := min(a.armour, (e.Amount*armourPercent+99)/100)
		if e.Cause == rules.CauseDrown {
			absorbed = 0
		}
		a.health, a.armour = max(0, a.health-e.Amount+absorbed), a.armour-absorbed
	case e.Kind == rules.EventPickup && a.isNew(e.Pos, now):
		a.pickUp(e.Item)
	}
}

func (a *account) countTouched(now rules.Millis) {
	if a.touched != nil {
		a.count(&a.touched.value, now)
		a.touched = nil
	}
}

// isNew tells whether the item at a place has not been counted lately, and notes it.
func (a *account) isNew(place physics.Vec, now rules.Millis) bool {
	const samePlace = 2 // u; an event's place is rounded
	for _, p := range a.pickups {
		if p.at != 0 && now-p.at < readAhead && physics.Distance(p.value, place) < samePlace {
			return false
		}
	}
	copy(a.pickups[1:], a.pickups[:])
	a.pickups[0] = timed[physics.Vec]{now, place}
	return true
}

func (a *account) pickUp(kind maps.ItemKind) {
	held := game.Vitals{Health: a.health, Armour: a.armour}
	held.Take(kind)
	a.health, a.armour = held.Health, held.Armour
}
