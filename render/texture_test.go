package render

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

const floorTile, eyeHeight = 128.0, 50.0

// photographFloor looks along one huge glowing floor, whose red and green are
// paint's for each texel. It calls check with where each pixel's ray lands.
func photographFloor(t *testing.T, paint func(x, y int) (r, g byte), check func(at vec, r, g float64)) {
	t.Helper()
	const half = 20000
	var texture assets.Texture
	for i := range assets.TextureSize * assets.TextureSize {
		r, g := paint(i%assets.TextureSize, i/assets.TextureSize)
		texture = append(texture, r, g, 0, 255)
	}
	var floor maps.Face
	for _, p := range []vec{{-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}} {
		floor.Vertices = append(floor.Vertices, maps.Vertex{
			Pos: p, Texture: mgl32.Vec2{float32(p[0] / floorTile), float32(p[1] / floorTile)}, Light: mgl32.Vec2{1, 1},
		})
	}
	renderer, world := upload(t, &maps.Scenery{
		Nodes: []maps.Node{{
			Plane: physics.Plane{Normal: vec{0, 0, 1}}, Front: maps.EmptyLeaf, Back: maps.SolidLeaf,
			Bounds: physics.Bounds{}.Grow(half), Faces: []maps.Face{floor},
		}},
		Materials: []assets.Material{{Opacity: 1}}, Lightmap: image.NewRGBA(image.Rect(0, 0, 4, 4)),
	}, texture)

	aim := physics.Aim{Yaw: physics.AngleOf(25), Pitch: physics.AngleOf(-20)}
	view := scene.View{Eye: vec{0, 0, eyeHeight}, Orient: aim.Orient(physics.Quat{W: 1}), FOV: 100, Width: 640, Height: 360}
	var b scene.Builder
	b.Begin(view, world, 0)
	shot := photograph(renderer, view, b.Finish())
	for y := range view.Height {
		for x := range view.Width {
			if dir := rayThrough(view, x, y); dir[2] < -0.01 {
				pixel := shot.RGBAAt(x, y)
				check(view.Eye.Add(dir.Mul(-eyeHeight/dir[2])), float64(pixel.R), float64(pixel.G))
			}
		}
	}
}

func TestTexturesArePerspectiveCorrect(t *testing.T) {
	onGPU(t, func() {
		worst, samples := 0.0, 0
		photographFloor(t, func(x, y int) (byte, byte) { return byte(x), byte(y) }, func(at vec, r, g float64) {
			u, v := at[0]/floorTile-math.Floor(at[0]/floorTile), at[1]/floorTile-math.Floor(at[1]/floorTile)
			if at.Len() < 400 && min(u, v) > 0.1 && max(u, v) < 0.9 { // clear of the jump where the ramp repeats
				worst = max(worst, math.Abs(r+0.5-u*assets.TextureSize), math.Abs(g+0.5-v*assets.TextureSize))
				samples++
			}
		})
		if worst > 1.5 || samples < 50000 {
			t.Errorf("the worst of %d pixels is %.1f texels from where its ray lands", samples, worst)
		}
	})
}

func TestFineDetailBlursInTheDistanceInsteadOfShimmering(t *testing.T) {
	onGPU(t, func() {
		var near, far float64 // the greatest contrast
		photographFloor(t, func(x, y int) (byte, byte) { return byte((x/4 + y/4) % 2 * 255), 0 }, func(at vec, r, _ float64) {
			if contrast := math.Abs(r - 127.5); at.Len() < 60 {
				near = max(near, contrast)
			} else if at.Len() > 600 {
				far = max(far, contrast)
			}
		})
		if near < 120 || far > 2 {
			t.Errorf("contrast is %.0f near and %.0f far, want full and none", near, far)
		}
	})
}
