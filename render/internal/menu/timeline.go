package menu

import (
	"fmt"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
)

// The heights of the timeline: in the opening lesson, and in the others.
const (
	tallTimeline  = 146
	shortTimeline = 92
)

func commandInk() Ink  { return Ink{assets.Color{1, 0.82, 0.3}, 1} }
func snapshotInk() Ink { return Ink{assets.Color{0.1, 0.8, 0.75}, 1} }

// drawPackets draws a sequence diagram that scrolls: the server along the top, the client along the bottom, and the present on the right.
func drawPackets(c Canvas, card Rect, t *frame.Timeline) {
	const size, names, head, foot = smallText - 2, 52, 36, 12
	row := card.line(6, 20)
	drawPacketLegend(c, row, fmt.Sprintf("Ping %d + view delay %d + command wait %d = true ping %d ms",
		t.Ping, t.ViewDelay, t.CommandWait, t.Ping+t.ViewDelay+t.CommandWait))

	plot := lanes{Rect{row.X + names, card.Y + head, row.W - names, card.H - head - foot}, t}
	for _, end := range [...]struct {
		name string
		y    float64
	}{{"Server", plot.Y}, {t.Client, plot.Y + plot.H}} {
		c.Text(end.name, row.X, end.y, size, white())
		c.Box(Rect{plot.X, end.y - 1, plot.W, 2}, white().faded(0.5))
	}
	write(c, "← "+number(t.Span.Seconds())+" s", Rect{row.X, plot.Y, names, plot.H}, size-2, left, grey())
	c.Box(Rect{plot.right(), plot.Y, 1, plot.H}, white().faded(0.3))
	for _, p := range t.Packets {
		plot.drawPacket(c, p)
	}
}

// drawPacketLegend names the colours, and adds a note if there is room.
func drawPacketLegend(c Canvas, r Rect, note string) {
	const size, gap = smallText - 2, 12
	for _, key := range [...]struct {
		text string
		ink  Ink
	}{{"↑ Commands", commandInk()}, {"↓ Snapshots", snapshotInk()}, {"× Lost", alarm()}} {
		c.Text(key.text, r.X, r.middle(), size, key.ink)
		taken := c.Measure(key.text, size) + gap
		r.X, r.W = r.X+taken, r.W-taken
	}
	if c.Measure(note, size) <= r.W {
		write(c, note, r, size, right, grey())
	}
}

// lanes is the area between the server's line and the client's.
type lanes struct {
	Rect
	*frame.Timeline
}

// place returns where a packet is at a time.
func (l lanes) place(p frame.Packet, at time.Duration) Point {
	down := float64(at-p.Sent) / float64(p.Arrives-p.Sent)
	if p.Up {
		down = 1 - down
	}
	return Point{l.right() - l.W*float64(l.Now-at)/float64(l.Span), l.Y + l.H*down}
}

// drawPacket draws the part of a packet's trip that lies in the span. A lost one ends half way, in a cross.
func (l lanes) drawPacket(c Canvas, p frame.Packet) {
	p.Arrives = max(p.Arrives, p.Sent+time.Millisecond) // on a link with no delay it still has a line
	ink, end := snapshotInk(), p.Arrives
	if p.Up {
		ink = commandInk()
	}
	if p.Lost {
		end = (p.Sent + p.Arrives) / 2
	}
	from, to := max(p.Sent, l.Now-l.Span), min(end, l.Now)
	if from > to {
		return
	}
	tip, mark := l.place(p, to), 2+l.H/60
	c.Line(l.place(p, from), tip, 1+l.H/200, ink.faded(0.7))
	switch {
	case to < end:
		c.Box(Rect{tip.X - mark, tip.Y - mark, 2 * mark, 2 * mark}, ink)
	case p.Lost:
		c.Line(Point{tip.X - mark, tip.Y - mark}, Point{tip.X + mark, tip.Y + mark}, 2, alarm())
		c.Line(Point{tip.X - mark, tip.Y + mark}, Point{tip.X + mark, tip.Y - mark}, 2, alarm())
	}
}
