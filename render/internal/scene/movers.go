package scene

import (
	"hindsight/maps"
	"hindsight/physics"
)

// mover is the faces of a map's mover at phase 0.
type mover struct {
	faces  []moverFace
	centre physics.Vec // of a sphere that holds them
	radius float64
}

type moverFace struct {
	face
	plane physics.Plane
}

func newMover(faces []maps.MoverFace, d dresser) (m mover) {
	if len(faces) == 0 {
		return m
	}
	bounds := physics.Bounds{Min: faces[0].Vertices[0].Pos, Max: faces[0].Vertices[0].Pos}
	for _, f := range faces {
		m.faces = append(m.faces, moverFace{d.face(f.Face), f.Plane})
		for _, v := range f.Vertices {
			bounds = bounds.Union(physics.Bounds{Min: v.Pos, Max: v.Pos})
		}
	}
	m.centre, m.radius = bounds.Centre(), physics.Distance(bounds.Min, bounds.Max)/2
	return m
}

// AddMover adds the world's mover of that index. Its faces are ordered as loose
// polygons are, and shaded as walls.
func (b *Builder) AddMover(index int, pose maps.Pose) {
	m := &b.world.movers[index]
	if !b.InView(pose.ToWorld(m.centre), m.radius) {
		return
	}
	eye := pose.ToLocal(b.lens.Eye)
	for i := range m.faces {
		f := &m.faces[i]
		if f.plane.Height(eye) <= 0 || len(f.corners) < 3 {
			continue
		}
		first := len(b.corners)
		for _, c := range f.corners {
			c.Pos = pose.ToWorld(c.Pos)
			b.corners = append(b.corners, c)
		}
		plane := planeThrough(b.corners[first].Pos, physics.Rotate(pose.Turn, f.plane.Normal))
		b.pieces = append(b.pieces, piece{first: int32(first), count: int32(len(f.corners)), face: &f.face, plane: plane})
	}
}
