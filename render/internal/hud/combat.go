package hud

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/render/internal/actors"
)

const (
	painTime = 450 * time.Millisecond
	hitTime  = 300 * time.Millisecond
	killTime = 5 * time.Second
	maxKills = 5
)

// combat is what the HUD remembers of the fight. Its times say when each thing ends.
type combat struct {
	painEnds, hitEnds time.Duration
	kills             []kill
}

// kill is a row of the feed. It keeps the names, since a player may leave.
type kill struct {
	ends           time.Duration
	killer, victim name
	how            string
}

type name struct {
	text string
	ink  ink
}

func inkOf(id rules.PlayerID) ink { return ink{actors.PlayerColor(id), 1} }

func nameOf(id rules.PlayerID, f *frame.Frame) name {
	for _, score := range f.Scores {
		if score.ID == id {
			return name{score.Name, inkOf(id)}
		}
	}
	return name{"someone", grey()}
}

func (c *combat) advance(f *frame.Frame) {
	c.kills = slices.DeleteFunc(c.kills, func(k kill) bool { return k.ends <= f.Time })
	for _, e := range f.Events {
		switch {
		case e.Kind == rules.EventPain && e.Player == f.Self.ID:
			c.painEnds = f.Time + painTime
		case e.Kind == rules.EventPain && e.Other == f.Self.ID:
			c.hitEnds = f.Time + hitTime
		case e.Kind == rules.EventDeath:
			c.kills = append(c.kills[max(0, len(c.kills)-maxKills+1):], killOf(e, f))
		}
	}
}

func killOf(e rules.Event, f *frame.Frame) kill {
	k := kill{ends: f.Time + killTime, victim: nameOf(e.Player, f), how: "SUICIDE"}
	if e.Other != e.Player && e.Other != rules.Nobody {
		k.killer = nameOf(e.Other, f)
	}
	switch e.Cause {
	case rules.CauseWeapon:
		k.how = strings.ToUpper(e.Weapon.String())
	case rules.CauseFall:
		k.how = "FALL"
	case rules.CauseVoid:
		k.how = "VOID"
	}
	return k
}

// remaining falls from 1 to 0 over the last span before a thing ends.
func (h *HUD) remaining(ends, span time.Duration) float64 {
	return max(0, min(1, float64(ends-h.now)/float64(span)))
}

func (h *HUD) killFeed() {
	const gap, longest = 9, 190
	f, small := bold(16), bold(12)
	for i, k := range h.combat.kills {
		share, y := h.remaining(k.ends, time.Second/2), margin+68+28*float64(i)
		killer, victim := h.fit(k.killer.text, f, longest), h.fit(k.victim.text, f, longest)
		x := h.width - margin - gap
		width := h.measure(killer, f) + h.measure(k.how, small) + h.measure(victim, f) + 4*gap
		h.box(h.width-margin-width, y, width, 25, night().faded(0.6*share))
		x -= gap + h.text(victim, x, y+18, f, right, k.victim.ink.faded(share))
		x -= gap + h.text(k.how, x, y+17, small, right, white().faded(share))
		h.text(killer, x, y+18, f, right, k.killer.ink.faded(share))
	}
}

// painFlash reddens the edges, and leaves the middle clear to aim through.
func (h *HUD) painFlash() {
	share := h.remaining(h.combat.painEnds, painTime)
	if share == 0 {
		return
	}
	w, tall, in := h.pixels(h.width), h.pixels(h.height), h.pixels(150)
	outer := [...][2]float64{{0, 0}, {w, 0}, {w, tall}, {0, tall}}
	inner := [...][2]float64{{in, in}, {w - in, in}, {w - in, tall - in}, {in, tall - in}}
	for i := range outer {
		j := (i + 1) % len(outer)
		h.quad([4][2]float64{outer[i], outer[j], inner[j], inner[i]}, solid(1, 0.05, 0.02).faded(0.6*share), red().faded(0))
	}
}

// crosshair is measured in pixels from the middle, so that it is exactly even.
func (h *HUD) crosshair() {
	x, y := h.pixels(h.width)/2, h.pixels(h.height)/2
	half, gap, end := max(1, h.pixels(1)), h.pixels(5), h.pixels(11)
	for pass, i := range [...]ink{night().faded(0.7), white()} {
		rim := float64(1 - pass)
		for _, b := range [...][4]float64{{-half, -half, half, half}, {gap, -half, end, half}, {-end, -half, -gap, half}, {-half, gap, half, end}, {-half, -end, half, -gap}} {
			h.pixelBox(x+b[0]-rim, y+b[1]-rim, x+b[2]+rim, y+b[3]+rim, i)
		}
	}
	share := h.remaining(h.combat.hitEnds, hitTime/2)
	if share == 0 {
		return
	}
	from, to, i := h.pixels(9), h.pixels(18), yellow().faded(share)
	for _, way := range [...][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		at := func(along, across float64) [2]float64 {
			return [2]float64{x + way[0]*(along+across), y + way[1]*(along-across)}
		}
		h.quad([4][2]float64{at(from, half), at(from, -half), at(to, -half), at(to, half)}, i, i)
	}
}

// vitals shows health at the bottom left, and the weapon beside it.
func (h *HUD) vitals(self *frame.Self) {
	const tall, low = 68, 30
	y, health := h.height-margin-tall, white()
	if self.Health <= low {
		health = red()
	}
	h.box(margin, y, 170, tall, night().faded(0.55))
	h.box(margin+14, y+25, 26, 8, health)
	h.box(margin+23, y+16, 8, 26, health)
	h.text(strconv.Itoa(self.Health), margin+156, y+47, bold(48), right, health)
	h.box(margin+14, y+56, 142, 4, white().faded(0.15))
	h.box(margin+14, y+56, 142*max(0, min(1, float64(self.Health)/100)), 4, health)

	lamp := white().faded(0.15)
	if self.Ready {
		lamp = inkOf(self.ID)
	}
	label, f := strings.ToUpper(self.Weapon.String()), bold(22)
	x, width := margin+176.0, max(84, h.measure(label, f))
	h.box(x, y+22, width+28, tall-22, night().faded(0.55))
	h.text(label, x+14, y+48, f, left, white())
	h.box(x+14, y+56, width, 4, lamp)
}
