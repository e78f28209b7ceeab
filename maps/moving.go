package maps

import (
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// moverFaces returns the outside of a machine. The fixed world plays no part:
// what lies in a wall now may come out of it.
func (b *treeBuilder) moverFaces(m *machine) (faces []MoverFace) {
	everywhere := physics.Bounds{}.Grow(1.5 * maxImportCoordinate)
	own := newCSG(&level{
		rooms:     []volume{{shape: geom.NewConvex(geom.BoxPlanes(everywhere)), bounds: everywhere}},
		brushes:   m.brushes,
		sheets:    m.sheets,
		materials: b.materials,
	})
	for _, p := range drawnOnly(append(sidesOf(own.solids, own.solidSide), own.screens()...)) {
		face := b.face(p, p.plane)
		face.mapTexture(p.skin)
		faces = append(faces, MoverFace{face, p.plane})
	}
	return faces
}

// samplePoses returns poses from all along a mover's way. Its light is the mean
// over them, so no shadow travels with it, and a side that starts in a wall is not black.
func (m *Mover) samplePoses() []Pose {
	const samples = 5
	span := m.Stroke * samples / (samples - 1) // so that the last is the end of the stroke
	switch m.Kind {
	case Rotator:
		span = m.Stroke
	case Train:
		span = m.round()
	}
	poses := make([]Pose, samples)
	for i := range poses {
		poses[i] = m.PoseAt(span * int64(i) / samples)
	}
	return poses
}

func atRest() Pose { return Pose{Turn: physics.Quat{W: 1}} }
