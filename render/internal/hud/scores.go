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

// fitColumns halves each column that has more rows than a small window has room for. It also returns the rows of the longest.
func fitColumns(columns [][]boardRow, most int) (fitted [][]boardRow, longest float64) {
	longest = 1
	for _, column := range columns {
		half := (len(column) + 1) / 2
		if len(column) <= most {
			fitted, longest = append(fitted, column), max(longest, float64(len(column)))
		} else {
			fitted, longest = append(fitted, column[:half], column[half:]), max(longest, float64(half))
		}
	}
	return fitted, longest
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
	columns, rows := fitColumns(boardColumns(boardRows(f)), int(room*h.scale/smallestLetters))
	pitch := min(28, room/rows)
	x, width := h.board.place(h.width, len(columns))
	tall := head + pitch*rows + foot
	y := max(margin+46, (h.height-tall)/2-40)
	h.board.right, h.free.bottom = x+width, y
	h.panel(x, y, width, tall)
	title, mode := name{cmp.Or(f.Map.Title, f.Map.Name), white()}, modeName(&f.Match)
	if f.Match.Phase == rules.Intermission {
		title = verdict(f)
	}
	taken := h.text(mode, x+width-24, y+30, bold(14), right, grey())
	h.text(h.fit(title.text, bold(28), width-taken-64), x+24, y+42, bold(28), left, title.ink)
	each := (width - pad) / float64(len(columns))
	layout := h.layOutBoard(f, each-pad, pitch)
	for n, column := range columns {
		at := x + pad + each*float64(n)
		h.boardHeadings(f, &layout, at, y+head-10)
		for i, row := range column {
			h.boardRow(row, f, &layout, at, y+head+pitch*float64(i), pitch)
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

// boardColumn is a column of figures. Its right edge is measured from the left of a row.
type boardColumn struct {
	heading      string
	right, width float64
}

// boardLayout is where the parts of a row stand.
type boardLayout struct {
	width, nameRoom float64
	heading, cell   font
	columns         []boardColumn
}

// nameStart is how far into a row the name starts.
const nameStart = 46

// layOutBoard measures each column, since a small window's letters are larger than their font asks for.
// It leaves the last columns out if the names would have no room.
func (h *HUD) layOutBoard(f *frame.Frame, width, pitch float64) boardLayout {
	const leastName, roomy = 100, 600
	l, gap := boardLayout{width: width, heading: bold(14), cell: bold(min(18, 0.82*pitch))}, 20.0
	if width < roomy {
		l.heading, gap = bold(11), 10
	}
	headings := []string{"FRAGS", "DEATHS", "ACC", "PING", "LOSS"}
	if game.ModeOf(f.Match.Mode).Flags {
		headings[0] = "SCORE"
	}
	l.nameRoom = width - nameStart - 12
	for n, widest := range [...]string{"000", "000", "100%", "0000", "00%"} {
		column := boardColumn{heading: headings[n], width: gap + max(h.measure(headings[n], l.heading), h.measure(widest, l.cell))}
		if n > 0 && l.nameRoom-column.width < leastName {
			break
		}
		l.columns, l.nameRoom = append(l.columns, column), l.nameRoom-column.width
	}
	edge := nameStart + l.nameRoom
	for n := range l.columns {
		edge += l.columns[n].width
		l.columns[n].right = edge
	}
	return l
}

func (h *HUD) boardHeadings(f *frame.Frame, l *boardLayout, x, y float64) {
	for _, column := range l.columns {
		h.text(column.heading, x+column.right, y, l.heading, right, accent())
		if column.heading == "PING" && !f.Link.PacketPing {
			h.text("TRUE", x+column.right, y-h.pixelsHigh(l.heading)/h.scale-1, l.heading, right, accent())
		}
	}
}

// cells fills a row's columns from the left.
func (h *HUD) cells(l *boardLayout, x, y float64, i ink, cells ...string) {
	for n, column := range l.columns[:min(len(cells), len(l.columns))] {
		h.text(cells[n], x+column.right, y, l.cell, right, i)
	}
}

func (h *HUD) boardRow(row boardRow, f *frame.Frame, l *boardLayout, x, y, pitch float64) {
	cell, width, s := l.cell, l.width, row.score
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
	h.boardName(s, f, x+nameStart, base, l.nameRoom, cell)
	h.cells(l, x, base, grey(), "", "", "", ping, loss)
	if plays(s) {
		h.box(x+34, y+0.2*pitch, 5, 0.6*pitch, inkOf(s))
		h.cells(l, x, base, white(), strconv.Itoa(s.Frags), strconv.Itoa(s.Deaths), strconv.Itoa(s.Accuracy)+"%")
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
