package surface

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// maxSprites bounds what each frame must turn and sort.
const maxSprites = 2048

// addSprites makes a sprite of each four vertices. It has the light of the first.
func (c *cutter) addSprites(face *bsp.Face, shift physics.Vec) {
	look := c.Compiled.Looks[face.Shader]
	for quad := range slices.Chunk(bsp.Of(c.file.Vertices, face.Vertices), 4) {
		first := cornerOf(&quad[0])
		lit := [3]corner{first, first, first}
		c.light.place(&lit, face.Lightmap)
		corners := make(geom.Polygon, len(quad))
		for i := range quad {
			corners[i] = bsp.Wide(quad[i].Pos).Add(shift)
		}
		s := compile.Sprite{Face: compile.Face{Material: c.use(look.Material)}, Centre: corners.Centre()}
		s.Drift, s.Drifting = bsp.Wide(look.Drift), look.Drifting
		if look.Turning == level.TurnsFreely {
			s.Vertices = square(physics.Distance(corners[0], s.Centre) / math.Sqrt2)
		} else {
			s.Axis, s.Vertices = upright(corners, quad)
		}
		for i := range s.Vertices {
			s.Vertices[i].Light = mgl32.Vec2{float32(lit[0].values[lightX]), float32(lit[0].values[lightY])}
		}
		if len(c.sprites) < maxSprites && s.Vertices != nil {
			c.sprites = append(c.sprites, s)
		}
	}
}

func square(half float64) (vertices []compile.Vertex) {
	for _, at := range [...]mgl32.Vec2{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
		vertices = append(vertices, compile.Vertex{Pos: physics.Vec{float64(2*at[0]-1) * half, float64(1-2*at[1]) * half}, Texture: at})
	}
	return vertices
}

// upright returns the direction of a rectangle's length, and its corners across and along that. It returns none if it has no area.
func upright(corners geom.Polygon, quad []bsp.Vertex) (axis physics.Vec, vertices []compile.Vertex) {
	sides := []physics.Vec{corners[1].Sub(corners[0]), corners[2].Sub(corners[0]), corners[3].Sub(corners[0])}
	slices.SortFunc(sides, func(a, b physics.Vec) int { return cmp.Compare(a.LenSqr(), b.LenSqr()) })
	if sides[0].Cross(sides[1]).Len() < 1e-3 {
		return axis, nil
	}
	across, axis := sides[0].Normalize(), sides[1].Normalize()
	for i, pos := range corners {
		offset := pos.Sub(corners.Centre())
		vertices = append(vertices, compile.Vertex{Pos: physics.Vec{offset.Dot(across), offset.Dot(axis)}, Texture: quad[i].Texture})
	}
	slices.SortFunc(vertices, func(a, b compile.Vertex) int {
		return cmp.Compare(math.Atan2(a.Pos[1], a.Pos[0]), math.Atan2(b.Pos[1], b.Pos[0]))
	})
	return axis, vertices
}
