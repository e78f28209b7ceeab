package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"

	"hindsight/render/internal/menu"
)

// canvas is a menu.Canvas. It puts every edge and letter on whole pixels, so it is sharp at any size.
type canvas struct {
	to       target
	scale    float64 // pixels in a unit
	face     text.GoTextFace
	glyphs   []text.Glyph
	options  ebiten.DrawImageOptions // of the glyph at hand
	dot      *ebiten.Image           // white
	previews *previews
	shots    levelshots
}

func newCanvas(previews *previews, list *MapList) (*canvas, error) {
	font, err := text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF))
	if err != nil {
		return nil, fmt.Errorf("reading the menu's font: %w", err)
	}
	c := &canvas{scale: 1, face: text.GoTextFace{Source: font}, dot: ebiten.NewImage(1, 1), previews: previews}
	c.shots.list = list
	c.dot.Fill(color.White)
	return c, nil
}

// begin returns the target's size in units.
func (c *canvas) begin(to target) menu.Point {
	w, h := float64(to.Bounds().Dx()), float64(to.Bounds().Dy())
	c.to, c.scale = to, min(w/960, h/720)
	return c.units(w, h)
}

func (c *canvas) units(x, y float64) menu.Point { return menu.Point{X: x / c.scale, Y: y / c.scale} }

func (c *canvas) pixels(r menu.Rect) image.Rectangle {
	at := func(units float64) int { return int(math.Round(units * c.scale)) }
	return image.Rect(at(r.X), at(r.Y), max(at(r.X+r.W), at(r.X)+1), max(at(r.Y+r.H), at(r.Y)+1))
}

// stretch draws an image over an area of pixels.
func (c *canvas) stretch(img *ebiten.Image, over image.Rectangle, options ebiten.DrawImageOptions) {
	size := img.Bounds().Size()
	options.GeoM.Scale(float64(over.Dx())/float64(size.X), float64(over.Dy())/float64(size.Y))
	options.GeoM.Translate(float64(over.Min.X), float64(over.Min.Y))
	c.to.DrawImage(img, &options)
}

func tinted(ink menu.Ink) (options ebiten.DrawImageOptions) {
	options.ColorScale.Scale(ink.Color[0], ink.Color[1], ink.Color[2], 1)
	options.ColorScale.ScaleAlpha(ink.Alpha)
	return options
}

func (c *canvas) Box(r menu.Rect, ink menu.Ink) {
	if r.W > 0 && ink.Alpha > 0 {
		c.stretch(c.dot, c.pixels(r), tinted(ink))
	}
}

// Line is the one shape that lies between pixels, so that a slanted line moves evenly.
func (c *canvas) Line(from, to menu.Point, width float64, ink menu.Ink) {
	across, down, options := to.X-from.X, to.Y-from.Y, tinted(ink)
	options.GeoM.Translate(0, -0.5)
	options.GeoM.Scale(math.Hypot(across, down)*c.scale, max(1, width*c.scale))
	options.GeoM.Rotate(math.Atan2(down, across))
	options.GeoM.Translate(from.X*c.scale, from.Y*c.scale)
	c.to.DrawImage(c.dot, &options)
}

func (c *canvas) Measure(s string, size float64) float64 {
	c.face.Size = max(1, math.Round(size*c.scale))
	return text.AdvanceAt(s, len(s), &c.face) / c.scale
}

func (c *canvas) Text(s string, x, y, size float64, ink menu.Ink) {
	c.face.Size = max(1, math.Round(size*c.scale))
	metrics := c.face.Metrics()
	x, y = math.Round(x*c.scale), math.Round(y*c.scale+math.Abs(metrics.CapHeight)/2-metrics.HAscent)
	c.glyphs = text.AppendGlyphs(c.glyphs[:0], s, &c.face, nil)
	for _, glyph := range c.glyphs {
		if glyph.Image != nil {
			c.options = tinted(ink)
			c.options.GeoM.Translate(x+glyph.X, y+glyph.Y)
			c.to.DrawImage(glyph.Image, &c.options)
		}
	}
}

func (c *canvas) Picture(mapName string, r menu.Rect) string {
	over := c.pixels(r)
	if shot := c.shots.of(mapName); shot != nil {
		part, within := fitted(shot.Bounds(), over)
		c.Box(r, menu.Ink{Alpha: 1})
		c.stretch(shot.SubImage(part).(*ebiten.Image), within, ebiten.DrawImageOptions{Filter: ebiten.FilterLinear})
		return mapName
	}
	img, title := c.previews.of(mapName, image.Pt(int(r.W*c.scale), int(r.H*c.scale))) // the same size wherever it lies
	if img != nil {
		c.stretch(img, over, ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, Filter: ebiten.FilterLinear, DisableMipmaps: true})
	}
	return title
}
