package scene

import (
	"math"
	"slices"

	"hindsight/assets"
	"hindsight/physics"
)

// MaxLights is the length of the arrays in light.kage.
const MaxLights = 3

// LightSet has a bit for each of a mesh's lights.
type LightSet uint8

// Light is a passing light, such as a rocket's. It casts no shadows.
type Light struct {
	Pos    physics.Vec
	Radius float64 // where it has faded to nothing
	Color  assets.Color
}

// At returns the light that reaches a point.
func (l *Light) At(pos physics.Vec) assets.Color {
	left := float32(max(0, 1-pos.Sub(l.Pos).LenSqr()/(l.Radius*l.Radius)))
	return l.Color.Mul(left * left)
}

// Shine lights the walls of this picture by at most MaxLights lights.
func (b *Builder) Shine(lights []Light) {
	ahead, left, up := b.lens.axes()
	for _, l := range lights {
		offset := l.Pos.Sub(b.lens.Eye)
		l.Pos = physics.Vec{-offset.Dot(left), -offset.Dot(up), offset.Dot(ahead)}
		b.mesh.Lights = append(b.mesh.Lights, l)
	}
}

// rayTo returns the point of the camera's frame that a pixel shows at a depth of 1.
func (l *lens) rayTo(p point) (right, down float64) {
	return (p.x - l.screen.x1/2) * l.perFocal, (p.y - l.screen.y1/2) * l.perFocal
}

// noteRays gives vertices the rays through their points.
func (b *Builder) noteRays(vertices []Vertex, points []point) {
	for i, p := range points {
		right, down := b.lens.rayTo(p)
		vertices[i].ColorB, vertices[i].Custom3 = float32(right), float32(down)
	}
}

// lightsOn returns the lights that may reach the current polygon.
func (b *Builder) lightsOn() (set LightSet) {
	if len(b.mesh.Lights) == 0 {
		return 0
	}
	b.far = slices.Grow(b.far[:0], len(b.points))[:len(b.points)]
	for i, p := range b.points {
		right, down := b.lens.rayTo(p)
		depth, at := b.poly[i].w, &b.far[i].Pos
		at[0], at[1], at[2] = right*depth, down*depth, depth
	}
	wall, _ := planeOf(b.far)
	for i := range b.mesh.Lights {
		// The eye is the origin, so the offset's sign tells which side of the wall is seen.
		l := &b.mesh.Lights[i]
		if height := wall.height(&l.Pos); height*wall.offset > 0 && math.Abs(height) < l.Radius && l.reachesBoxOf(b.far) {
			set |= 1 << i
		}
	}
	return set
}

func (l *Light) reachesBoxOf(corners []Corner) bool {
	left := l.Radius * l.Radius
	for axis, at := range &l.Pos {
		low, high := corners[0].Pos[axis], corners[0].Pos[axis]
		for i := range corners {
			low, high = widen(low, high, corners[i].Pos[axis])
		}
		gap := max(low-at, at-high, 0)
		left -= gap * gap
	}
	return left > 0
}
