package hud

import (
	"slices"
	"strconv"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

const (
	painTime   = 350 * time.Millisecond
	numberTime = 900 * time.Millisecond
	// burstGap is the longest pause within one burst, whose hits add up to one number.
	burstGap = 250 * time.Millisecond
)

// pain is the damage that the local player has just taken.
type pain struct {
	ends   time.Duration
	amount int // the largest, while the flash lasts
}

func (p *pain) add(amount int, now time.Duration) {
	left := max(0, float64(p.ends-now)/float64(painTime))
	p.amount, p.ends = max(amount, int(left*float64(p.amount))), now+painTime
}

// opacity returns that of the flash at the window's edge. A graze shows a third as much as a rail.
func (p *pain) opacity(now time.Duration, screenDamageAlpha int) float64 {
	left := max(0, float64(p.ends-now)/float64(painTime))
	return left * float64(screenDamageAlpha) / 255 * (1 + 2*float64(min(p.amount, 100))/100) / 3
}

// painFlash reddens the edges, and leaves the middle clear to aim through.
func (h *HUD) painFlash() {
	opacity := h.combat.pain.opacity(h.now, h.vars.DamageFlash)
	if opacity == 0 {
		return
	}
	w, tall, in := h.pixels(h.width), h.pixels(h.height), h.pixels(120)
	outer := [...][2]float64{{0, 0}, {w, 0}, {w, tall}, {0, tall}}
	inner := [...][2]float64{{in, in}, {w - in, in}, {w - in, tall - in}, {in, tall - in}}
	for i := range outer {
		j := (i + 1) % len(outer)
		h.quad([4][2]float64{outer[i], outer[j], inner[j], inner[i]}, solid(1, 0.05, 0.02).faded(opacity), red().faded(0))
	}
}

// damageNumber is the damage that one burst has dealt to one player.
type damageNumber struct {
	victim rules.PlayerID
	amount int
	ends   time.Duration
	at     physics.Vec // over the victim's head at the last hit
	seen   bool        // the victim was in sight then; a number must not give away one who was not
}

type damageNumbers []damageNumber

func (d *damageNumbers) expire(now time.Duration) {
	*d = slices.DeleteFunc(*d, func(n damageNumber) bool { return n.ends <= now })
}

// add takes the pain of another player.
func (d *damageNumbers) add(e *rules.Event, f *frame.Frame) {
	const head, overhead = 26, 40
	const farthest = 8192 // the fog of war gives a withheld victim a place beyond any shot
	pos, body := e.Pos, f.Self.Body
	if i := slices.IndexFunc(f.Players, func(p frame.Player) bool { return p.ID == e.Player }); i >= 0 {
		pos, body = f.Players[i].Pos, f.Players[i].Body
	}
	up := body.Rotate(physics.Vec{0, 0, 1})
	inSight := func(height float64) bool {
		at := pos.Add(up.Mul(height))
		return f.Map != nil && at.Sub(f.Camera.Eye).Len() < farthest && !f.Trace(f.Camera.Eye, at, physics.Hull{}, physics.Solid).Hit()
	}
	n := damageNumber{e.Player, e.Amount, f.Time + numberTime, pos.Add(up.Mul(overhead)), inSight(0) || inSight(head)}
	if i := slices.IndexFunc(*d, func(old damageNumber) bool { return old.victim == n.victim && n.ends-old.ends <= burstGap }); i >= 0 {
		n.amount += (*d)[i].amount
		*d = slices.Delete(*d, i, i+1)
	}
	*d = append(*d, n)
}

// place returns where a number starts in a view, if its victim was seen and the place is in the picture.
func (n *damageNumber) place(view scene.View) (x, y float64, ok bool) {
	local := physics.Unrotate(view.Orient, n.at.Sub(view.Eye))
	w, tall := float64(view.Width), float64(view.Height)
	x, y = w/2-view.Focal()*local[1]/local[0], tall/2-view.Focal()*local[2]/local[0]
	return x, y, n.seen && local[0] > 1 && x > 0 && x < w && y > 0 && y < tall
}

// damageNumbers draws each number rising from its victim, or else from beside the crosshair.
func (h *HUD) damageNumbers(f *frame.Frame) {
	if !h.vars.DamageNumbers {
		return
	}
	view := scene.View{Eye: f.Camera.Eye, Orient: f.Camera.Orient, FOV: h.router.FOV(), Width: int(h.width), Height: int(h.height)}
	unplaced := 0.0
	for _, n := range h.combat.dealt {
		x, y, ok := n.place(view)
		if !ok {
			unplaced++
			x, y = h.width/2+60*unplaced, h.height/2
		}
		style, i := bold(22), white()
		if n.amount > 75 {
			style, i = bold(30), solid(1, 0.55, 0.1)
		} else if n.amount > 25 {
			style, i = bold(26), yellow()
		}
		rise := 14 + 36*(1-h.remaining(n.ends, numberTime))
		h.outlined(strconv.Itoa(n.amount), x, y-rise, style, i.faded(h.remaining(n.ends, numberTime/3)))
	}
}

// outlined draws a centred text with a dark edge, which any wall leaves legible.
func (h *HUD) outlined(s string, x, y float64, f font, i ink) {
	l, edge := h.layOut(s, f), max(1, h.pixels(1.4))
	x, y = h.pixels(x-l.width/h.scale/2), h.pixels(y-l.ascent/h.scale)
	for _, way := range [...][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		h.stamp(l, x+edge*way[0], y+edge*way[1], night().faded(float64(i.alpha*i.alpha)))
	}
	h.stamp(l, x, y, i)
}
