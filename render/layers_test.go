package render

import (
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/gpu"
	"hindsight/render/internal/scene"
)

// halves is a frame with one colour on its left, and another on its right.
func halves(name string, left, right color.RGBA) assets.Material {
	return assets.Material{Name: name, Opacity: 1}.WithTexture(func() assets.Texture {
		p := image.NewRGBA(image.Rect(0, 0, assets.TextureSize, assets.TextureSize))
		for i := range assets.TextureSize * assets.TextureSize {
			p.SetRGBA(i%assets.TextureSize, i/assets.TextureSize, [...]color.RGBA{left, right}[i%assets.TextureSize*2/assets.TextureSize])
		}
		return p.Pix
	})
}

// wallAhead is one tile across the view from the origin, in half light.
func wallAhead(m assets.Material) *maps.Scenery {
	face := maps.Face{Sky: m.Sky}
	for _, at := range []mgl32.Vec2{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
		face.Vertices = append(face.Vertices,
			maps.Vertex{Pos: vec{100, float64(100 - 200*at[0]), float64(100 - 200*at[1])}, Texture: at, Light: mgl32.Vec2{0.5, 0.5}, Clear: 0.5})
	}
	light := image.NewRGBA(image.Rect(0, 0, 2, 2))
	light.SetRGBA(0, 0, color.RGBA{64, 64, 64, 255})
	return &maps.Scenery{Materials: []assets.Material{m}, Lightmap: light, Enclosed: true, Nodes: []maps.Node{{
		Plane: physics.Plane{Normal: vec{-1, 0, 0}, Dist: -100}, Front: maps.EmptyLeaf, Back: maps.EmptyLeaf,
		Bounds: physics.Bounds{}.Grow(200), Faces: []maps.Face{face},
	}}}
}

// leftAndRight returns the colours to each side of the middle, after half a second.
func leftAndRight(t *testing.T, shaders *gpu.Shaders, s *maps.Scenery, yaw float64) [2]color.RGBA {
	t.Helper()
	renderer := gpu.New(shaders)
	atlas := scene.NewAtlas(s, renderer)
	atlas.Fill(math.MaxInt, assets.Material.Texture)
	renderer.SetSky(s.Sky)
	var b scene.Builder
	view := scene.View{Orient: physics.AxisAngle(vec{0, 0, 1}, yaw), FOV: 90, Width: 64, Height: 48}
	b.Begin(view, scene.NewWorld(s, atlas), time.Second/2)
	shot := photograph(renderer, view, b.Finish())
	return [...]color.RGBA{shot.RGBAAt(16, 24), shot.RGBAAt(48, 24)}
}

func TestLayersAreDrawnOverTheirWall(t *testing.T) {
	onGPU(t, func() {
		shaders, err := gpu.Compile()
		if err != nil {
			t.Fatal(err)
		}
		rgb := func(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }
		check := func(name string, got [2]color.RGBA, left, right color.RGBA) {
			for i, want := range [...]color.RGBA{left, right} {
				off := vec{float64(got[i].R), float64(got[i].G), float64(got[i].B)}.Sub(vec{float64(want.R), float64(want.G), float64(want.B)})
				if off.Len() > 3 {
					t.Errorf("%s shows %v, not %v and %v", name, got, left, right)
				}
			}
		}
		wall, red, none := rgb(0, 100, 100), rgb(200, 0, 0), color.RGBA{}
		cut, glow := []assets.Material{halves("cut", red, none)}, []assets.Material{halves("glow", color.RGBA{R: 200}, none)}
		for name, c := range map[string]struct {
			layer       assets.Layer
			left, right color.RGBA
		}{
			"cut out":     {assets.Layer{Frames: cut}, red, wall},
			"lit":         {assets.Layer{Frames: cut, Lit: true}, rgb(100, 0, 0), wall},
			"fading":      {assets.Layer{Frames: cut, Fades: true}, rgb(100, 50, 50), wall},
			"added":       {assets.Layer{Frames: glow}, rgb(200, 100, 100), wall},
			"pulsing":     {assets.Layer{Frames: glow, Pulse: assets.Wave{Form: assets.Rising, Swing: 1, Hertz: 1}}, rgb(100, 100, 100), wall},
			"scrolled":    {assets.Layer{Frames: cut, Scroll: mgl32.Vec2{1, 0}}, wall, red},
			"clamped":     {assets.Layer{Frames: cut, Scroll: mgl32.Vec2{1, 0}, Mapping: assets.Clamped}, wall, wall},
			"spun":        {assets.Layer{Frames: cut, Spin: 1}, wall, red},
			"animated":    {assets.Layer{Frames: append(cut[:1:1], glow...), Rate: 3}, rgb(200, 100, 100), wall},
			"multiplying": {assets.Layer{Frames: []assets.Material{halves("tint", rgb(255, 128, 0), none)}, Multiplies: true}, rgb(0, 50, 0), wall},
		} {
			m := halves("wall", color.RGBA{0, 200, 200, 0}, color.RGBA{0, 200, 200, 0})
			c.layer.Scale = mgl32.Vec2{1, 1}
			m.Layers = []assets.Layer{c.layer}
			check(name, leftAndRight(t, shaders, wallAhead(m), 0), c.left, c.right)
		}

		box := assets.Layer{Mapping: assets.SkyBox}
		for i, name := range []string{"+x", "-x", "+y", "-y", "+z", "-z"} {
			box.Frames = append(box.Frames, halves(name, rgb(uint8(40*i), 0, 0), rgb(uint8(40*i), 200, 0)))
		}
		sky := wallAhead(assets.Material{Opacity: 1, Sky: true, Bare: true, Layers: []assets.Layer{box}})
		check("a sky box", leftAndRight(t, shaders, sky, 0), rgb(0, 0, 0), rgb(0, 200, 0))
		check("its corner", leftAndRight(t, shaders, sky, math.Pi/4), rgb(80, 200, 0), rgb(0, 0, 0))

		flame := wallAhead(assets.Material{Bare: true, Layers: []assets.Layer{{Frames: cut, Scale: mgl32.Vec2{1, 1}}}})
		flame.Sprites = []maps.Sprite{{Face: flame.Nodes[0].Faces[0], Centre: vec{0, 100, 0}}}
		for i := range flame.Sprites[0].Vertices {
			v := &flame.Sprites[0].Vertices[i]
			v.Pos = vec{-v.Pos[1], v.Pos[2], 0}
		}
		flame.Nodes[0].Faces = nil
		check("a sprite", leftAndRight(t, shaders, flame, math.Pi/2), red, rgb(0, 0, 0))
	})
}
