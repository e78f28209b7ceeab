package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"hindsight/game/frame"
	"hindsight/render/internal/input"
)

// ending is the screen at the end of a match: the players' figures, and the vote on the next map.
type ending struct {
	picked  int  // the row whose details show
	steered bool // the player has picked it
	pointer Point
	// These are where they were last drawn.
	rows []Rect
	maps [frame.MapChoices]Rect
	top  int // the first row in view
}

// ShowsEnding tells whether the end of a match takes the scoreboard's place. The scores' key still shows that.
func (m *Menu) ShowsEnding() bool {
	f := m.frame
	return m.stage == inMatch && f.Agenda.Over && len(f.Results) > 0 && f.Moment == nil && !m.showsPanel() && !m.Router.ShowsScores()
}

// advance keeps the local player's row picked until another is.
func (e *ending) advance(f *frame.Frame) {
	if !f.Agenda.Over {
		*e = ending{pointer: e.pointer}
	} else if !e.steered {
		e.picked = max(0, slices.IndexFunc(f.Results, func(r frame.Result) bool { return r.ID == f.Slot }))
	}
	e.picked = max(0, min(e.picked, len(f.Results)-1))
}

func (e *ending) point(p Point, moved bool) {
	e.pointer = p
	if i := slices.IndexFunc(e.rows, func(r Rect) bool { return r.holds(p) }); moved && i >= 0 {
		e.picked, e.steered = e.top+i, true
	}
}

// handleInEnding reports whether the key was consumed.
func (m *Menu) handleInEnding(e input.Event) bool {
	end, choices := &m.ending, m.mapChoices()
	choice, _ := strconv.Atoi(string(e.Key)) // from 1, or 0 for none
	present := slices.IndexFunc(choices, func(c frame.MapChoice) bool { return c.Chosen })
	switch e.Key {
	case "uparrow", "pad_up", "wheelup":
		end.picked, end.steered = max(0, end.picked-1), true
		return true
	case "downarrow", "pad_down", "wheeldown":
		end.picked, end.steered = min(end.picked+1, len(m.frame.Results)-1), true
		return true
	case "leftarrow", "pad_left":
		choice = max(1, present)
	case "rightarrow", "pad_right":
		choice = present + 2
	case "mouse1":
		choice = 1 + slices.IndexFunc(end.maps[:], func(r Rect) bool { return r.holds(end.pointer) })
	}
	if choice < 1 || choice > len(choices) {
		return false
	}
	m.run("vote", "next", strconv.Itoa(choice))
	return true
}

func (m *Menu) mapChoices() []frame.MapChoice {
	all := m.frame.Agenda.NextMaps[:]
	if end := slices.IndexFunc(all, func(c frame.MapChoice) bool { return c.Name == "" }); end >= 0 {
		return all[:end]
	}
	return all
}

// drawEnding fills the window below the HUD's verdict.
func (m *Menu) drawEnding(c Canvas, size Point) {
	const top, gap, figuresHeight = 92, 10, 404
	width := min(1120, size.X-2*edge)
	area := Rect{(size.X - width) / 2, top, width, figuresHeight}
	table := Rect{area.X, area.Y, 0.53 * width, area.H}
	drawCard(c, table)
	m.drawAwards(c, m.drawStandings(c, table))
	details := Rect{table.right() + gap, area.Y, width - table.W - gap, area.H}
	drawCard(c, details)
	drawDetails(c, details, &m.frame.Results[m.ending.picked])
	m.drawNextMaps(c, Rect{area.X, area.Y + area.H + gap, width, 200})
}

func (m *Menu) drawNextMaps(c Canvas, card Rect) {
	const gap, head, foot = 10, 40, 30
	choices, line := m.mapChoices(), "Next match"
	if len(choices) == 0 {
		card.H = head + 4
	} else {
		line = "Vote for the next map, with its key or a click"
	}
	drawCard(c, card)
	write(c, line, card.line(10, 24), rowText, left, white())
	write(c, fmt.Sprintf("%d s", secondsUntil(m.frame.Match.Ends, m.frame)), card.line(10, 24), rowText, right, accent())
	width := (card.W - 2*padding - gap*(frame.MapChoices-1)) / frame.MapChoices
	leader := 0
	for i, choice := range choices {
		if choice.Votes > choices[leader].Votes {
			leader = i
		}
	}
	m.ending.maps = [frame.MapChoices]Rect{}
	for i, choice := range choices {
		tile := Rect{card.X + padding + float64(i)*(width+gap), card.Y + head, width, card.H - head - 12}
		m.ending.maps[i] = tile
		border := white().faded(0.14)
		if choice.Chosen {
			border = accent()
		} else if tile.holds(m.ending.pointer) {
			border = accent().faded(0.5)
		}
		c.Box(tile, border)
		inside := Rect{tile.X + 3, tile.Y + 3, tile.W - 6, tile.H - 6}
		c.Box(inside, slate())
		c.Picture(choice.Name, Rect{inside.X, inside.Y, inside.W, inside.H - foot})
		label := Rect{inside.X + 6, inside.Y + inside.H - foot, inside.W - 12, foot}
		tally, ink := votesOf(choice.Votes), grey()
		if i == leader {
			tally, ink = cmp.Or(tally, "next"), accent()
		}
		write(c, tally, label, smallText+1, right, ink)
		label.W -= c.Measure(tally, smallText+1)
		drawShortcuts(c, label, smallText+1, left, shortcut{[]string{strconv.Itoa(i + 1)}, mapLabel(choice.Name)})
	}
}

func votesOf(n int) string {
	switch n {
	case 0:
		return ""
	case 1:
		return "1 vote"
	}
	return fmt.Sprint(n, " votes")
}
