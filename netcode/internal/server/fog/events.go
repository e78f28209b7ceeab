package fog

import (
	"math"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

const (
	// How far sounds carry through walls, in u.
	loudEarshot, usualEarshot, softEarshot = 2000, 1000, 600
	// soundGrid is the size of the cells, in u, at whose centres hidden sounds are placed.
	soundGrid = 192
	// blastGrid is the same for explosions. Those are drawn too, so the whole cell must be hidden.
	blastGrid = 64
	// effectSize is how far sparks and flashes reach, and blastSize a rocket's or a grenade's fireball, in u.
	effectSize, blastSize = 32, 64
	// besideBody is how far from a published player, in u, that player's own events still count as in the same place.
	besideBody = 96
	// trailPiece is the length of the pieces in which a ray is tested, in u.
	trailPiece = 128
)

// nowhere is the place of an event that must be told, but neither seen nor heard.
func nowhere() physics.Vec { return physics.Vec{-16000, -16000, -16000} }

// coarse returns the centre of a place's cell.
func coarse(p physics.Vec, grid float64) physics.Vec {
	for i := range p {
		p[i] = (math.Floor(p[i]/grid) + 0.5) * grid
	}
	return p
}

func earshot(kind rules.EventKind) float64 {
	switch kind {
	case rules.EventFire, rules.EventExplosion, rules.EventDeath, rules.EventGib:
		return loudEarshot
	case rules.EventLand, rules.EventPad, rules.EventTeleport, rules.EventSpawn, rules.EventSplash:
		return usualEarshot
	}
	return softEarshot
}

// hears goes by the coarse place, so that the edge of earshot tells no more than the place does.
func (v *Viewer) hears(e *rules.Event) bool {
	return v.self != rules.Nobody && closerThan(&v.ears, new(coarse(e.Pos, soundGrid)), earshot(e.Kind))
}

func (v *Viewer) seesAt(p physics.Vec, size float32) bool { return v.sight.sees(cube(&p, size)) }

// beside tells whether a place is that of a published player, or nearly.
func (f *Fog) beside(id rules.PlayerID, p *physics.Vec) bool {
	return id != rules.Nobody && f.placeOf[id] != nil && closerThan(f.placeOf[id], p, besideBody)
}

// witnesses tells whether the client may see what a player does at a place. Events come from the true player, who
// may have spawned or teleported away from the published one.
func (v *Viewer) witnesses(id rules.PlayerID, p physics.Vec) bool {
	if v.self == rules.Nobody || id == v.self {
		return v.self != rules.Nobody
	}
	if v.fog.beside(id, &p) {
		return !v.Hides(id)
	}
	return v.seesAt(p, effectSize)
}

// Plain tells that an event needs no thought: it happens beside a player whom the client is sent, and involves nobody who is withheld.
func (v *Viewer) Plain(e *rules.Event) bool {
	return v.Lifted() || !v.Hides(e.Player) && !v.Hides(e.Other) && v.fog.beside(e.Player, &e.Pos)
}

// Event returns an event as the client may know it, and whether it may know of it at all.
func (v *Viewer) Event(e *rules.Event) (rules.Event, bool) {
	if v.Lifted() {
		return *e, true
	}
	switch e.Kind {
	case rules.EventTrail:
		return v.trail(e)
	case rules.EventExplosion:
		return v.explosion(e)
	case rules.EventPain:
		return v.pain(e)
	case rules.EventDeath:
		return v.death(e), true
	case rules.EventTeleport:
		// Either end of a teleporter gives the other away.
		if v.witnesses(e.Player, e.End) {
			return *e, true
		}
	}
	if v.witnesses(e.Player, e.Pos) {
		return *e, true
	}
	if told := *e; e.Kind.OfFlag() {
		told.Pos = nowhere()
		return told, true
	}
	return v.sound(e)
}

// sound returns what is heard of an event: its kind and a coarse place, but not who made it. An event of Nobody's is not drawn.
func (v *Viewer) sound(e *rules.Event) (rules.Event, bool) {
	heard := rules.Event{Kind: e.Kind, Player: rules.Nobody, Other: rules.Nobody, Pos: coarse(e.Pos, soundGrid), Time: e.Time}
	switch e.Kind {
	case rules.EventFire:
		heard.Weapon = e.Weapon
	case rules.EventTeleport:
		heard.End = coarse(e.End, soundGrid)
	case rules.EventPickup:
		heard.Item = e.Item
		if e.Item == maps.Quad && v.self != rules.Nobody {
			heard.Pos = nowhere() // the game announces the quad to every player
			return heard, true
		}
	}
	return heard, v.hears(e)
}

// pain goes to the victim, to those who may see the victim, and to the attacker for the hit marker.
func (v *Viewer) pain(e *rules.Event) (rules.Event, bool) {
	told := *e
	if v.witnesses(e.Player, e.Pos) {
		if e.Player != v.self && v.Hides(e.Other) {
			told.Other = rules.Nobody
		}
		return told, true
	}
	told.Pos = nowhere()
	if v.hears(e) {
		told.Pos = coarse(e.Pos, soundGrid)
	}
	return told, e.Other == v.self && v.self != rules.Nobody
}

// death goes to everyone, for the kill feed. It is drawn as a flash, which a coarse place must not bring into sight.
func (v *Viewer) death(e *rules.Event) rules.Event {
	told := *e
	if v.witnesses(e.Player, e.Pos) {
		return told
	}
	told.Pos, told.Amount = coarse(e.Pos, soundGrid), 0
	if !v.hears(e) || v.seesAt(told.Pos, effectSize) {
		told.Pos = nowhere()
	}
	return told
}

// trail returns a hidden shooter's ray from where it may first be seen. Of a bullet that is only its end.
func (v *Viewer) trail(e *rules.Event) (rules.Event, bool) {
	told := *e
	if v.self == rules.Nobody {
		return told, false
	}
	if e.Player != v.self && e.Other != v.self && v.Hides(e.Other) {
		told.Other = rules.Nobody
		if way := e.End.Sub(e.Pos); e.Normal == (physics.Vec{}) { // it ends on the withheld player, so it is drawn on a little
			told.End = physics.MulAdd(e.Pos, soundGrid*math.Ceil(way.Len()/soundGrid), physics.Normalize(way))
		}
	}
	if e.Other == v.self || v.witnesses(e.Player, e.Pos) {
		return told, true
	}
	pieces := max(1, math.Ceil(physics.Distance(e.Pos, e.End)/trailPiece))
	for n := 0.0; e.Weapon == rules.Rail && n < pieces; n++ {
		told.Pos = physics.Lerp(e.Pos, e.End, n/pieces)
		if v.sight.sees(boxOf(new(physics.Spanning(told.Pos, physics.Lerp(e.Pos, e.End, (n+1)/pieces))))) {
			return told, true
		}
	}
	told.Pos = physics.MulAdd(told.End, -1, physics.Normalize(e.End.Sub(e.Pos)))
	return told, v.seesAt(told.Pos, 1)
}

// explosion is exact for its owner and for those who may see it. It keeps its owner and number, which end its projectile.
func (v *Viewer) explosion(e *rules.Event) (rules.Event, bool) {
	told, size := *e, float32(blastSize)
	if e.Weapon == rules.Plasma {
		size = effectSize
	}
	switch {
	case v.self == rules.Nobody:
		return told, false
	case e.Player == v.self || e.Other == v.self:
		return told, true
	case v.Hides(e.Other):
		told.Other = rules.Nobody
	}
	if v.seesAt(e.Pos, size) {
		return told, true
	}
	told.Pos, told.Other = coarse(e.Pos, blastGrid), rules.Nobody
	return told, v.hears(e)
}
