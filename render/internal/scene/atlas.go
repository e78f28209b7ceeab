package scene

import (
	"image"

	"hindsight/assets"
	"hindsight/maps"
)

// A cell of the atlas holds one texture and, in a column to its right, each
// halving of it. The level of size s lies s pixels from the cell's top.
const (
	cellWidth  = assets.TextureSize * 3 / 2
	cellHeight = assets.TextureSize
	// Ebitengine rounds an image's sides up to powers of two. The built-in maps fit in a square of this many pixels.
	usualSide   = 2048
	largestSide = 8192 // that graphics cards take
)

// Atlas says where a map's textures lie in one picture, so that one call draws
// any of them. The lightmap lies below them: a second image would cost on every pixel.
type Atlas struct {
	looks    []look // by cell
	columns  int
	lightTop int
	bases    []int          // the cell of each material, unless it is bare
	frames   map[string]int // the cell of each frame of a layer, by name

	sheet   Sheet
	waiting []content // for the cells that are not on the sheet yet
}

type content struct {
	assets.Material
	isFrame bool
}

// look is what a face needs to know of its texture.
type look struct {
	glows, tinted bool
	tint          assets.Color
}

// source is the SrcX and SrcY of a face's vertices: its cell, with a tinted
// face's red and green in the fractions.
type source struct{ x, y float32 }

// Sheet takes an atlas's picture in parts, so that no copy of the whole is ever made.
type Sheet interface {
	Resize(size image.Point)
	// Write must not keep the pixels. Their alpha is glow, except in a tinted texture (tinted.go) and a layer's.
	Write(to image.Rectangle, pixels []byte)
}

// NewAtlas puts the scenery's lightmap on a sheet. Fill adds the textures.
func NewAtlas(s *maps.Scenery, sheet Sheet) *Atlas {
	a, light := &Atlas{sheet: sheet, bases: make([]int, len(s.Materials)), frames: map[string]int{}}, s.Lightmap.Bounds()
	most := largestSide / 2 / cellWidth * ((largestSide - light.Dy()) / cellHeight)
	cellFor := func(c content) int {
		if len(a.waiting) < most { // the rest of a map that is past all bounds share the last
			a.waiting = append(a.waiting, c)
		}
		return len(a.waiting) - 1
	}
	for i, material := range s.Materials {
		if !material.Bare {
			a.bases[i] = cellFor(content{material, false})
		}
		for _, layer := range material.Layers {
			for _, frame := range layer.Frames {
				if _, ok := a.frames[frame.Name]; !ok {
					a.frames[frame.Name] = cellFor(content{frame, true})
				}
			}
		}
	}
	for _, side := range [...]int{usualSide, 2 * usualSide} {
		a.columns = max(side, light.Dx()) / cellWidth
		a.lightTop = (len(a.waiting) + a.columns - 1) / a.columns * cellHeight
		if a.lightTop+light.Dy() <= 2*side {
			break
		}
	}
	sheet.Resize(image.Pt(max(a.columns*cellWidth, light.Dx()), a.lightTop+light.Dy()))
	sheet.Write(light.Add(image.Pt(0, a.lightTop)), s.Lightmap.Pix)
	return a
}

// Fill puts at most that many more textures on the sheet, which paint makes one at a time. It tells whether all are there.
func (a *Atlas) Fill(most int, paint func(assets.Material) assets.Texture) (full bool) {
	var shades []byte
	for ; most > 0 && len(a.waiting) > 0; most, a.waiting = most-1, a.waiting[1:] {
		var l look
		material, cell := a.waiting[0], a.cell(len(a.looks))
		pixels := paint(material.Material)
		if !material.isFrame && material.Opacity >= 1 && !material.Flows && !material.Sky {
			l.tint, l.tinted = tintOf(pixels)
		}
		for size, at := assets.TextureSize, cell; size > 0; size /= 2 {
			level := pixels
			if l.tinted {
				shades = appendShades(shades[:0], pixels, size)
				level = shades
			}
			a.sheet.Write(image.Rect(0, 0, size, size).Add(at), level)
			l.glows = pixels[3] == 255 // in the end, of the mean of all
			at, pixels = cell.Add(image.Pt(assets.TextureSize, size/2)), halve(pixels, size)
		}
		a.looks = append(a.looks, l)
	}
	return len(a.waiting) == 0
}

func (a *Atlas) cell(n int) image.Point {
	return image.Pt(n%a.columns*cellWidth, n/a.columns*cellHeight)
}

// source keeps a tint in the middle half of the fractions, where no rounding carries it over.
func (a *Atlas) source(cell int) source {
	at, tint := a.cell(cell), a.looks[cell].tint
	return source{float32(at.X) + 0.25 + tint[0]/2, float32(at.Y) + 0.25 + tint[1]/2}
}

// halve works in place.
func halve(pixels []byte, size int) []byte {
	half := pixels[:0]
	for y := range size / 2 {
		upper, lower := pixels[8*size*y:], pixels[8*size*y+4*size:]
		for x := range size / 2 {
			for c := 8 * x; c < 8*x+4; c++ {
				half = append(half, byte((int(upper[c])+int(upper[c+4])+int(lower[c])+int(lower[c+4])+2)/4))
			}
		}
	}
	return half
}
