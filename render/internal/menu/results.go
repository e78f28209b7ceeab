package menu

import (
	"cmp"
	"strconv"

	"hindsight/game/frame"
)

// drawResults draws the tour's last page, and returns how much of the room's bottom it takes.
func (m *Menu) drawResults(c Canvas, room Rect, page *frame.Lesson) float64 {
	const width, pitch, head, foot = 860, 25, 42, 42
	const lift = 50 // clear of the lagometer
	room.H -= lift
	rows, text := page.Results.Lessons, lines(c, page.Text, smallText, room.standing(width, 0).line(0, 0).W)
	top := head + lessonPitch*float64(len(text)) + 6
	card := room.standing(width, top+pitch*float64(len(rows)+1)+foot)
	drawCard(c, card)
	write(c, page.Title, card.line(10, 26), rowText+1, left, white())
	paragraph(c, text, card.line(head, lessonPitch), smallText, white().faded(0.9))

	drawResult(c, card.line(top, pitch), [...]string{"", "Lesson", "Figure", "Cure off", "Cure on"}, grey())
	for i, l := range rows {
		line := card.line(top+pitch*float64(i+1), pitch)
		if i%2 == 0 {
			c.Box(line, white().faded(0.06))
		}
		drawResult(c, line, [...]string{strconv.Itoa(l.Number), l.Title, l.Figure, cmp.Or(l.Before, "–"), cmp.Or(l.After, "–")}, white())
	}
	drawShortcuts(c, card.line(card.H-34, 28), smallText-2, left,
		m.shortcut("finish", "tour next"), m.shortcut("back", "tour back"), m.shortcut("net panel", "toggle cg_netPanel"))
	return card.H + lift
}

// drawResult draws a row of the table. A narrow card leaves out what the figure is.
func drawResult(c Canvas, r Rect, cells [5]string, title Ink) {
	const size, numberWidth, titleWidth, figureWidth = smallText - 2, 28, 226, 136
	value := min(figureWidth, r.W/4)
	between := r.W - numberWidth - 2*value - 6
	widths := [...]float64{numberWidth, min(titleWidth, between), between - min(titleWidth, between), value, value}
	for i, ink := range [...]Ink{accent(), title, grey(), alarm(), accent()} {
		if i != 2 || widths[i] >= titleWidth {
			write(c, cells[i], Rect{r.X + 6, r.Y, widths[i] - 6, r.H}, size, [...]align{left, left, left, right, right}[i], ink)
		}
		r.X += widths[i]
	}
}
