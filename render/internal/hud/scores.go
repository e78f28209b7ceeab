package hud

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
)

// boardRow is a heading or, if that has no text, a player.
type boardRow struct {
	heading name
	place   int // 0 for a spectator
	score   frame.Score
}

// boardRows lists everyone: by team, then the duel's queue, then the spectators.
func boardRows(f *frame.Frame) []boardRow {
	var rows []boardRow
	group := func(heading name, belongs func(frame.Score) bool) {
		players := slices.DeleteFunc(slices.Clone(f.Scores), func(s frame.Score) bool { return !belongs(s) })
		slices.SortStableFunc(players, func(a, b frame.Score) int { return cmp.Compare(a.Queue, b.Queue) })
		if len(players) > 0 && heading.text != "" {
			rows = append(rows, boardRow{heading: heading})
		}
		for i, s := range players {
			row := boardRow{place: s.Queue, score: s}
			if plays(s) {
				row.place = i + 1
			}
			rows = append(rows, row)
		}
	}
	for team, title := range [...]string{
		rules.Red: fmt.Sprint("RED  ", f.Match.TeamFrags[0]), rules.Blue: fmt.Sprint("BLUE  ", f.Match.TeamFrags[1]),
	} {
		group(name{title, teamInk(rules.Team(team))}, func(s frame.Score) bool { return plays(s) && s.Team == rules.Team(team) })
	}
	group(name{"WAITING TO DUEL", yellow()}, func(s frame.Score) bool { return s.Queue > 0 })
	group(name{"SPECTATORS", grey()}, func(s frame.Score) bool { return !plays(s) && s.Queue == 0 })
	return rows
}

// boardColumns halves a long list, at a heading if one is near the middle.
func boardColumns(rows []boardRow) [][]boardRow {
	const mostInOne, slack = 18, 3
	if len(rows) <= mostInOne {
		return [][]boardRow{rows}
	}
	split := (len(rows) + 1) / 2
	at := slices.IndexFunc(rows[split-slack:split+slack], func(r boardRow) bool { return r.heading.text != "" })
	if at >= 0 {
		split += at - slack
	}
	return [][]boardRow{rows[:split], rows[split:]}
}

// board is where the scoreboard may stand, and where it last did.
type board struct {
	avoidLeft, avoidRight float64
	right                 float64 // its edge; 0 if it was not drawn
}

// Avoid keeps the scoreboard out of this much of the window's width, at the left and at the right.
func (h *HUD) Avoid(left, right float64) { h.board.avoidLeft, h.board.avoidRight = left, right }

// BoardRight returns where the scoreboard ended in the last picture, or 0 if that had none.
func (h *HUD) BoardRight() float64 { return h.board.right }

// place returns the left edge and the width of a scoreboard with this many columns. It takes the room at the right if it needs it.
func (b *board) place(window float64, columns int) (x, width float64) {
	const narrowestColumn = 480
	from, to := b.avoidLeft+margin, window-b.avoidRight-margin
	if to-from < narrowestColumn*float64(columns) {
		to = window - margin
	}
	width = min(to-from, 260+440*float64(columns))
	return max(from, min((window-width)/2, to-width)), width
}

func (h *HUD) scoreboard(f *frame.Frame) {
	const head, foot, room, pad = 84, 34, 450, 12
	columns := boardColumns(boardRows(f))
	rows := float64(max(1, len(columns[0]), len(columns[len(columns)-1])))
	pitch := min(28, room/rows)
	x, width := h.board.place(h.width, len(columns))
	tall := head + pitch*rows + foot
	y := max(margin+46, (h.height-tall)/2-40)
	h.board.right = x + width
	h.panel(x, y, width, tall)
	title, mode := name{cmp.Or(f.Map.Title, f.Map.Name), white()}, modeName(&f.Match)
	if f.Match.Phase == rules.Intermission {
		title = verdict(f)
	}
	taken := h.text(mode, x+width-24, y+38, bold(14), right, grey())
	h.text(h.fit(title.text, bold(28), width-taken-64), x+24, y+42, bold(28), left, title.ink)
	each := (width - pad) / float64(len(columns))
	for n, column := range columns {
		at := x + pad + each*float64(n)
		h.boardHeadings(f, at, y+head-10, each-pad)
		for i, row := range column {
			h.boardRow(row, f, at, y+head+pitch*float64(i), each-pad, pitch)
		}
	}
	if link := &f.Link; !link.PacketPing && f.Playback == nil {
		sum := fmt.Sprintf("Your true ping: ping %d + view delay %d + command wait %d ms",
			link.Stats.RoundTrip, link.Stats.ViewDelay, link.CommandWait())
		h.text(sum, x+width-24, y+tall-12, bold(13), right, grey())
	}
	switch {
	case f.Match.Phase == rules.Intermission && f.Match.Ends > 0:
		h.tag(fmt.Sprint("Next match in ", wholeSeconds(f.Match.Ends-f.ViewTime)), y+tall+28, bold(18), white())
	case f.Self.Dead && !f.Self.Spectating && f.Match.Round.Stage >= rules.Fighting:
		h.tag("You are out until the next round", y+tall+28, bold(18), white())
	case f.Self.Dead && !f.Self.Spectating && !f.Agenda.Paused:
		h.tag("Fire to respawn", y+tall+28, bold(18), white())
	}
}

// boardHeadings names the columns. A small window rounds letters up to whole pixels, so the font is the largest that is measured to fit.
func (h *HUD) boardHeadings(f *frame.Frame, x, y, width float64) {
	const widest, gap = "DEATHS", 8
	small, score := bold(14), "FRAGS"
	for small.size > 6 && h.measure(widest, small)+gap > cellShare*width {
		small.size--
	}
	if game.ModeOf(f.Match.Mode).Flags {
		score = "SCORE"
	}
	h.cells(x, y, width, small, accent(), score, widest, "ACC", "PING", "LOSS")
	if !f.Link.PacketPing {
		h.cells(x, y-small.size-1, width, small, accent(), "TRUE", "")
	}
}

// cellShare is the part of a row that each of its figures takes.
const cellShare = 0.11

// cells fills the right of a row that is that wide.
func (h *HUD) cells(x, y, width float64, f font, i ink, cells ...string) {
	for n, cell := range cells {
		h.text(cell, x+width-12-cellShare*width*float64(len(cells)-1-n), y, f, right, i)
	}
}

func (h *HUD) boardRow(row boardRow, f *frame.Frame, x, y, width, pitch float64) {
	cell, s := bold(min(18, 0.82*pitch)), row.score
	base := y + pitch/2 + 0.32*cell.size
	if row.heading.text != "" {
		h.box(x, y+1, width, pitch-2, row.heading.ink.faded(0.2))
		h.text(row.heading.text, x+12, base, bold(min(15, cell.size)), left, row.heading.ink.pale())
		return
	}
	if s.ID == f.Self.ID {
		h.box(x, y, width, pitch-1, white().faded(0.15))
	}
	if row.place > 0 {
		h.text(strconv.Itoa(row.place), x+26, base, bold(min(14, cell.size)), right, grey())
	}
	ping, loss := strconv.FormatInt(int64(s.Ping), 10), strconv.Itoa(s.LossPercent)+"%"
	if s.Bot {
		loss = "bot"
		if s.Ping == 0 {
			ping = ""
		}
	}
	h.boardName(s, f, x+46, base, 0.48*width-56, cell)
	h.cells(x, base, width, cell, grey(), ping, loss)
	if plays(s) {
		h.box(x+34, y+0.2*pitch, 5, 0.6*pitch, inkOf(s))
		h.cells(x, base, width, cell, white(), strconv.Itoa(s.Frags), strconv.Itoa(s.Deaths), strconv.Itoa(s.Accuracy)+"%", "", "")
	}
}

// boardName dims the name of one who is out of the round, and marks a flag's carrier and one who is not ready.
func (h *HUD) boardName(s frame.Score, f *frame.Frame, x, y, room float64, cell font) {
	i, note, small := white(), "", bold(0.75*cell.size)
	if plays(s) && f.Match.Round.Stage >= rules.Fighting && !f.Match.Round.Lives(s.ID) && f.Match.Phase == rules.Playing {
		i, note = grey().faded(0.6), "out"
	} else if f.Agenda.IsUnready(s.ID) {
		note = "not ready"
	}
	x += 8 + h.text(h.fit(s.Name, cell, room-h.measure(note, small)), x, y, cell, left, i)
	h.text(note, x, y, small, left, yellow().faded(float64(i.alpha)))
	if team := f.Match.Flags.CarriedBy(s.ID); team != rules.Free {
		h.flagIcon(x, y-0.8*cell.size, cell.size, teamInk(team))
	}
}
