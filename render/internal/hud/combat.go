package hud

import (
	"slices"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/actors"
)

const (
	hitTime    = 300 * time.Millisecond
	lateTime   = 700 * time.Millisecond
	killTime   = 5 * time.Second
	blowTime   = 1200 * time.Millisecond
	aimedTime  = 500 * time.Millisecond
	pickupTime = 2 * time.Second
	maxKills   = 5
)

// combat is what the HUD remembers of the fight. Its times say when each thing ends.
type combat struct {
	hitEnds, lateEnds time.Duration
	pain              pain
	dealt             damageNumbers
	kills             []kill
	blows             []blow

	pickup                             maps.ItemKind
	aimed, fragged                     name
	pickupEnds, aimedEnds, fraggedEnds time.Duration
}

// blow is damage from a known direction.
type blow struct {
	by   rules.PlayerID
	from physics.Vec
	ends time.Duration
}

// kill is a row of the feed. It keeps the names, since a player may leave.
type kill struct {
	ends           time.Duration
	killer, victim name
	how            string // empty for a weapon
	weapon         rules.Weapon
	own            bool // the local player is the killer or the victim
}

type name struct {
	text string
	ink  ink
}

func inkOf(s frame.Score) ink { return ink{actors.WornColor(s.ID, s.Team, s.Colour), 1} }

// pale returns an ink that is light enough for small text on a dark plate.
func (i ink) pale() ink { return ink{i.color.Mul(0.7).Add(white().color.Mul(0.3)), i.alpha} }

func nameOf(id rules.PlayerID, f *frame.Frame) name {
	for _, score := range f.Scores {
		if score.ID == id {
			return name{score.Name, inkOf(score).pale()}
		}
	}
	return name{"someone", grey()}
}

func (c *combat) advance(f *frame.Frame) {
	c.kills = slices.DeleteFunc(c.kills, func(k kill) bool { return k.ends <= f.Time })
	c.blows = slices.DeleteFunc(c.blows, func(b blow) bool { return b.ends <= f.Time })
	c.dealt.expire(f.Time)
	if f.TooLate {
		c.lateEnds = f.Time + lateTime
	}
	for _, e := range f.Events {
		switch {
		case e.Kind == rules.EventPain && e.Player == f.Self.ID:
			c.pain.add(e.Amount, f.Time)
			c.noteBlow(e.Other, f)
		case e.Kind == rules.EventPain && e.Other == f.Self.ID:
			c.hitEnds = f.Time + hitTime
			c.dealt.add(&e, f)
		case e.Kind == rules.EventPickup && e.Player == f.Self.ID:
			c.pickup, c.pickupEnds = e.Item, f.Time+pickupTime
		case e.Kind == rules.EventDeath:
			k := killOf(e, f)
			c.kills = append(c.kills[max(0, len(c.kills)-maxKills+1):], k)
			if e.Other == f.Self.ID && e.Player != f.Self.ID {
				c.fragged, c.fraggedEnds = k.victim, f.Time+pickupTime
			}
		}
	}
	if f.Map == nil {
		return
	}
	if id := aimedAt(f); id != rules.Nobody {
		c.aimed, c.aimedEnds = nameOf(id, f), f.Time+aimedTime
	}
}

// noteBlow keeps one blow for each attacker who can be placed.
func (c *combat) noteBlow(by rules.PlayerID, f *frame.Frame) {
	at := slices.IndexFunc(f.Players, func(p frame.Player) bool { return p.ID == by })
	if at >= 0 && by != f.Self.ID {
		c.blows = append(slices.DeleteFunc(c.blows, func(b blow) bool { return b.by == by }), blow{by, f.Players[at].Pos, f.Time + blowTime})
	}
}

func killOf(e rules.Event, f *frame.Frame) kill {
	k := kill{ends: f.Time + killTime, victim: nameOf(e.Player, f), weapon: e.Weapon, own: e.Player == f.Self.ID || e.Other == f.Self.ID}
	if e.Other != e.Player && e.Other != rules.Nobody {
		k.killer = nameOf(e.Other, f)
	}
	k.how = [...]string{
		rules.CauseFall: "FALL", rules.CauseVoid: "VOID", rules.CauseSuicide: "SUICIDE", rules.CauseLava: "LAVA", rules.CauseSlime: "SLIME",
		rules.CauseDrown: "DROWNED", rules.CauseHazard: "HAZARD", rules.CauseTelefrag: "TELEFRAG", rules.CauseCrush: "CRUSHED",
		rules.Causes: "DIED",
	}[min(e.Cause, rules.Causes)]
	return k
}

// remaining falls from 1 to 0 over the last span before a thing ends.
func (h *HUD) remaining(ends, span time.Duration) float64 {
	return max(0, min(1, float64(ends-h.now)/float64(span)))
}

func (h *HUD) killFeed() {
	const gap, longest, iconSize = 9, 190, 1.25
	f, small := bold(16), bold(12)
	for i, k := range h.combat.kills {
		share, y := h.remaining(k.ends, time.Second/2), margin+68+28*float64(i)
		killer, victim := h.fit(k.killer.text, f, longest), h.fit(k.victim.text, f, longest)
		x, middle := h.width-margin-gap, h.measure(k.how, small)
		if k.how == "" {
			middle = 24 * iconSize
		}
		width := middle + h.measure(victim, f) + 3*gap
		if killer != "" {
			width += h.measure(killer, f) + gap
		}
		h.box(h.width-margin-width, y, width, 25, night().faded(0.6*share))
		if k.own {
			h.box(h.width-margin-width, y, 2, 25, white().faded(share))
		}
		x -= gap + h.text(victim, x, y+18, f, right, k.victim.ink.faded(share)) + middle
		h.text(k.how, x, y+17, small, left, white().faded(share))
		if k.how == "" {
			h.icon(k.weapon, x, y+6, iconSize, weaponInk(k.weapon).faded(share))
		}
		x -= gap
		h.text(killer, x, y+18, f, right, k.killer.ink.faded(share))
	}
}

func (h *HUD) fragMessage() {
	if share := h.remaining(h.combat.fraggedEnds, pickupTime/4); share > 0 {
		h.tag("You fragged "+h.combat.fragged.text, h.height/2-170, bold(20), white().faded(share))
	}
}
