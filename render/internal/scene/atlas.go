package scene

import (
	"image"

	"hindsight/assets"
)

// A cell of the atlas holds one texture and, to its right, each halving of it
// down to one pixel. Every level is followed by a border that repeats its
// start, so that the shader can filter without wrapping. Level n, of size s,
// begins 2*(TextureSize-s) + mipBorder*n pixels from the cell's left.
const (
	mipBorder    = 2
	cellWidth    = 2*assets.TextureSize + 32
	cellHeight   = assets.TextureSize + mipBorder
	atlasColumns = 4
)

// Atlas is all the textures of a map in one picture, so that one call draws any of them.
type Atlas struct {
	Image *image.RGBA // alpha holds glow
}

// NewAtlas packs textures, which are in the order of the scenery's materials.
func NewAtlas(textures []assets.Texture) *Atlas {
	rows := max(1, (len(textures)+atlasColumns-1)/atlasColumns)
	a := &Atlas{Image: image.NewRGBA(image.Rect(0, 0, atlasColumns*cellWidth, rows*cellHeight))}
	for i, pixels := range textures {
		at := a.cell(i)
		for size := assets.TextureSize; size > 0; size /= 2 {
			a.place(at, pixels, size)
			at.X += size + mipBorder
			pixels = halve(pixels, size)
		}
	}
	return a
}

func (a *Atlas) cell(material int) image.Point {
	return image.Pt(material%atlasColumns*cellWidth, material/atlasColumns*cellHeight)
}

// glows tells whether a material is all light, by its last level of one pixel.
func (a *Atlas) glows(material int) bool {
	const lastLevel = 8
	at := a.cell(material)
	return a.Image.RGBAAt(at.X+2*(assets.TextureSize-1)+mipBorder*lastLevel, at.Y).A == 255
}

func (a *Atlas) place(at image.Point, pixels []byte, size int) {
	for y := range size + mipBorder {
		from := pixels[4*size*(y%size):][:4*size]
		to := a.Image.Pix[a.Image.PixOffset(at.X, at.Y+y):][:4*(size+mipBorder)]
		for len(to) > 0 {
			to = to[copy(to, from):]
		}
	}
}

func halve(pixels []byte, size int) []byte {
	half := make([]byte, 0, size*size)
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
