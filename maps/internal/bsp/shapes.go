package bsp

import (
	"github.com/go-gl/mathgl/mgl32"

	"hindsight/maps/internal/importer/quake"
	"hindsight/physics"
)

// Wide returns a vector as the game holds it.
func Wide(v mgl32.Vec3) physics.Vec { return physics.Vec{float64(v[0]), float64(v[1]), float64(v[2])} }

// Wide returns the plane as the game holds it.
func (p Plane) Wide() physics.Plane {
	return physics.Plane{Normal: Wide(p.Normal), Dist: float64(p.Dist)}
}

// ControlPoints returns a patch's, column by column. Their U and V are the numbers of their column and row.
func (f *File) ControlPoints(patch *Face) [][]quake.Point {
	vertices, columns := Of(f.Vertices, patch.Vertices), make([][]quake.Point, patch.Width)
	for x := range columns {
		for y := range int(patch.Height) {
			columns[x] = append(columns[x], quake.Point{Pos: Wide(vertices[y*len(columns)+x].Pos), U: float64(x), V: float64(y)})
		}
	}
	return columns
}
