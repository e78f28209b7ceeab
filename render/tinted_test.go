package render

import (
	"image"
	"slices"
	"testing"

	"hindsight/assets"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

func TestATintedTextureLooksAsItWouldTexelByTexel(t *testing.T) {
	onGPU(t, func() {
		scenery := gallery(t).Scenery()
		panel, _ := assets.Lookup("panel")
		panel.Tint = assets.Color{1, 0.55, 0.2}
		tinted := panel.Texture()
		general := slices.Clone(tinted)
		general[3] = 1 // the faintest glow in one texel
		view := scene.View{Eye: vec{16, -200, 20}, Orient: physics.AxisAngle(vec{0, 0, 1}, 0.3), FOV: 100, Width: 320, Height: 240}
		picture := func(texture assets.Texture, by scene.Shader) *image.RGBA {
			renderer, world := upload(t, scenery, texture)
			var b scene.Builder
			b.Begin(view, world, 0)
			mesh := b.Finish()
			if share := paintedPixels(mesh, by) / float64(view.Width*view.Height); share < 0.9 {
				t.Errorf("shader %d paints only %.2f of the picture", by, share)
			}
			return photograph(renderer, view, mesh)
		}
		quick, exact := picture(tinted, scene.TintedShader), picture(general, scene.SurfaceShader)
		for i := range quick.Pix {
			if off := int(quick.Pix[i]) - int(exact.Pix[i]); max(off, -off) > 3 {
				t.Fatalf("pixel %d is off by %d", i/4, off)
			}
		}
	})
}
