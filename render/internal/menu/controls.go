package menu

import (
	"math"
	"strings"
	"unicode/utf8"
)

// control is what a row does, and what it shows on its right.
type control interface {
	draw(c Canvas, r Rect)
	press()
	step(way int)        // left is -1, and right is 1
	click(along float64) // 0 to 1 across the control, and less on the label
}

// button does something.
type button struct {
	Do   func()
	Note string
	Main bool // it is what the page is for
}

func (b button) draw(c Canvas, r Rect) { write(c, b.Note, r, smallText, right, grey()) }
func (b button) press()                { b.Do() }
func (b button) step(int)              {}
func (b button) click(float64)         { b.Do() }

// onOff is on or off.
type onOff struct {
	On  bool
	Set func(on bool)
}

// onOffWidth is the room that the switch and its word take.
const onOffWidth = 100

func (s onOff) draw(c Canvas, r Rect) {
	track := Rect{r.right() - 44, r.Y, 44, r.H}.bar(min(20, r.H-6))
	knob, word, fill, ink := Rect{track.X + 3, track.Y + 3, 18, track.H - 6}, "Off", white().faded(0.16), grey()
	if s.On {
		knob.X, word, fill, ink = track.right()-21, "On", accent().faded(0.8), white()
	}
	c.Box(track, fill)
	c.Box(knob, ink)
	r.W -= track.W + 12
	write(c, word, r, textSize(r), right, white())
}
func (s onOff) press()        { s.Set(!s.On) }
func (s onOff) step(int)      { s.press() }
func (s onOff) click(float64) { s.press() }

// locked stands in for a control that cannot be used, and says why.
type locked string

func (l locked) draw(c Canvas, r Rect) { write(c, string(l), r, smallText-1, right, grey().faded(0.7)) }
func (l locked) press()                {}
func (l locked) step(int)              {}
func (l locked) click(float64)         {}

// textSize is smaller in a control of little height.
func textSize(r Rect) float64 { return min(rowText, 0.62*r.H) }

// choice is one of a few named values.
type choice struct {
	Names  []string
	Index  int
	Set    func(index int)
	Swatch Ink // shown under the name
}

func (ch choice) draw(c Canvas, r Rect) {
	write(c, "◄", r, smallText-2, left, accent())
	write(c, "►", r, smallText-2, right, accent())
	write(c, ch.Names[ch.Index], r, textSize(r), centre, white())
	c.Box(Rect{r.X + r.W/4, r.Y + r.H - 6, r.W / 2, 4}, ch.Swatch)
}
func (ch choice) press()       { ch.step(1) }
func (ch choice) step(way int) { ch.Set((ch.Index + way + len(ch.Names)) % len(ch.Names)) }
func (ch choice) click(along float64) {
	if along > -0.1 && along < 0.3 {
		ch.step(-1)
	} else {
		ch.step(1)
	}
}

// slider is a number. Value may lie outside its range, if it was set elsewhere.
type slider struct {
	Value, Low, High, Step float64
	Text                   string // the value, with its unit
	Set                    func(value float64)
}

// trackShare is the part of a slider's width that the track takes.
const trackShare = 0.68

func (s slider) draw(c Canvas, r Rect) {
	track := r.bar(4)
	track.W *= trackShare
	c.Box(track, white().faded(0.2))
	track.W *= max(0, min(1, (s.Value-s.Low)/max(s.High-s.Low, s.Step)))
	c.Box(track, accent())
	c.Box(Rect{track.right() - 4, r.Y, 8, r.H}.bar(min(18, r.H-8)), white())
	write(c, s.Text, r, textSize(r), right, white())
}
func (s slider) press()       {}
func (s slider) step(way int) { s.moveTo(s.Value + float64(way)*s.Step) }
func (s slider) click(along float64) {
	if along > -0.1 && along < trackShare+0.1 {
		s.moveTo(s.Low + (s.High-s.Low)*along/trackShare)
	}
}

func (s slider) moveTo(value float64) {
	const places = 1e6 // so that 0.3 is not saved as 0.30000000000000004
	s.Set(max(s.Low, min(s.High, math.Round(math.Round(value/s.Step)*s.Step*places)/places)))
}

// field is a line of text. Set is called when the focus leaves it, or on Enter.
type field struct {
	Text   string
	Empty  string // shown in place of no text
	Limit  int    // in characters
	Secret bool
	Set    func(text string)
	Enter  func() // if set, follows Set on Enter
}

func (f field) draw(c Canvas, r Rect) { f.drawLine(c, r, f.Text, -1) }
func (f field) step(int)              {}
func (f field) click(float64)         {}
func (f field) press() {
	if f.Enter != nil {
		f.Enter()
	}
}

// drawLine shows the part of the text that holds the cursor, if that is not negative.
func (f field) drawLine(c Canvas, r Rect, text string, cursor int) {
	const size = rowText - 2
	c.Box(r.bar(r.H-8), night())
	c.Box(Rect{r.X, r.Y + r.H - 5, r.W, 1}, grey().faded(0.5))
	r.X, r.W = r.X+8, r.W-16
	if text == "" {
		write(c, f.Empty, Rect{r.X + 4, r.Y, r.W, r.H}, smallText, left, grey().faded(0.75))
	}
	if f.Secret {
		text = strings.Repeat("•", utf8.RuneCountInString(text))
	}
	runes := []rune(text)
	for cursor > 0 && c.Measure(string(runes[:cursor]), size) > r.W-size {
		runes, cursor = runes[1:], cursor-1
	}
	write(c, string(runes), r, size, left, white())
	if cursor >= 0 {
		c.Box(Rect{r.X + c.Measure(string(runes[:cursor]), size), r.Y, 2, r.H}.bar(size+2), accent())
	}
}

// drawProgress lights a part of a bar, given as shares of its length.
func drawProgress(c Canvas, r Rect, from, to float64) {
	from, to = max(0, from), min(1, to)
	c.Box(r, white().faded(0.15))
	c.Box(Rect{r.X + from*r.W, r.Y, (to - from) * r.W, r.H}, accent())
}
