package menu

import (
	"cmp"
	"fmt"

	"hindsight/game/frame"
)

// drawLesson returns the height of its card.
func (m *Menu) drawLesson(c Canvas, room Rect, lesson *frame.Lesson) float64 {
	const pitch, head, foot, badgeWidth = 20, 42, 72, 92
	text := lines(c, lesson.Text, smallText, room.standing(720, 0).line(0, 0).W)
	card := room.standing(720, head+pitch*float64(len(text))+foot)
	drawCard(c, card)

	title, count := card.line(10, 26), fmt.Sprintf("%d / %d", lesson.Number, lesson.Count)
	write(c, count, title, smallText, left, accent())
	taken := c.Measure(count, smallText) + 12
	write(c, lesson.Title, Rect{title.X + taken, title.Y, title.W - taken - badgeWidth - 8, title.H}, rowText+1, left, white())
	state, ink, next := "CURE OFF", alarm(), "turn the cure on"
	if lesson.Cured {
		state, ink, next = "CURE ON", accent(), "next lesson"
		if lesson.Number == lesson.Count {
			next = "finish"
		}
	}
	badge := Rect{title.right() - badgeWidth, title.Y, badgeWidth, title.H}.bar(22)
	c.Box(badge, ink)
	write(c, state, badge, smallText-1, centre, night())

	paragraph(c, text, card.line(head, pitch), smallText, white().faded(0.9))
	drawFigures(c, card.line(card.H-foot+6, 30), lesson)
	drawShortcuts(c, card.line(card.H-32, 28), smallText-2, left,
		m.shortcut(next, "tour next"), m.shortcut("back", "tour back"), shortcut{[]string{"Esc"}, "menu"})
	return card.H
}

// drawFigures shows the lesson's figure with its technique off and on, side by side.
func drawFigures(c Canvas, r Rect, lesson *frame.Lesson) {
	c.Box(r, white().faded(0.07))
	r.X, r.W = r.X+10, r.W-20
	for _, figure := range [...]struct {
		text string
		ink  Ink
	}{{"On: " + cmp.Or(lesson.After, "–"), accent()}, {"Off: " + cmp.Or(lesson.Before, "–"), alarm()}} {
		write(c, figure.text, r, smallText+1, right, figure.ink)
		r.W -= c.Measure(figure.text, smallText+1) + edge
	}
	if r.W > 0 {
		write(c, lesson.Figure, r, smallText-1, left, grey())
	}
}
