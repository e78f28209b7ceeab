package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Brighten stretches a picture over an area, unfiltered, through a gamma curve. It is a pass
// of its own, so that the shaders of the world cost no more while r_gamma is 1.
func (r *Renderer) Brighten(to Target, over image.Rectangle, from *ebiten.Image, gamma float64) {
	corner := func(x, y int) ebiten.Vertex {
		return ebiten.Vertex{
			DstX: float32(over.Min.X + x*over.Dx()), DstY: float32(over.Min.Y + y*over.Dy()),
			SrcX: float32(x * from.Bounds().Dx()), SrcY: float32(y * from.Bounds().Dy()),
		}
	}
	options := ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Uniforms: map[string]any{"Power": 1 / gamma}}
	options.Images[0] = from
	corners := []ebiten.Vertex{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}
	to.DrawTrianglesShader32(corners, []uint32{0, 1, 2, 0, 2, 3}, r.shaders.gamma, &options)
}
