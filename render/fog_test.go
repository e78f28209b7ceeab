package render

import (
	"math"
	"testing"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// The fog reaches the shaders in three ways: see gpu/fog.go.
func TestFogHidesHalfAtItsDistance(t *testing.T) {
	onGPU(t, func() {
		scenery := gallery(t).Scenery()
		renderer, world := upload(t, scenery, scenery.Materials[0].Texture())
		view := scene.View{Eye: vec{31, 0, 128}, Orient: physics.Quat{W: 1}, FOV: 90, Width: 64, Height: 48}
		var square []scene.Corner
		for _, at := range []vec{{255.9, -50, 78}, {255.9, 50, 78}, {255.9, 50, 178}, {255.9, -50, 178}} {
			square = append(square, scene.Corner{Pos: at, Color: scene.Color{0.2, 0.4, 0.6, 1}})
		}
		for name, add := range map[string]func(*scene.Builder){
			"a wall": func(*scene.Builder) {},
			"a lit wall": func(b *scene.Builder) {
				b.Shine([]scene.Light{{Pos: vec{226, 0, 128}, Radius: 100, Color: assets.Color{0.3, 0, 0}}})
			},
			"a model": func(b *scene.Builder) { b.Add(scene.Flat, square) },
		} {
			middle := func(sky maps.Sky) [3]float64 {
				var b scene.Builder
				b.Begin(view, world, 0)
				add(&b)
				renderer.SetSky(sky)
				c := photograph(renderer, view, b.Finish()).RGBAAt(32, 24)
				return [3]float64{float64(c.R), float64(c.G), float64(c.B)}
			}
			for _, fog := range []assets.Color{{1, 0, 1}, {0, 1, 0}, {0.8, 0.5, 0.1}} {
				plain, fogged := middle(maps.Sky{Fog: fog}), middle(maps.Sky{Fog: fog, FogDistance: 225})
				for i, c := range fog {
					if want := (plain[i] + 255*float64(c)) / 2; math.Abs(fogged[i]-want) > 1.5 {
						t.Errorf("%s of %v in a fog of %v is %v", name, plain, fog, fogged)
					}
				}
			}
		}
	})
}
