package menu

import (
	"fmt"
	"time"

	"hindsight/game/frame"
)

func (m *Menu) drawPlayback(c Canvas, room Rect, p *frame.Playback) {
	const clockWidth, speedWidth = 128, 118
	card := room.standing(780, 62)
	drawCard(c, card)
	drawPlaybackNotes(c, Rect{card.X, exhibitTop, card.W, 0}, p)
	if p.Estimated {
		const gaugesEnd, text = 330, "← estimated: not recorded"
		plate := Rect{gaugesEnd, room.H + gaugesTop - edge - 22, c.Measure(text, smallText-2) + padding, 22}
		c.Box(plate, night().faded(0.85))
		write(c, text, plate, smallText-2, centre, grey())
	}
	row := card.line(7, 26)
	write(c, clock(p.At)+" / "+clock(p.Length), row, smallText, left, white())
	state, ink := number(p.Speed)+"×", white()
	if p.Paused {
		state, ink = "Paused  "+state, accent()
	}
	write(c, state, row, smallText, right, ink)

	track := Rect{row.X + clockWidth, row.Y, row.W - clockWidth - speedWidth, row.H}
	share := func(t time.Duration) float64 { return max(0, min(1, float64(t)/float64(max(1, p.Length)))) }
	c.Box(Rect{track.X, track.Y, track.W * share(p.Indexed), track.H}.bar(6), white().faded(0.15))
	drawProgress(c, track.bar(6), 0, share(p.At))
	// A long recording has more shots than the track has room for.
	free := track.X
	for _, shot := range p.Shots {
		if x := track.X + track.W*share(shot); x >= free {
			c.Box(Rect{x - 1, track.Y + 1, 2, 7}, sourceInk(frame.Newest))
			free = x + 2
		}
	}
	c.Box(Rect{track.X + track.W*share(p.At) - 2, track.Y, 4, track.H}.bar(20), white())

	keys := []shortcut{
		m.shortcut("pause", "demo_pause"), m.shortcut("seek", "demo_seek -5", "demo_seek +5"), m.shortcut("step", "demo_step"),
		m.shortcut("speed", "demo_speed slower", "demo_speed faster"), m.shortcut("shots", "demo_shot previous", "demo_shot next"),
	}
	if m.frame.CanExplain {
		keys = append(keys, m.shortcut("why did that hit?", "why"))
	}
	drawShortcuts(c, card.line(33, 26), smallText-2, left, keys...)
}

// drawPlaybackNotes says, from a line downwards, what is amiss with the recording or the picture.
func drawPlaybackNotes(c Canvas, from Rect, p *frame.Playback) {
	const pitch = 24
	note := func(shown bool, text string, ink Ink) {
		if shown {
			from.Y += pitch
			plate := from.standing(c.Measure(text, smallText)+2*padding+1, pitch)
			c.Box(plate, night().faded(0.85))
			write(c, text, plate.line(0, pitch), smallText, left, ink)
		}
	}
	note(p.Fault != "", "Only this much can be played: "+p.Fault+".", alarm())
	note(p.Seeking, "Seeking: read as far as "+clock(p.Indexed), accent())
}

// clock writes a time to a tenth of a second.
func clock(t time.Duration) string {
	tenths := int(max(0, t) / (time.Second / 10))
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
