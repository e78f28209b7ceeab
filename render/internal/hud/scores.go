package hud

import (
	"slices"
	"strconv"

	"hindsight/game/frame"
)

func placeOfSelf(f *frame.Frame) int {
	return slices.IndexFunc(f.Scores, func(s frame.Score) bool { return s.ID == f.Self.ID })
}

// standing shows the leader at the top right, and below him oneself or, if
// that is the leader, the runner-up.
func (h *HUD) standing(f *frame.Frame) {
	const width, tall = 200, 28
	for row, place := range [...]int{0, max(1, placeOfSelf(f))} {
		if place >= len(f.Scores) {
			return
		}
		score := f.Scores[place]
		x, y, i := h.width-margin-width, margin+float64(row)*(tall+2), grey()
		if score.ID == f.Self.ID {
			i = white()
		}
		h.box(x, y, width, tall, night().faded(0.6))
		h.box(x, y, 4, tall, inkOf(score.ID))
		h.text(strconv.Itoa(place+1), x+20, y+19, bold(13), centre, grey())
		h.text(h.fit(score.Name, bold(16), width-82), x+36, y+20, bold(16), left, i)
		h.text(strconv.Itoa(score.Frags), x+width-10, y+22, bold(21), right, i)
	}
}

func (h *HUD) scoreboard(f *frame.Frame) {
	const width, head, pitch, most = 660, 84, 28, 16
	rows := min(len(f.Scores), most)
	tall := head + pitch*float64(rows) + 14
	x, y := (h.width-width)/2, max(margin, (h.height-tall)/2-40)
	h.panel(x, y, width, tall)
	h.text(h.fit(f.Map.Title, bold(24), width-180), x+24, y+40, bold(24), left, white())
	h.text(strconv.Itoa(len(f.Scores))+" playing", x+width-24, y+40, bold(14), right, grey())
	columns := func(y float64, f font, i ink, cells ...string) {
		for n, cell := range cells {
			h.text(cell, x+width-24-80*float64(len(cells)-1-n), y, f, right, i)
		}
	}
	columns(y+head-12, bold(13), accent(), "FRAGS", "DEATHS", "PING", "LOSS")
	for row := range rows {
		place, top := row, y+head+pitch*float64(row)
		if row == most-1 {
			place = max(row, placeOfSelf(f)) // oneself is always listed
		}
		score, cell := f.Scores[place], bold(18)
		if score.ID == f.Self.ID {
			h.box(x+10, top, width-20, pitch-2, white().faded(0.13))
		}
		h.text(strconv.Itoa(place+1), x+40, top+19, bold(14), right, grey())
		h.box(x+50, top+5, 5, 16, inkOf(score.ID))
		h.text(h.fit(score.Name, cell, 270), x+64, top+20, cell, left, white())
		ping, loss := strconv.FormatInt(int64(score.Ping), 10), strconv.Itoa(score.LossPercent)+"%"
		if score.Bot {
			ping, loss = "bot", ""
		}
		columns(top+20, cell, white(), strconv.Itoa(score.Frags), strconv.Itoa(score.Deaths), ping, loss)
	}
	if f.Self.Dead {
		h.text("Fire to respawn", h.width/2, y+tall+34, bold(20), centre, white())
	}
}
