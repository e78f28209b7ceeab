package menu

import (
	"strings"
	"unicode"

	"hindsight/assets"
)

// Canvas is drawn on in units, of which a window has at least 960 by 720.
type Canvas interface {
	Box(r Rect, ink Ink)
	Line(from, to Point, width float64, ink Ink)
	// Text draws a line that starts at x, and whose capitals are centred on y.
	Text(text string, x, y, size float64, ink Ink)
	Measure(text string, size float64) float64
	// Picture fills r with a picture of a built-in map, or of one in the Lobby's list.
	// It returns the map's title, or "" if there is no picture yet.
	Picture(mapName string, r Rect) string
}

// Point is a place in units, from the top left.
type Point struct{ X, Y float64 }

// Rect is an area in units.
type Rect struct{ X, Y, W, H float64 }

func (r Rect) right() float64  { return r.X + r.W }
func (r Rect) middle() float64 { return r.Y + r.H/2 }

func (r Rect) holds(p Point) bool {
	return p.X >= r.X && p.X < r.right() && p.Y >= r.Y && p.Y < r.Y+r.H
}

// bar returns a strip of that thickness along the middle.
func (r Rect) bar(thickness float64) Rect { return Rect{r.X, r.middle() - thickness/2, r.W, thickness} }

// Ink is a colour and its opacity.
type Ink struct {
	Color assets.Color
	Alpha float32
}

func (i Ink) faded(share float32) Ink { return Ink{i.Color, i.Alpha * share} }

func white() Ink  { return Ink{assets.Color{1, 1, 1}, 1} }
func grey() Ink   { return Ink{assets.Color{0.64, 0.68, 0.75}, 1} }
func night() Ink  { return Ink{assets.Color{0.02, 0.03, 0.06}, 1} }
func slate() Ink  { return Ink{assets.Color{0.05, 0.1, 0.17}, 1} }
func accent() Ink { return Ink{assets.Color{0.2, 0.85, 1}, 1} }
func gold() Ink   { return Ink{assets.Color{1, 0.84, 0.3}, 1} }
func alarm() Ink  { return Ink{assets.Color{1, 0.42, 0.3}, 1} }

// The sizes of text.
const (
	smallText = 15
	rowText   = 19
)

// align says where in its area a text lies.
type align float64

const (
	left   align = 0
	centre align = 0.5
	right  align = 1
)

// write draws one line in an area, cut short if it does not fit.
func write(c Canvas, text string, r Rect, size float64, a align, ink Ink) {
	width := c.Measure(text, size)
	for runes := []rune(text); len(runes) > 0 && width > r.W; width = c.Measure(text, size) {
		runes = runes[:min(len(runes)-1, int(r.W))]
		text = string(runes) + "…"
	}
	c.Text(text, r.X+(r.W-width)*float64(a), r.middle(), size, ink)
}

// noBreak is a space at which no line ends.
const noBreak = '\u00a0'

// lines breaks a text at spaces, to fit a width.
func lines(c Canvas, text string, size, width float64) []string {
	var all []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) && r != noBreak }) {
		if last := len(all) - 1; last >= 0 && c.Measure(all[last]+" "+word, size) <= width {
			all[last] += " " + word
		} else {
			all = append(all, word)
		}
	}
	return all
}

// paragraph draws lines downwards from the first one's area.
func paragraph(c Canvas, text []string, first Rect, size float64, ink Ink) {
	for _, line := range text {
		write(c, line, first, size, left, ink)
		first.Y += first.H
	}
}
