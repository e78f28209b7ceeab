package gpu

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/maps"
	"hindsight/render/internal/scene"
)

// fog is a sky's fog in two numbers, so that it fits in the fields that a vertex has to spare. A software renderer
// loads each number of a uniform for every pixel, and the fog's four would be a seventh of a wall's cost.
//
// The whole parts are the red, of 255, and the root of the distance at which the fog hides half. Green and blue
// are in the middle half of the fractions, where no rounding carries them over.
type fog [2]float32

func fogOf(sky *maps.Sky) fog {
	const clearRoot = 4095 // hides nothing within any map, and leaves the fraction its bits
	root := float64(clearRoot)
	if sky.FogDistance > 0 {
		root = max(1, min(clearRoot, math.Round(math.Sqrt(sky.FogDistance))))
	}
	share := func(c float32) float32 { return max(0, min(1, c)) }
	return fog{
		float32(math.Round(255*float64(share(sky.Fog[0])))) + 0.25 + share(sky.Fog[1])/2,
		float32(root) + 0.25 + share(sky.Fog[2])/2,
	}
}

// pack puts the fog in a batch's vertices, if they have room: a plain polygon has no texture, and an unlit wall needs no ray.
func (f *fog) pack(batch *scene.Batch, vertices []ebiten.Vertex) {
	switch {
	case batch.Shader == scene.PlainShader:
		for i := range vertices {
			vertices[i].SrcX, vertices[i].SrcY = f[0], f[1]
		}
	case batch.Shader.TakesLights() && batch.Lights == 0:
		for i := range vertices {
			vertices[i].ColorB, vertices[i].Custom3 = f[0], f[1]
		}
	}
}
