package hud

import (
	"math"

	"hindsight/config"
	"hindsight/render/internal/actors"
)

func (h *HUD) crosshair(size float64) {
	x, y := h.pixels(h.width)/2, h.pixels(h.height)/2
	h.crosshairAt(x, y, size)
	h.hitMarker(x, y, max(1, h.pixels(1)))
}

// DrawCrosshair paints a sample of the crosshair for the settings, at a place in units.
func (h *HUD) DrawCrosshair(to Target, x, y float64) {
	const plate = 120
	h.begin(to)
	defer h.flush()
	h.box(x-plate/2, y-plate/2, plate, plate, solid(0.3, 0.33, 0.38).faded(0.9))
	h.crosshairAt(h.pixels(x), h.pixels(y), 1)
}

// crosshairAt is measured in pixels from its middle, so that it is exactly even.
// It is drawn twice: a dark rim keeps it clear on a bright wall.
func (h *HUD) crosshairAt(x, y, size float64) {
	size *= h.vars.CrosshairSize
	half, gap, end := max(1, h.pixels(h.vars.CrosshairSize)), h.pixels(5*size), h.pixels(11*size)
	for pass, i := range [...]ink{night().faded(0.7), {actors.CrosshairColor(h.vars.CrosshairColor), 1}} {
		rim := float64(1 - pass)
		box := func(x0, y0, x1, y1 float64) { h.pixelBox(x+x0-rim, y+y0-rim, x+x1+rim, y+y1+rim, i) }
		switch h.vars.Crosshair {
		case config.CrosshairCross:
			box(-half, -half, half, half)
			box(gap, -half, end, half)
			box(-end, -half, -gap, half)
			box(-half, gap, half, end)
			box(-half, -end, half, -gap)
		case config.CrosshairDot:
			r := max(1, h.pixels(2*size))
			box(-r, -r, r, r)
		case config.CrosshairRing:
			box(-half, -half, half, half)
			h.ring(x, y, end-2*half-rim, end+rim, i)
		case config.CrosshairChevron:
			top, thick := y-1.5*rim, 3*(half+rim)
			for _, side := range [...]float64{x - end - rim, x + end + rim} {
				h.quad([4][2]float64{{x, top}, {side, top + end + rim}, {side, top + end + rim + thick}, {x, top + thick}}, i, i)
			}
		}
	}
}

// ring takes pixels.
func (h *HUD) ring(x, y, inner, outer float64, i ink) {
	const steps = 24
	at := func(step int, radius float64) [2]float64 {
		sin, cos := math.Sincos(2 * math.Pi * float64(step) / steps)
		return [2]float64{x + radius*cos, y + radius*sin}
	}
	for n := range steps {
		h.quad([4][2]float64{at(n, inner), at(n+1, inner), at(n+1, outer), at(n, outer)}, i, i)
	}
}

func (h *HUD) hitMarker(x, y, half float64) {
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

// lateMarker shows a hit that came too late. It differs from the hit marker in shape as well as in colour.
// With the scoreboard up, as it is once the shooter is dead, there is no crosshair to ring, and the words go below the scores.
func (h *HUD) lateMarker(scores bool) {
	share := h.remaining(h.combat.lateEnds, lateTime/2)
	if share == 0 {
		return
	}
	if scores {
		h.tag("Your hit came too late", h.height-2*margin, bold(18), grey().faded(share))
		return
	}
	x, y := h.pixels(h.width)/2, h.pixels(h.height)/2
	h.ring(x, y, h.pixels(20)-1, h.pixels(23)+1, night().faded(0.7*share))
	h.ring(x, y, h.pixels(20), h.pixels(23), grey().faded(share))
	h.tag("too late", h.height/2-38, bold(15), grey().faded(share))
}
