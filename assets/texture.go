package assets

import (
	"math"
	"slices"
)

// TextureSize is the width and height of every texture, in pixels.
const TextureSize = 256

// Texture is a square picture that tiles, in rows from the top. Each pixel is
// four bytes: red, green, blue and glow. Glow is not alpha, and the colour is
// not multiplied by it: at 255 the pixel shows its colour whatever the light.
type Texture []byte

// texel is one point of a pattern.
type texel struct {
	color Color
	glow  float64
}

// painter is a pattern: it gives the texel at x, y, which run over
// 0..TextureSize from the top left and wrap around.
type painter func(x, y float64) texel

// Texture paints the material, in a few milliseconds. A sky's texture has
// the cover of cloud in green, and the cloud's brightness in red.
func (m Material) Texture() Texture {
	if m.picture != nil && m.picture() != nil {
		return slices.Clone(m.picture())
	}
	paint := m.paint
	if paint == nil {
		paint = glow
	}
	pix := make(Texture, 0, 4*TextureSize*TextureSize)
	for y := range TextureSize {
		for x := range TextureSize {
			t := paint(float64(x)+0.5, float64(y)+0.5)
			for c := range 3 {
				pix = append(pix, toByte(float64(t.color[c]*m.Tint[c])))
			}
			pix = append(pix, toByte(t.glow))
		}
	}
	return pix
}

// Painted returns the material with its texture kept, so that Texture only copies it. A later change of Tint has no effect.
func (m Material) Painted() Material {
	for _, layer := range m.Layers {
		for _, frame := range layer.Frames {
			frame.Painted() // a picture keeps itself
		}
	}
	if m.Bare || m.picture != nil && m.picture() != nil {
		return m
	}
	texture := m.Texture()
	return m.WithTexture(func() Texture { return texture })
}

func toByte(v float64) byte { return byte(clamp(v)*255 + 0.5) }

func clamp(v float64) float64 { return max(0, min(1, v)) }

func mix(a, b, t float64) float64 { return a + (b-a)*t }

// grey is a faintly cool neutral, which takes warm and cool light equally well.
func grey(v float64) texel {
	v = min(v, 1) // a highlight that clipped would leave the one tint that makes a texture cheap to draw
	return texel{color: Color{float32(v * 0.97), float32(v * 0.985), float32(v)}}
}

// centred folds v into a cell of that size, measured from the cell's middle.
func centred(v, size float64) float64 { return v - size*math.Floor(v/size) - size/2 }

// cover turns a signed distance in pixels, negative inside, into smooth coverage.
func cover(distance float64) float64 { return clamp(0.5 - distance) }

// roundBox is the signed distance to a box around the origin with half sizes
// w and h, whose corners have radius r.
func roundBox(x, y, w, h, r float64) float64 {
	dx, dy := math.Abs(x)-w+r, math.Abs(y)-h+r
	ox, oy := max(dx, 0), max(dy, 0)
	return math.Sqrt(ox*ox+oy*oy) + min(max(dx, dy), 0) - r
}

// slab lays a rounded box of shade face over the shade under it, with a bevel
// that catches light from the top left.
func slab(under, face, x, y, w, h, r float64) float64 {
	d := roundBox(x, y, w, h, r)
	if d > -3 && d < 1 {
		slope := roundBox(x-0.4, y-0.8, w, h, r) - d
		face *= 1 + 0.2*slope*clamp(d+3)
	}
	return mix(under, face, cover(d))
}

// hash gives a fixed value in 0..1 for each cell of a grid.
func hash(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca6b + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

// noise is smooth, lies in 0..1, and tiles with that many bumps across.
func noise(x, y float64, cells int) float64 {
	scale := float64(cells) / TextureSize
	x, y = (x+TextureSize)*scale, (y+TextureSize)*scale
	i, j := int(x), int(y)
	u, v := x-float64(i), y-float64(j)
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	i0, i1, j0, j1 := i%cells, (i+1)%cells, j%cells+cells, (j+1)%cells+cells
	return mix(mix(hash(i0, j0), hash(i1, j0), u), mix(hash(i0, j1), hash(i1, j1), u), v)
}
