package menu

import (
	"cmp"
	"slices"
	"strings"

	"hindsight/game/frame"
	"hindsight/render/internal/actors"
	"hindsight/render/internal/input"
)

// The HUD keeps the window's edges: this much at the sides, and its gauges at the bottom.
const (
	edge      = 20
	gaugesTop = 92
)

// overlay takes the events that are meant for the panels and cards drawn over a running match.
type overlay struct{ *Menu }

// Handle implements input.Menu.
func (o overlay) Handle(e input.Event, _ bool) bool {
	if o.frame.Moment != nil && e.Down && o.handleInKillcam(e.Key) {
		return true
	}
	if o.ShowsEnding() {
		return e.Down && o.handleInEnding(e)
	}
	return o.showsPanel() && o.handleInPanel(e)
}

// DrawOverlays paints, over the HUD, whatever shows the netcode at work or asks something of the player.
func (m *Menu) DrawOverlays(c Canvas, size Point) {
	if m.stage != inMatch {
		return
	}
	if m.ShowsEnding() {
		m.drawEnding(c, size)
		m.drawAgenda(c, Rect{edge, 0, size.X - 2*edge, size.Y})
		return
	}
	covered, _ := m.Covered()
	m.drawAgenda(c, Rect{covered + edge, 0, size.X - 2*edge - covered, size.Y})
	// The cards stand on the bottom of the room that is left.
	const corners = 220 // the lagometer's width, and as much on the left
	room := Rect{corners, 0, size.X - 2*corners, size.Y - gaugesTop}
	if m.showsPanel() {
		m.drawPanel(c)
		if at := (Point{size.X - edge - graphsWidth, 148}); m.panel.boardRight <= at.X {
			m.history.draw(c, at)
		}
		left, right := m.Covered()
		room.X, room.W = left+edge, size.X-left-right-2*edge
	}
	drawLegend(c, Rect{room.X, 88, room.W, 26}, sourceNames{"On screen", "Newest snapshot", "Confirmed", "On the server"}, m.frame)
	if lesson := m.frame.Lesson; lesson != nil {
		room.H -= m.drawLesson(c, room, size.X, lesson) + 8
	}
	if playback := m.frame.Playback; playback != nil {
		m.drawPlayback(c, room, playback)
	} else if m.frame.JustKilled {
		if m.panel.boardRight > 0 { // a long scoreboard, and the line under it, reach down into the gauges' room
			room.H = size.Y - 6
		}
		m.drawWhyHint(c, room)
	}
}

// Covered returns how much of the window's width the net panel and its graphs take, at the left and at the right.
func (m *Menu) Covered() (left, right float64) {
	if !m.showsPanel() {
		return 0, 0
	}
	return edge + netPanelWidth, edge + graphsWidth
}

// MakeRoom tells where the scoreboard ends, or 0 if it is not shown. In a narrow window the graphs give way to it.
func (m *Menu) MakeRoom(boardRight float64) { m.panel.boardRight = boardRight }

// standing returns an area in the middle of r's bottom edge, no wider than r.
func (r Rect) standing(width, height float64) Rect {
	width = min(width, r.W)
	return Rect{r.X + (r.W-width)/2, r.Y + r.H - height, width, height}
}

// line returns a strip across r, that far from its top and inside its padding.
func (r Rect) line(down, height float64) Rect {
	return Rect{r.X + padding, r.Y + down, r.W - 2*padding, height}
}

func drawCard(c Canvas, r Rect) {
	c.Box(r, night().faded(0.95))
	c.Box(Rect{r.X, r.Y, r.W, 3}, accent())
}

func (m *Menu) drawWhyHint(c Canvas, room Rect) {
	card := room.standing(230, 40)
	c.Box(card, night().faded(0.8))
	drawShortcuts(c, card, smallText+2, centre, m.shortcut("Why did that hit?", "why"))
}

// shortcut is some keys and what they do.
type shortcut struct {
	keys []string
	does string
}

// shortcut names a key of each command, or the command itself if it has none.
func (m *Menu) shortcut(does string, commands ...string) shortcut {
	signs := map[string]string{"Left arrow": "←", "Right arrow": "→", "Period": ".", "Minus": "-", "Equal": "="}
	s := shortcut{does: does}
	for _, command := range commands {
		first, _, _ := strings.Cut(m.keyNames(command, false), ", ")
		s.keys = append(s.keys, cmp.Or(signs[first], first, command))
	}
	return s
}

// drawShortcuts draws keys as caps, each group followed by what it does. They shrink to fit.
func drawShortcuts(c Canvas, r Rect, size float64, a align, all ...shortcut) {
	capWidth := func(key string) float64 { return max(1.5*size, c.Measure(key, size)+0.8*size) }
	measure := func() float64 {
		width := -size
		for _, s := range all {
			for _, key := range s.keys {
				width += capWidth(key) + size/4
			}
			width += c.Measure(s.does, size) + 1.25*size
		}
		return width
	}
	size *= min(1, r.W/measure())
	x := r.X + (r.W-measure())*float64(a)
	for _, s := range all {
		for _, key := range s.keys {
			face := Rect{x, r.Y, capWidth(key), r.H}.bar(1.5 * size)
			c.Box(face, accent().faded(0.25))
			write(c, key, face, size, centre, white())
			x += face.W + size/4
		}
		c.Text(s.does, x+size/4, r.middle(), size, white().faded(0.85))
		x += c.Measure(s.does, size) + 1.25*size
	}
}

func sourceInk(s frame.Source) Ink { return Ink{actors.SourceColor(s), 1} }

// sourceNames has a name for each frame.Source.
type sourceNames [frame.Server + 1]string

// drawLegend names the colours of the frames' debug shapes, unless all are plain hit boxes.
func drawLegend(c Canvas, r Rect, names sourceNames, frames ...*frame.Frame) {
	const size, swatch = smallText - 2, 24
	sources := sourcesOf(frames)
	if len(sources) == 0 || slices.Max(sources) == frame.Drawn {
		return
	}
	width := float64(padding)
	for _, s := range sources {
		width += swatch + 6 + c.Measure(names[s], size) + padding
	}
	x := r.X + (r.W-width)/2
	c.Box(Rect{x, r.Y, width, r.H}, night().faded(0.8))
	for _, s := range sources {
		x += padding
		dash := float64(swatch)
		if s == frame.Server {
			dash = 6
		}
		for at := 0.0; at < swatch; at += dash + 3 {
			c.Box(Rect{x + at, r.Y, dash, r.H}.bar(4), sourceInk(s))
		}
		c.Text(names[s], x+swatch+6, r.middle(), size, white())
		x += swatch + 6 + c.Measure(names[s], size)
	}
}

func sourcesOf(frames []*frame.Frame) (sources []frame.Source) {
	for s := frame.Drawn; s <= frame.Server; s++ {
		if slices.ContainsFunc(frames, func(f *frame.Frame) bool {
			return slices.ContainsFunc(f.Outlines, func(o frame.Outline) bool { return o.Source == s }) ||
				slices.ContainsFunc(f.Lines, func(l frame.Line) bool { return l.Source == s })
		}) {
			sources = append(sources, s)
		}
	}
	return sources
}
