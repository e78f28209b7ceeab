package compile

import (
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// moverFaces returns the outside of a mover. The fixed world plays no part:
// what lies in a wall now may come out of it.
func (b *treeBuilder) moverFaces(m *level.Mover) (faces []MoverFace) {
	everywhere := physics.Bounds{}.Grow(1.5 * level.MaxImportCoordinate)
	own := newCSG(&level.Level{
		Rooms:     []level.Volume{{Shape: geom.NewConvex(geom.BoxPlanes(everywhere)), Bounds: everywhere}},
		Brushes:   m.Brushes,
		Sheets:    m.Sheets,
		Materials: b.Materials,
	})
	for _, p := range drawnOnly(append(sidesOf(own.solids, own.solidSide), own.screens()...)) {
		face := b.face(p, p.Plane)
		face.mapTexture(p.Skin)
		faces = append(faces, MoverFace{face, p.Plane})
	}
	return faces
}
