package importer

import (
	"fmt"
	"math"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// planCurves makes curves coarser in a map that has very many. An error starts with a line number.
func (im *importer) planCurves() error {
	const finest = 6
	cells := 0
	for _, e := range im.entities {
		for _, p := range e.Patches {
			cells += p.Cells()
			if cells > maxCells {
				return fmt.Errorf("%d: a map's patches may have at most %d squares of 3 by 3 control points", p.Line, maxCells)
			}
		}
	}
	im.mostCuts = min(finest, int(math.Sqrt(float64(4*maxCells/max(1, cells)))))
	return nil
}

// addPatch cuts a curved surface into flat pieces. Each is drawn as a sheet, and has a thin brush behind it.
func (im *importer) addPatch(b *body, p *quake.Patch, shift physics.Vec, fake bool) {
	role := im.textures.role(p.Texture)
	if contentsOf(role) == 0 {
		return
	}
	mesh := p.Mesh(im.mostCuts)
	if mesh == nil {
		im.warn(p.Line, "this patch is left out: it needs a grid of 3, 5, 7 or more points each way")
		return
	}
	for i := 1; i < len(mesh); i++ {
		for j := 1; j < len(mesh[i]); j++ {
			for _, piece := range flatPieces([]quake.Point{mesh[i-1][j-1], mesh[i][j-1], mesh[i][j], mesh[i-1][j]}) {
				sheet := im.sheetOf(piece, p.Texture, role, shift)
				if !inReach(sheet.Polygon.Bounds()) {
					im.warn(p.Line, "this patch is cut short: it reaches past %d u", level.MaxImportCoordinate)
					return
				}
				b.addSheet(sheet, role, fake)
			}
		}
	}
}

// flatPieces returns a quadrilateral whole if it is flat and convex, or else those of its halves that have an area.
func flatPieces(q []quake.Point) (pieces [][]quake.Point) {
	turn := func(a, b, c int) physics.Vec { return physics.Cross(q[b].Pos.Sub(q[a].Pos), q[c].Pos.Sub(q[a].Pos)) }
	const least = 0.01 // u²
	normal := physics.Normalize(turn(0, 1, 2))
	flat := math.Abs(physics.Dot(normal, q[3].Pos.Sub(q[0].Pos))) < geom.Epsilon/2
	for i := range 4 {
		flat = flat && physics.Dot(normal, turn(i, (i+1)%4, (i+2)%4)) > least
	}
	if flat {
		return [][]quake.Point{q}
	}
	for i := 1; i <= 2; i++ {
		if physics.Length(turn(0, i, i+1)) > least {
			pieces = append(pieces, []quake.Point{q[0], q[i], q[i+1]})
		}
	}
	return pieces
}

func (im *importer) sheetOf(corners []quake.Point, texture string, role quake.Role, shift physics.Vec) level.Patch {
	var polygon geom.Polygon
	for _, c := range corners {
		polygon = append(polygon, c.Pos.Add(shift))
	}
	first, second := polygon[1].Sub(polygon[0]), polygon[2].Sub(polygon[0])
	normal := physics.Cross(first, second)
	// axis returns the plane above which the first three corners have these heights.
	axis := func(a, b, c float64) physics.Plane {
		slope := physics.Cross(second, normal).Mul(b - a).Add(physics.Cross(normal, first).Mul(c - a)).Mul(1 / normal.LenSqr())
		return physics.Plane{Normal: slope, Dist: slope.Dot(polygon[0]) - a}
	}
	a, b, c := corners[0], corners[1], corners[2]
	side := quake.Side{Plane: geom.Through(polygon[0], normal), Texture: texture, Tiled: true, U: axis(a.U, b.U, c.U), V: axis(a.V, b.V, c.V)}
	return level.Patch{Polygon: polygon, Plane: side.Plane, Skin: im.textures.skin(&side, role, false), Sheet: true}
}

func (b *body) addSheet(p level.Patch, role quake.Role, fake bool) {
	const thickness = 0.25 // u; it is seen from both sides, so the back must not be far off
	b.bounds = b.bounds.Union(p.Polygon.Bounds())
	if !role.Unseen() {
		b.sheets = append(b.sheets, p)
	}
	if fake || role == quake.Mist || contentsOf(role)&physics.MaskLiquid != 0 {
		return
	}
	back := geom.Flip(p.Plane)
	back.Dist += thickness
	sides := []physics.Side{{Plane: p.Plane}, {Plane: back}}
	for i := range p.Polygon {
		edge := p.Polygon.Edge(i, p.Plane.Normal)
		edge.Dist += geom.Epsilon // so that no shot slips between two pieces
		sides = append(sides, physics.Side{Plane: edge})
	}
	// Only a needle-thin piece is refused, and its neighbours close the gap.
	if solid, err := physics.NewBrush(sides, contentsOf(role)); err == nil {
		b.solids = append(b.solids, solid)
	}
}
