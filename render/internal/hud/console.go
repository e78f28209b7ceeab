package hud

import (
	"fmt"
	"slices"
	"time"

	"hindsight/config"
	"hindsight/render/internal/input"
)

const (
	notifyTime     = 5 * time.Second
	maxNotifyLines = 6 // the five lines of cg_debugDelag, and one more
)

// notifyLine is a console line that is still shown in play.
type notifyLine struct {
	line config.Line
	ends time.Duration
}

func consoleFont() font { return font{mono: true, size: 15} }

func (h *HUD) rowHeight() float64 {
	return h.pixelsHigh(consoleFont()) * 1.25 / h.scale
}

// columns returns how many letters of a monospaced font fit in a width.
func (h *HUD) columns(f font, width float64) int { return max(1, int(width/h.measure("m", f))) }

func inkOfLine(line config.Line) ink {
	switch line.Colour {
	case config.Yellow:
		return yellow()
	case config.Cyan:
		return accent()
	case config.Red:
		return solid(1, 0.42, 0.38)
	case config.Green:
		return green()
	case config.Grey:
		return grey()
	}
	return white()
}

func (h *HUD) collectNotifyLines() {
	lines := h.console.Lines()
	for _, line := range lines[max(0, len(lines)-maxNotifyLines):] {
		if line.Seq > h.lastSeq {
			h.lastSeq = line.Seq
			h.notifyLines = append(h.notifyLines[max(0, len(h.notifyLines)-maxNotifyLines+1):], notifyLine{line, h.now + notifyTime})
		}
	}
	h.notifyLines = slices.DeleteFunc(h.notifyLines, func(n notifyLine) bool { return n.ends <= h.now })
}

// notifyRow is a row of a notifyLine, as it is drawn.
type notifyRow struct {
	text  string
	ink   ink
	share float64 // of its full opacity
}

// notifyPad is the room on a row's plate at each side of its text.
const notifyPad = 6

// notifyRows wraps the lines to the room that is free, and returns the newest rows that fit, with the corner of the first.
func (h *HUD) notifyRows() (rows []notifyRow, x, y float64) {
	const mostRows = 4 // of one line: the console has the rest
	x, y, width := margin, margin, h.free.right-margin-4
	besidePanel := h.board.avoidLeft > 0
	if besidePanel {
		x, y = h.board.avoidLeft+margin, underClock
		width = h.width - x - h.board.avoidRight - margin
	}
	columns := h.columns(consoleFont(), width-2*notifyPad)
	room := max(0, int((h.free.bottom-y)/h.rowHeight()))
	for _, n := range h.notifyLines {
		if besidePanel && n.line.Colour == config.Grey {
			continue // the cvars that a preset has changed, which the panel shows
		}
		wrapped := wrap(n.line.Text, columns)
		for _, text := range wrapped[:min(len(wrapped), mostRows, room)] {
			rows = append(rows, notifyRow{text, inkOfLine(n.line), h.remaining(n.ends, time.Second)})
		}
	}
	return rows[max(0, len(rows)-room):], x, y
}

func (h *HUD) drawNotifyLines() {
	f, pitch := consoleFont(), h.rowHeight()
	rows, x, y := h.notifyRows()
	for _, row := range rows {
		h.box(x, y, h.measure(row.text, f)+2*notifyPad, pitch, night().faded(0.55*row.share))
		h.text(row.text, x+notifyPad, y+0.76*pitch, f, left, row.ink.faded(row.share))
		y += pitch
	}
}

func (h *HUD) drawConsole() {
	f, pitch, bottom := consoleFont(), h.rowHeight(), h.height*0.55
	h.box(0, 0, h.width, bottom, night().faded(0.92))
	h.box(0, bottom-pitch-14, h.width, pitch+14, white().faded(0.06))
	h.box(0, bottom, h.width, 2, accent())
	h.prompt("] ", &h.router.Prompt, margin, bottom-12, h.width-2*margin)

	y, lines := bottom-pitch-24, h.console.Lines()
	if hidden := min(h.router.Scroll, len(lines)); hidden > 0 {
		lines = lines[:len(lines)-hidden]
		h.text(fmt.Sprintf("↓ %d more", hidden), margin, y, f, left, accent())
		y -= pitch
	}
	columns := h.columns(f, h.width-2*margin)
	for i := len(lines) - 1; i >= 0 && y > 0; i-- {
		for _, row := range slices.Backward(wrap(lines[i].Text, columns)) {
			if y > 0 {
				h.text(row, margin, y, f, left, inkOfLine(lines[i]))
			}
			y -= pitch
		}
	}
}

func (h *HUD) drawChat() {
	const width = 640
	y, pitch := h.height-margin-150, h.rowHeight()
	h.box(margin, y-pitch, width, pitch+10, night().faded(0.8))
	h.prompt(h.router.ChatCommand+": ", &h.router.Chat, margin+8, y, width-16)
}

// prompt draws the part of a line that holds its cursor.
func (h *HUD) prompt(label string, line *input.Editor, x, y, width float64) {
	f := consoleFont()
	start := x + h.text(label, x, y, f, left, accent())
	columns, runes := h.columns(f, x+width-start), []rune(line.Text())
	first := max(0, line.Cursor()-columns+1)
	h.text(string(runes[first:min(len(runes), first+columns)]), start, y, f, left, white())
	pitch := h.rowHeight()
	h.box(start+h.measure(string(runes[first:line.Cursor()]), f), y-0.75*pitch, 2, pitch, accent())
}
