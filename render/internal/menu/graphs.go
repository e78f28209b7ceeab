package menu

import (
	"fmt"
	"time"

	"hindsight/game/frame"
)

const (
	graphColumns = 60
	samplePeriod = time.Second / 4
	columnWidth  = 3
	graphsWidth  = graphColumns*columnWidth + 2*padding
	graphHeight  = 44
)

// sample is one column of every graph.
type sample struct {
	ping, viewDelay, commandWait float64
	loss                         float64
	down, up                     float64 // kB a second
	corrections, judged, agreed  float64 // since the sample before
}

// history is the link's recent past. It is kept while the panel is closed, so that it opens with full graphs.
type history struct {
	samples    []sample // oldest first
	last       frame.Stats
	lastAt     time.Duration
	begun      bool
	packetPing bool // the server does not tell the true ping
}

func (h *history) advance(f *frame.Frame) {
	now, elapsed := f.Link.Stats, f.Time-h.lastAt
	switch {
	case f.Map == nil:
		*h = history{}
		return
	case !h.begun:
	case elapsed < samplePeriod:
		return
	default:
		// The counts start again with each map.
		more := func(now, before int) float64 { return float64(max(0, now-before)) }
		perKB := 1000 * elapsed.Seconds()
		h.samples = append(h.samples[max(0, len(h.samples)+1-graphColumns):], sample{
			ping: float64(now.RoundTrip), loss: now.LossPercent, viewDelay: float64(now.ViewDelay), commandWait: float64(f.Link.CommandWait()),
			down: more(now.BytesDown, h.last.BytesDown) / perKB, up: more(now.BytesUp, h.last.BytesUp) / perKB,
			corrections: more(now.Corrections, h.last.Corrections),
			judged:      more(now.Judged, h.last.Judged), agreed: more(now.Agreed, h.last.Agreed),
		})
	}
	h.last, h.lastAt, h.begun, h.packetPing = now, f.Time, true, f.Link.PacketPing
}

// graph is one figure of the samples.
type graph struct {
	title, reading string
	scale          float64 // the least value at the top; it doubles until all fit
	value          func(sample) float64
	bad            func(sample) float64 // the part of the value that is drawn as a warning, if any
}

func (h *history) graphs() []graph {
	var newest, total sample
	for _, newest = range h.samples {
		total.corrections += newest.corrections
		total.judged += newest.judged
		total.agreed += newest.agreed
	}
	agreement := "no shots"
	if total.judged > 0 {
		agreement = fmt.Sprintf("%.0f of %.0f", total.agreed, total.judged)
	}
	loss, corrections := func(s sample) float64 { return s.loss }, func(s sample) float64 { return s.corrections }
	return append(h.delayGraphs(newest), []graph{
		{"Loss", fmt.Sprintf("%.0f%%", newest.loss), 10, loss, loss},
		{"Received", fmt.Sprintf("%.1f kB/s", newest.down), 4, func(s sample) float64 { return s.down }, nil},
		{"Sent", fmt.Sprintf("%.1f kB/s", newest.up), 4, func(s sample) float64 { return s.up }, nil},
		{"Corrections", fmt.Sprintf("%.0f", total.corrections), 2, corrections, corrections},
		{"Hits agreed", agreement, 2, func(s sample) float64 { return s.judged }, func(s sample) float64 { return s.judged - s.agreed }},
	}...)
}

// delayGraphs reads as a sum: its last is the scoreboard's figure.
func (h *history) delayGraphs(newest sample) []graph {
	delay := func(title string, value func(sample) float64) graph {
		return graph{title, fmt.Sprintf("%.0f ms", value(newest)), 100, value, nil}
	}
	ping, viewDelay := func(s sample) float64 { return s.ping }, func(s sample) float64 { return s.viewDelay }
	if h.packetPing {
		return []graph{delay("Ping", ping), delay("View delay", viewDelay)}
	}
	return []graph{
		delay("Ping", ping), delay("+ View delay", viewDelay), delay("+ Command wait", func(s sample) float64 { return s.commandWait }),
		delay("= True ping", func(s sample) float64 { return s.ping + s.viewDelay + s.commandWait }),
	}
}

func (h *history) draw(c Canvas, at Point) {
	graphs := h.graphs()
	card := Rect{at.X, at.Y, graphsWidth, float64(len(graphs))*graphHeight + 14}
	drawCard(c, card)
	for i, g := range graphs {
		top := 7 + float64(i)*graphHeight
		write(c, g.title, card.line(top, 22), smallText-2, left, grey())
		write(c, g.reading, card.line(top, 22), smallText, right, white())
		g.plot(c, card.line(top+22, graphHeight-26), h.samples)
	}
}

func (g graph) plot(c Canvas, r Rect, samples []sample) {
	for _, s := range samples {
		for g.value(s) > g.scale {
			g.scale *= 2
		}
	}
	c.Box(r, white().faded(0.07))
	for i, s := range samples {
		column := func(value float64, ink Ink) {
			if tall := r.H * value / g.scale; tall > 0 {
				c.Box(Rect{r.right() - columnWidth*float64(len(samples)-i), r.Y + r.H - tall, columnWidth, tall}, ink)
			}
		}
		column(g.value(s), accent().faded(0.75))
		if g.bad != nil {
			column(g.bad(s), alarm())
		}
	}
}
