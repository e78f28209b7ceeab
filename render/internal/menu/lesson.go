package menu

import (
	"cmp"
	"fmt"

	"hindsight/game/frame"
)

const (
	lessonWidth = 712
	lessonPitch = 20
	notePitch   = 18
	noteSize    = smallText - 2
	// exhibitTop leaves room for the match's clock, the console's lines and the legend.
	exhibitTop = 118
)

// drawLesson draws a page of the tour on a canvas of that width, and returns how much of the room's bottom it takes.
func (m *Menu) drawLesson(c Canvas, room Rect, width float64, lesson *frame.Lesson) float64 {
	if lesson.Results != nil {
		return m.drawResults(c, room, lesson)
	}
	// The lessons refer to the lagometer, whose columns are whole pixels, and so wider in a small window.
	const widestLagometer = 256
	limit := width - edge - widestLagometer - 8
	if room = room.standing(lessonWidth, room.H); width > 4*widestLagometer {
		room.W = min(room.W, limit-room.X)
	} else if !m.showsPanel() { // too narrow to give up any width
		room.X = min(room.X, limit-room.W)
	}
	height := m.drawLessonCard(c, room, lesson)
	drawExhibit(c, Rect{room.X, exhibitTop, room.W, room.H - height - 8 - exhibitTop}, lesson)
	return height
}

// drawExhibit draws the timeline and the lesson's terms, above the crosshair. What has no room is left out.
func drawExhibit(c Canvas, room Rect, lesson *frame.Lesson) {
	const indent, gap = 108, 8
	var words, meanings []string
	for _, term := range lesson.Terms {
		word := term.Word
		for _, line := range lines(c, term.Means, noteSize, room.line(0, 0).W-indent) {
			words, meanings, word = append(words, word), append(meanings, line), ""
		}
	}
	terms, packets := notePitch*float64(len(words))+gap, float64(shortTimeline)
	if lesson.Number == 0 {
		packets = tallTimeline
	}
	if packets = min(packets, room.H-terms); packets < shortTimeline || lesson.Timeline == nil {
		packets = 0
	}
	if packets+terms > room.H || packets == 0 && len(words) == 0 {
		return
	}
	card := Rect{room.X, room.Y, room.W, max(packets, gap) + terms}
	drawCard(c, card)
	if packets > 0 {
		drawPackets(c, Rect{card.X, card.Y, card.W, packets}, lesson.Timeline)
	}
	first := card.line(card.H-terms+2, notePitch)
	paragraph(c, words, first, noteSize, accent())
	paragraph(c, meanings, Rect{first.X + indent, first.Y, first.W - indent, first.H}, noteSize, white().faded(0.85))
}

// drawLessonCard returns the card's height.
func (m *Menu) drawLessonCard(c Canvas, room Rect, lesson *frame.Lesson) float64 {
	const head, foot, badgeWidth = 40, 68, 92
	width := room.line(0, 0).W
	text, where := lines(c, lesson.Text, smallText, width), []string{lesson.Cvars + "   ·   " + lesson.Source}
	if c.Measure(where[0], noteSize) > width {
		where = append(lines(c, lesson.Cvars, noteSize, width), pathLines(c, lesson.Source, noteSize, width)...)
	}
	whereTop := head + lessonPitch*float64(len(text)) + 2
	card := room.standing(room.W, whereTop+notePitch*float64(len(where))+foot)
	drawCard(c, card)

	title, count := card.line(10, 26), fmt.Sprintf("%d / %d", lesson.Number, lesson.Count)
	write(c, count, title, smallText, left, accent())
	taken := c.Measure(count, smallText) + 12
	write(c, lesson.Title, Rect{title.X + taken, title.Y, title.W - taken - badgeWidth - 8, title.H}, rowText+1, left, white())
	state, ink, next := "CURE OFF", alarm(), "turn the cure on"
	if lesson.Cured {
		state, ink, next = "CURE ON", accent(), "next lesson"
		if lesson.Number == lesson.Count {
			next = "your figures"
		}
	}
	badge := Rect{title.right() - badgeWidth, title.Y, badgeWidth, title.H}.bar(22)
	c.Box(badge, ink)
	write(c, state, badge, smallText-1, centre, night())

	paragraph(c, text, card.line(head, lessonPitch), smallText, white().faded(0.9))
	paragraph(c, where, card.line(whereTop, notePitch), noteSize, commandInk())
	drawFigures(c, card.line(card.H-foot+6, 28), lesson)
	panel := "net panel"
	if lesson.Switch != "" {
		panel += ": " + lesson.Switch
	}
	drawShortcuts(c, card.line(card.H-32, 28), smallText-2, left,
		m.shortcut(next, "tour next"), m.shortcut("back", "tour back"),
		m.shortcut(panel, "toggle cg_netPanel"), shortcut{[]string{"Esc"}, "menu"})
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
