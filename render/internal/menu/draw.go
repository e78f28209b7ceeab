package menu

import (
	"strings"

	"hindsight/maps"
)

// The panel on the left holds the page. A picture or the match shows beside it.
const (
	panelWidth = 600
	margin     = 48
	textWidth  = panelWidth - 2*margin
	rowsTop    = 136
	rowsBottom = 632
)

// newPage makes a page of settings and lists.
func newPage(title string, rows func() []row) *page {
	return &page{
		form:  form{Area: Rect{margin, rowsTop, textWidth, rowsBottom - rowsTop}, RowHeight: 38},
		title: title, heading: Rect{margin, 42, textWidth, 40},
		rows: rows, picture: func() string { return maps.Default },
	}
}

// newFrontPage makes a page of a few large buttons.
func newFrontPage(title string, rows func() []row) *page {
	const top = 220
	p := newPage(title, rows)
	p.Area.Y, p.Area.H, p.RowHeight = top, rowsBottom-top, 51
	p.heading = Rect{margin, 68, textWidth, 66}
	return p
}

// Draw paints the menu on a canvas of that size. In a match it goes over the world; otherwise it covers all.
func (m *Menu) Draw(c Canvas, size Point) {
	if page := m.Lobby.Page; page != nil && page.Backdrop != "" {
		if whole := (Rect{0, 0, size.X, size.Y}); c.Picture(page.Backdrop, whole) == "" {
			c.Box(whole, slate())
		} else {
			page.Shown++
		}
		return
	}
	p, beside := m.page(), Rect{panelWidth, 0, size.X - panelWidth, size.Y}
	panel := night().faded(0.93)
	if m.stage != inMatch || p.findsMap {
		panel = night()
		drawPicture(c, p.picture(), beside)
	}
	c.Box(Rect{0, 0, panelWidth, size.Y}, panel)
	c.Box(Rect{panelWidth, 0, 3, size.Y}, accent())

	write(c, strings.ToUpper(p.title), p.heading, p.heading.H, left, white())
	c.Box(Rect{margin, p.heading.Y + p.heading.H + 6, 96, 4}, accent())
	p.Draw(c)
	if p.extra != nil {
		p.extra(c)
	}
	hint := lines(c, p.focused().Hint, smallText, textWidth)
	paragraph(c, hint, Rect{margin, rowsBottom + 6, textWidth, 20}, smallText, white().faded(0.9))
	write(c, m.prompts(p), Rect{margin, size.Y - 38, textWidth, 20}, smallText-2, left, grey())
	problem := m.Lobby.Problem
	if problem == "" && p.problem != nil {
		problem = p.problem()
	}
	drawProblem(c, problem, beside)
}

// prompts says how to work the row that has the focus.
func (m *Menu) prompts(p *page) string {
	choose, change, clearKey, back := "Enter", "← →", "Delete", "Esc"
	if m.onPad {
		choose, clearKey, back = "A", "X", "B"
	}
	if m.rebinding != "" {
		return "Esc or Start  cancel"
	}
	all := []string{"↑ ↓  move"}
	switch p.focused().Control.(type) {
	case button:
		all = append(all, choose+"  choose")
	case binding:
		all = append(all, choose+"  change", clearKey+"  clear")
	case listing:
		all = append(all, choose+"  join", change+"  favourite")
	case recording:
		all = append(all, choose+"  play")
	case mapPicker:
		all = append(all, change+"  change", choose+"  list")
	case field:
		all = append(all, "Type to change")
	default:
		all = append(all, change+"  change")
	}
	if m.stage != outside || len(m.stacks[outside]) > 1 {
		all = append(all, back+"  back")
	}
	return strings.Join(all, "     ·     ")
}

func drawPicture(c Canvas, mapName string, r Rect) {
	if mapName == "" {
		drawEmblem(c, r)
		return
	}
	title := c.Picture(mapName, r)
	if title == "" {
		drawEmblem(c, r)
		title = mapLabel(mapName)
	} else if !strings.Contains(strings.ToLower(title), strings.ToLower(mapName)) {
		title = capital(mapName) + ": " + title
	}
	const size = 24
	width := min(c.Measure(title, size)+2*padding, r.W-64)
	plate := Rect{r.right() - width - 32, r.H - 76, width, 44}
	c.Box(plate, night().faded(0.85))
	c.Box(Rect{plate.X, plate.Y + plate.H, plate.W, 3}, accent())
	write(c, title, plate, size, centre, white())
}

// drawEmblem stands in for a picture: a hit box, and where it was before.
func drawEmblem(c Canvas, r Rect) {
	const width, height, pitch, line = 110, 200, 44, 4
	c.Box(r, slate())
	for i, share := range [...]float32{0.08, 0.18, 0.4, 1} {
		box := Rect{r.X + (r.W-width)/2 + pitch*(float64(i)-1.5), r.middle() - height/2, width, height}
		c.Box(box, accent().faded(share))
		c.Box(Rect{box.X + line, box.Y + line, width - 2*line, height - 2*line}, slate())
	}
}

func drawProblem(c Canvas, problem string, beside Rect) {
	const pitch, mostLines = 26, 12
	if problem == "" {
		return
	}
	plate := Rect{beside.X + 32, rowsTop, min(beside.W-64, 620), 0}
	text := lines(c, problem, rowText, plate.W-48)
	text = text[:min(len(text), mostLines)]
	plate.H = 68 + pitch*float64(len(text))
	c.Box(plate, night().faded(0.95))
	c.Box(Rect{plate.X, plate.Y, 5, plate.H}, alarm())
	write(c, "THAT DID NOT WORK", Rect{plate.X + 26, plate.Y + 18, plate.W - 48, 20}, smallText, left, alarm())
	paragraph(c, text, Rect{plate.X + 26, plate.Y + 48, plate.W - 48, pitch}, rowText, white())
}
