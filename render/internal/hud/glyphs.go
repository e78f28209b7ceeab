package hud

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// line is a text, laid out in pixels.
type line struct {
	glyphs        []text.Glyph
	width, ascent float64
}

type lineKey struct {
	text string
	mono bool
	size float64 // in pixels
}

// maxLines is several screens of text. Past that, the cache of laid-out lines is emptied.
const maxLines = 1024

// smallestLetters is the least size of a font, in pixels.
const smallestLetters = 9

func (p *painter) pixelsHigh(f font) float64 { return max(smallestLetters, p.pixels(f.size)) }

func (p *painter) layOut(s string, f font) line {
	key := lineKey{s, f.mono, p.pixelsHigh(f)}
	if l, known := p.lines[key]; known {
		return l
	}
	if len(p.lines) >= maxLines {
		clear(p.lines)
	}
	face := &text.GoTextFace{Source: p.bold, Size: key.size}
	if f.mono {
		face.Source = p.mono
	}
	p.lines[key] = line{text.AppendGlyphs(nil, s, face, nil), text.AdvanceAt(s, len(s), face), face.Metrics().HAscent}
	return p.lines[key]
}

// sheet holds a white dot and copies of the glyphs in use, so that one call draws the whole HUD.
type sheet struct {
	image  *ebiten.Image
	places map[*ebiten.Image]image.Rectangle
	next   image.Point
	bottom int // of the row that is being filled
}

const (
	sheetWidth, sheetHeight = 1024, 512
	dotSide                 = 3 // at the sheet's corner
)

func newSheet() *sheet {
	s := &sheet{places: map[*ebiten.Image]image.Rectangle{}}
	s.image = ebiten.NewImageWithOptions(image.Rect(0, 0, sheetWidth, sheetHeight), &ebiten.NewImageOptions{Unmanaged: true})
	s.image.SubImage(image.Rect(0, 0, dotSide, dotSide)).(*ebiten.Image).Fill(color.White)
	s.empty()
	return s
}

func (s *sheet) empty() {
	clear(s.places)
	s.next, s.bottom = image.Pt(dotSide, 0), dotSide
}

// place returns where a glyph lies. If the sheet is full, it calls flush before it writes over the others.
func (s *sheet) place(glyph *ebiten.Image, flush func()) image.Rectangle {
	if at, known := s.places[glyph]; known {
		return at
	}
	size := glyph.Bounds().Size()
	if s.next.X+size.X > sheetWidth {
		s.next = image.Pt(0, s.bottom)
	}
	if s.next.Y+size.Y > sheetHeight {
		flush()
		s.empty()
	}
	at, options := image.Rectangle{s.next, s.next.Add(size)}, ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
	s.image.DrawImage(glyph, &options)
	s.places[glyph], s.next.X, s.bottom = at, at.Max.X, max(s.bottom, at.Max.Y)
	return at
}
