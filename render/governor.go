package render

import (
	"slices"
	"time"
)

// governor is r_quality auto. It lowers the scale while frames are slow, and now and then tries the next larger one.
// Its measure is the median frame of each second, so a hitch changes nothing. The zero value is at full scale.
type governor struct {
	step     int             // down from full scale
	frames   []time.Duration // since the last decision
	elapsed  time.Duration   // their sum
	atFull   time.Duration   // the median frame when it last left full scale
	wait     time.Duration   // before it next tries another scale
	patience time.Duration   // the length of the last such wait
	trying   bool            // the last change was up
}

const (
	lastStep                       = 4
	heldRate                       = 60
	leastPatience, longestPatience = 5 * time.Second, 5 * time.Minute
)

// scale skips those just below 1, where stretching the picture costs more than it saves.
func (g *governor) scale() float64 { return [lastStep + 1]float64{1, 0.7, 0.55, 0.45, 0.35}[g.step] }

// note takes the length of a frame. MaxFPS is com_maxfps.
func (g *governor) note(took time.Duration, maxFPS int) {
	const fewest = 5
	if g.frames, g.elapsed = append(g.frames, took), g.elapsed+took; g.elapsed < time.Second || len(g.frames) < fewest {
		return
	}
	rate := heldRate
	if maxFPS > 0 {
		rate = min(rate, maxFPS)
	}
	slices.Sort(g.frames)
	median := g.frames[len(g.frames)/2]
	g.frames, g.wait, g.elapsed = g.frames[:0], g.wait-g.elapsed, 0
	g.decide(median, median > time.Second/time.Duration(rate)*21/20)
}

func (g *governor) decide(median time.Duration, slow bool) {
	smallest, tried := g.step == lastStep, g.trying
	g.trying = false
	switch {
	case !slow && g.step > 0 && g.wait <= 0:
		g.step, g.trying = g.step-1, true
	case !slow:
	case smallest && median > g.atFull*9/10: // something else sets the pace, such as a slow display
		g.step = 0
		g.waitLonger(12 * leastPatience)
	case smallest, g.step == 0 && !tried && g.wait > 0:
	default:
		if g.step == 0 {
			g.atFull = median
		}
		if g.step++; tried {
			g.waitLonger(leastPatience)
		} else {
			g.wait = leastPatience
		}
	}
}

func (g *governor) waitLonger(least time.Duration) {
	g.patience = min(longestPatience, max(least, 2*g.patience))
	g.wait = g.patience
}
