package menu

import (
	"fmt"
	"path/filepath"
	"time"

	"hindsight/game/frame"
)

// Recordings is what the command finddemos has found.
type Recordings struct {
	Folders   []string // where it looks
	Searching bool
	Files     []frame.Recording // newest first
	Omitted   int               // older ones, for which the list has no room
}

func (m *Menu) recordingsPage() *page {
	const top = 290
	m.run("finddemos")
	list := &m.Lobby.Recordings
	p := newPage("Recordings", func() []row {
		rows := make([]row, 0, len(list.Files)+2)
		for i := range list.Files {
			file := &list.Files[i]
			rows = append(rows, row{Hint: recordingHint(file), Control: recording{file, func() { m.run("demo", file.Path) }}})
		}
		switch {
		case list.Omitted > 0:
			rows = append(rows, row{Label: fmt.Sprintf("%d older ones are not listed", list.Omitted)})
		case len(rows) == 0 && !list.Searching:
			rows = append(rows, row{Label: "There are none yet"})
		case len(rows) == 0:
			return []row{{Label: "Looking…", Control: locked("")}, m.backRow()} // the newest will take the focus over from this row
		}
		return append(rows, m.backRow())
	})
	p.Area.Y, p.Area.H = top, rowsBottom-top
	p.extra = func(c Canvas) { drawRecordingsHelp(c, Rect{margin, rowsTop - 20, textWidth, 20}, list.Folders) }
	return p
}

func recordingHint(file *frame.Recording) string {
	switch name := filepath.Base(file.Path); {
	case file.Fault == "":
		return name
	case file.Length == 0:
		return capital(file.Fault) + ": " + name
	}
	return capital(file.Fault) + ". It plays up to there."
}

func drawRecordingsHelp(c Canvas, line Rect, folders []string) {
	text := lines(c, "To make one, open the console during a match, with the key left of 1, and type record. "+
		"It ends when you type stoprecord, or leave. This list has the .hsdemo files in:", smallText, line.W)
	paragraph(c, text, line, smallText, grey())
	line.Y += line.H*float64(len(text)) + 6
	for _, folder := range folders {
		parts := pathLines(c, folder, smallText-1, line.W)
		paragraph(c, parts, line, smallText-1, white())
		line.Y += line.H*float64(len(parts)) + 2
	}
}

// pathLines fits a path into two lines. If it is longer still, its start is left out.
func pathLines(c Canvas, path string, size, width float64) []string {
	// ending returns where the longest end of a text starts that fits a line.
	ending := func(text []rune, prefix string) (start int) {
		for start = max(0, len(text)-int(width/size*4)); c.Measure(prefix+string(text[start:]), size) > width; start++ {
		}
		return start
	}
	runes := []rune(path)
	split := ending(runes, "")
	if split == 0 {
		return []string{path}
	}
	if ending(runes[:split], "") == 0 {
		return []string{string(runes[:split]), string(runes[split:])}
	}
	return []string{"…" + string(runes[ending(runes[:split], "…"):split]), string(runes[split:])}
}

// recording is a file in the list. It takes the whole row.
type recording struct {
	*frame.Recording
	play func()
}

func (r recording) draw(c Canvas, area Rect) {
	const dateWidth, lengthWidth = 146, 130
	row := Rect{margin + padding, area.Y, area.right() - margin - padding, area.H}
	write(c, r.Written.Format("2006-01-02  15:04"), row, smallText, left, grey())
	what, length, ink := r.Map, minutes(r.Length), white()
	if r.Maps > 1 {
		what += fmt.Sprintf(" and %d more", r.Maps-1)
	}
	switch {
	case !r.Read:
		what, length = filepath.Base(r.Path), "…"
	case r.Fault != "" && r.Length == 0:
		what, length, ink = filepath.Base(r.Path), "cannot be played", alarm()
	case r.Fault != "":
		length, ink = "damaged  "+length, alarm()
	}
	write(c, what, Rect{row.X + dateWidth, row.Y, row.W - dateWidth - lengthWidth, row.H}, rowText-2, left, white())
	write(c, length, row, smallText, right, ink)
}
func (r recording) press()        { r.play() }
func (r recording) step(int)      {}
func (r recording) click(float64) { r.play() }

func minutes(t time.Duration) string {
	seconds := int(t.Round(time.Second).Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
