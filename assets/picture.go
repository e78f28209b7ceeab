package assets

import (
	"image"
	"sync"
)

// WithPicture returns the material with a picture, stretched over one tile, in place of its pattern and tint.
// The first Texture calls read. If that returns nil, the pattern stays.
func (m Material) WithPicture(read func() image.Image) Material {
	original := m
	texture := sync.OnceValue(func() Texture {
		if picture := read(); picture != nil {
			return resampled(picture, original.Flows && original.Opacity > 0.9)
		}
		return original.Texture()
	})
	m.Tint = Color{1, 1, 1}
	m.paint = func(x, y float64) texel {
		p := texture()[4*(int(y)*TextureSize+int(x)):]
		return texel{color: Color{float32(p[0]), float32(p[1]), float32(p[2])}.Mul(1.0 / 255), glow: float64(p[3]) / 255}
	}
	return m
}

// resampled gives each texel the mean of the pixels that it covers.
func resampled(picture image.Image, glows bool) Texture {
	area, pix := picture.Bounds(), make(Texture, 4*TextureSize*TextureSize)
	for i := range TextureSize * TextureSize {
		x, y := i%TextureSize, i/TextureSize
		left, top := x*area.Dx()/TextureSize, y*area.Dy()/TextureSize
		w, h := max(1, (x+1)*area.Dx()/TextureSize-left), max(1, (y+1)*area.Dy()/TextureSize-top)
		var sum [3]int
		for k := range w * h {
			r, g, b, _ := picture.At(area.Min.X+left+k%w, area.Min.Y+top+k/w).RGBA()
			sum = [3]int{sum[0] + int(r>>8), sum[1] + int(g>>8), sum[2] + int(b>>8)}
		}
		for c, v := range sum {
			pix[4*i+c] = byte(v / (w * h))
		}
		if glows {
			pix[4*i+3] = 255
		}
	}
	return pix
}
