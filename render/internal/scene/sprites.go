package scene

import (
	"hindsight/maps"
	"hindsight/physics"
)

type sprite struct {
	face face
	maps.Sprite
}

// addSprites adds the world's sprites. They are ordered as loose polygons are, and shaded as walls.
func (b *Builder) addSprites() {
	ahead, left, up := b.lens.axes()
	for i := range b.world.sprites {
		s := &b.world.sprites[i]
		centre := s.Centre.Add(s.Drift.Mul(float64(valueOf(s.Drifting, b.now))))
		if !b.InView(centre, s.Vertices[0].Pos.Len()) {
			continue
		}
		x, y := left.Mul(-1), up
		if s.Axis != (physics.Vec{}) {
			x, y = physics.Normalize(ahead.Cross(s.Axis)), s.Axis
		}
		first := len(b.corners)
		for _, c := range s.face.corners {
			c.Pos = centre.Add(x.Mul(c.Pos[0])).Add(y.Mul(c.Pos[1]))
			b.corners = append(b.corners, c)
		}
		if plane, ok := planeOf(b.corners[first:]); ok {
			b.pieces = append(b.pieces, piece{first: int32(first), count: int32(len(s.face.corners)), face: &s.face, plane: plane})
		}
	}
}
