package menu

import (
	"strings"

	"hindsight/config"
	"hindsight/render/internal/input"
)

// row is a line of a Form. With no Control it is a heading, which takes no focus.
type row struct {
	Label   string
	Hint    string // shown while the row has the focus
	Control control
}

// form is a column of rows, worked by mouse, keyboard or gamepad. It keeps
// only the focus and what is being typed: its owner makes the rows afresh from
// the true values before each use, so the two cannot drift apart.
type form struct {
	Rows      []row
	Area      Rect
	RowHeight float64
	Explained bool // every row shows its Hint, under its label

	focus, top int
	pointer    Point
	dragging   bool
	typing     bool // editor holds the text of the focused Field
	editor     input.Editor
}

// padding is the gap between a row's edge and its text.
const padding = 16

// focused returns the row that has the focus, or the zero Row if none can.
func (f *form) focused() row {
	// The rows may have changed since the focus was set.
	for range f.Rows {
		f.focus %= len(f.Rows)
		if f.Rows[f.focus].Control != nil {
			return f.Rows[f.focus]
		}
		f.focus++
	}
	return row{}
}

// point tells where the mouse is. Only a mouse that moves takes the focus, and never from a text being typed.
func (f *form) point(p Point, moved bool) {
	f.pointer = p
	if !moved {
		return
	}
	if slider, ok := f.focused().Control.(slider); ok && f.dragging {
		slider.click(f.along())
	} else if i, ok := f.pointed(); ok && !f.typing {
		f.focus = i
	}
}

// Handle takes an event, and reports whether it consumed it.
func (f *form) Handle(e input.Event, ctrl bool) bool {
	control := f.focused().Control
	if field, ok := control.(field); ok && f.edit(field, e, ctrl) {
		return true
	}
	if control == nil || !e.Down {
		f.dragging = f.dragging && e.Key != "mouse1"
		return false
	}
	switch e.Key {
	case "uparrow", "pad_up":
		f.move(-1)
	case "downarrow", "pad_down", "tab":
		f.move(1)
	case "pgup":
		f.jump(f.focus - f.visible() + 1)
	case "pgdn":
		f.jump(f.focus + f.visible() - 1)
	case "leftarrow", "pad_left":
		control.step(-1)
	case "rightarrow", "pad_right":
		control.step(1)
	case "enter", "kp_enter", "space", "pad_a":
		f.Commit()
		control.press()
	case "mouse1":
		f.click()
	case "wheelup":
		f.scroll(f.top - 2)
	case "wheeldown":
		f.scroll(f.top + 2)
	default:
		return false
	}
	return true
}

func (f *form) edit(field field, e input.Event, ctrl bool) bool {
	if !f.typing {
		f.editor.Set(field.Text)
	}
	used := e.Char != 0 || e.Down && (e.Key == "space" || f.editor.Edit(e.Key, ctrl))
	if e.Char != 0 && len([]rune(f.editor.Text())) < field.Limit {
		f.editor.Insert(e.Char)
	}
	f.typing = f.typing || used
	return used
}

// Commit hands over the text that is being typed, if any is.
func (f *form) Commit() {
	if field, ok := f.focused().Control.(field); ok && f.typing {
		field.Set(strings.TrimSpace(config.CleanText(f.editor.Text(), field.Limit)))
	}
	f.typing = false
}

func (f *form) move(way int) {
	f.Commit()
	f.advance(way)
}

func (f *form) advance(way int) {
	for {
		f.focus = (f.focus + way + len(f.Rows)) % len(f.Rows)
		if f.Rows[f.focus].Control != nil {
			break
		}
	}
	// A row of margin shows the heading above, and that there is more.
	f.scroll(max(min(f.top, f.focus-1), f.focus+2-f.visible()))
}

// jump gives the focus to a row, or to the next that can take it.
func (f *form) jump(to int) {
	f.Commit()
	f.focus = max(0, min(to, len(f.Rows)-1)) - 1
	f.advance(1)
}

func (f *form) click() {
	if i, ok := f.pointed(); ok {
		f.Commit()
		f.focus, f.dragging = i, true
		f.Rows[i].Control.click(f.along())
	}
}

func (f *form) visible() int { return int(f.Area.H / f.RowHeight) }

func (f *form) scroll(top int) { f.top = max(0, min(top, len(f.Rows)-f.visible())) }

func (f *form) place(i int) Rect {
	return Rect{f.Area.X, f.Area.Y + float64(i-f.top)*f.RowHeight, f.Area.W, f.RowHeight - 2}
}

func (f *form) pointed() (int, bool) {
	i := f.top + int((f.pointer.Y-f.Area.Y)/f.RowHeight)
	return i, f.Area.holds(f.pointer) && i < min(len(f.Rows), f.top+f.visible()) && f.Rows[i].Control != nil
}

// along returns how far the mouse is across the controls' column: 0 to 1 within it.
func (f *form) along() float64 {
	column := controlArea(f.Area)
	return (f.pointer.X - column.X) / column.W
}

func controlArea(row Rect) Rect { return Rect{row.X + 0.42*row.W, row.Y, 0.58*row.W - padding, row.H} }

// Draw paints the rows that are in view.
func (f *form) Draw(c Canvas) {
	f.focused()
	f.scroll(f.top)
	for i := f.top; i < min(len(f.Rows), f.top+f.visible()); i++ {
		f.drawRow(c, f.Rows[i], f.place(i), i == f.focus)
	}
	if count := float64(len(f.Rows)); len(f.Rows) > f.visible() {
		track := Rect{f.Area.right() + 10, f.Area.Y, 4, float64(f.visible()) * f.RowHeight}
		c.Box(track, white().faded(0.12))
		c.Box(Rect{track.X, track.Y + track.H*float64(f.top)/count, track.W, track.H * float64(f.visible()) / count}, accent())
	}
}

func (f *form) drawRow(c Canvas, row row, r Rect, focused bool) {
	label := Rect{r.X + padding, r.Y, r.W - 2*padding, r.H}
	if row.Control == nil {
		label.Y += r.H / 8
		write(c, strings.ToUpper(row.Label), label, smallText-1, left, accent())
		return
	}
	plate, ink := white().faded(0.045), white()
	if focused {
		plate = accent().faded(0.22)
	}
	if _, toggles := row.Control.(onOff); toggles {
		label.W -= onOffWidth
	} else if why, ok := row.Control.(locked); ok {
		label.W -= c.Measure(string(why), smallText) + 6
	} else if button, ok := row.Control.(button); !ok {
		label.W = controlArea(r).X - label.X - 6
	} else if button.Main && focused {
		plate, ink = accent(), night()
	} else if button.Main {
		ink = accent()
	}
	c.Box(r, plate)
	if focused {
		c.Box(Rect{r.X, r.Y, 4, r.H}, accent())
	}
	size := f.RowHeight / 2
	if _, locked := row.Control.(locked); locked {
		ink = grey().faded(0.7)
	}
	if f.Explained {
		write(c, row.Hint, r.line(r.H-15, 14), smallText-3, left, grey().faded(ink.Alpha))
		size, label.H, r.H = smallText, r.H-12, r.H-12
	}
	write(c, row.Label, label, size, left, ink)
	if field, ok := row.Control.(field); ok && focused {
		if !f.typing {
			f.editor.Set(field.Text)
		}
		field.drawLine(c, controlArea(r), f.editor.Text(), f.editor.Cursor())
		return
	}
	row.Control.draw(c, controlArea(r))
}
