package hud

import (
	"bytes"
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"

	"hindsight/assets"
)

// Target is an image or the window's own screen.
type Target interface {
	Bounds() image.Rectangle
	DrawImage(img *ebiten.Image, options *ebiten.DrawImageOptions)
	DrawTriangles(vertices []ebiten.Vertex, indices []uint16, img *ebiten.Image, options *ebiten.DrawTrianglesOptions)
}

// ink is a colour and its opacity.
type ink struct {
	color assets.Color
	alpha float32
}

func solid(r, g, b float32) ink { return ink{assets.Color{r, g, b}, 1} }

func (i ink) faded(share float64) ink { return ink{i.color, i.alpha * float32(share)} }

func white() ink  { return solid(1, 1, 1) }
func grey() ink   { return solid(0.64, 0.68, 0.75) }
func night() ink  { return solid(0.02, 0.03, 0.06) }
func accent() ink { return solid(0.2, 0.85, 1) }
func yellow() ink { return solid(1, 0.88, 0.2) }
func red() ink    { return solid(1, 0.27, 0.22) }
func green() ink  { return solid(0.3, 0.95, 0.4) }
func blue() ink   { return solid(0.2, 0.45, 1) }

// align says which part of a text lies at the given x.
type align float64

const (
	left   align = 0
	centre align = 0.5
	right  align = 1
)

// font is a typeface and its size in units.
type font struct {
	mono bool
	size float64
}

func bold(size float64) font { return font{size: size} }

// painter draws in units, of which a 16:9 window is 720 high. Every edge and
// letter is put on whole pixels, so it is sharp at any size.
type painter struct {
	to            Target
	scale         float64 // pixels in a unit
	width, height float64 // in units
	bold, mono    *text.GoTextFaceSource
	lines         map[lineKey]line
	sheet         *sheet
	vertices      []ebiten.Vertex // of the quads that wait for flush
	indices       []uint16
}

func newPainter() (*painter, error) {
	p := &painter{lines: map[lineKey]line{}, sheet: newSheet()}
	var err error
	p.bold, err = text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF))
	if err == nil {
		p.mono, err = text.NewGoTextFaceSource(bytes.NewReader(gomono.TTF))
	}
	if err != nil {
		return nil, fmt.Errorf("reading the fonts: %w", err)
	}
	return p, nil
}

func (p *painter) begin(to Target) {
	w, h := float64(to.Bounds().Dx()), float64(to.Bounds().Dy())
	p.to, p.scale = to, min(h/720, w/960)
	p.width, p.height = w/p.scale, h/p.scale
}

func (p *painter) pixels(units float64) float64 { return math.Round(units * p.scale) }

func (p *painter) box(x, y, w, h float64, i ink) {
	x0, y0 := p.pixels(x), p.pixels(y)
	p.pixelBox(x0, y0, max(p.pixels(x+w), x0+1), max(p.pixels(y+h), y0+1), i)
}

func (p *painter) pixelBox(x0, y0, x1, y1 float64, i ink) {
	p.quad([4][2]float64{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}, i, i)
}

// quad takes pixels. Its first two corners have one ink, and its last two the other.
func (p *painter) quad(corners [4][2]float64, first, last ink) {
	const dot = dotSide / 2.0
	p.paste(corners, [4]float32{dot, dot, dot, dot}, first, last)
}

// paste stretches a part of the sheet over a quad: its left, top, right and bottom.
func (p *painter) paste(corners [4][2]float64, from [4]float32, first, last ink) {
	if len(p.vertices) > math.MaxUint16-len(corners) {
		p.flush()
	}
	at := uint16(len(p.vertices))
	p.indices = append(p.indices, at, at+1, at+2, at, at+2, at+3)
	p.vertices = append(p.vertices, make([]ebiten.Vertex, len(corners))...)
	for n := range corners {
		v, i := &p.vertices[int(at)+n], &first
		if n >= 2 {
			i = &last
		}
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(corners[n][0]), float32(corners[n][1]), from[(n+1)&2], from[1+n&2]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = i.color[0], i.color[1], i.color[2], i.alpha
	}
}

// flush draws the quads that have gathered. It must follow the last of a picture.
func (p *painter) flush() {
	if len(p.vertices) > 0 {
		p.to.DrawTriangles(p.vertices, p.indices, p.sheet.image, nil)
	}
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}

// shape is quad in units.
func (p *painter) shape(corners [4][2]float64, i ink) {
	for n, at := range corners {
		corners[n] = [2]float64{p.pixels(at[0]), p.pixels(at[1])}
	}
	p.quad(corners, i, i)
}

// tag draws a text in the middle of the window's width, on a plate that fades with it.
func (p *painter) tag(s string, y float64, f font, i ink) {
	width := p.measure(s, f) + f.size
	p.box((p.width-width)/2, y-1.1*f.size, width, 1.5*f.size, night().faded(0.55*float64(i.alpha)))
	p.text(s, p.width/2, y, f, centre, i)
}

// measure returns the width of a text in units.
func (p *painter) measure(s string, f font) float64 {
	return p.layOut(s, f).width / p.scale
}

// text draws a line with a shadow, on a baseline at y, and returns its width.
func (p *painter) text(s string, x, y float64, f font, a align, i ink) float64 {
	l := p.layOut(s, f)
	width, drop := l.width/p.scale, max(1, math.Round(p.pixels(f.size)/24))
	x, y = p.pixels(x-width*float64(a)), p.pixels(y)-math.Round(l.ascent)
	p.stamp(l, x+drop, y+drop, night().faded(0.8*float64(i.alpha)))
	p.stamp(l, x, y, i)
	return width
}

func (p *painter) stamp(l line, x, y float64, i ink) {
	for n := range l.glyphs {
		if glyph := &l.glyphs[n]; glyph.Image != nil {
			from := p.sheet.place(glyph.Image, p.flush)
			x0, y0 := x+glyph.X, y+glyph.Y
			x1, y1 := x0+float64(from.Dx()), y0+float64(from.Dy())
			source := [4]float32{float32(from.Min.X), float32(from.Min.Y), float32(from.Max.X), float32(from.Max.Y)}
			p.paste([4][2]float64{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}, source, i, i)
		}
	}
}

// fit shortens a text until it is at most that wide.
func (p *painter) fit(s string, f font, width float64) string {
	for runes := []rune(s); len(runes) > 0 && p.measure(s, f) > width; {
		runes = runes[:len(runes)-1]
		s = string(runes) + "…"
	}
	return s
}
