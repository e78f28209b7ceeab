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
	if !p.IsGrid() {
		im.warn(p.Line, "this patch is left out: it needs a grid of 3, 5, 7 or more points each way")
		return
	}
	for piece := range p.Pieces(im.mostCuts) {
		sheet := im.sheetOf(piece, p.Texture, role, shift)
		if !inReach(sheet.Polygon.Bounds()) {
			im.warn(p.Line, "this patch is cut short: it reaches past %d u", level.MaxImportCoordinate)
			return
		}
		b.addSheet(sheet, role, fake)
	}
}

func (im *importer) sheetOf(corners quake.Piece, texture string, role quake.Role, shift physics.Vec) level.Patch {
	polygon, plane := corners.Shifted(shift)
	first, second := polygon[1].Sub(polygon[0]), polygon[2].Sub(polygon[0])
	normal := physics.Cross(first, second)
	// axis returns the plane above which the first three corners have these heights.
	axis := func(a, b, c float64) physics.Plane {
		slope := physics.Cross(second, normal).Mul(b - a).Add(physics.Cross(normal, first).Mul(c - a)).Mul(1 / normal.LenSqr())
		return physics.Plane{Normal: slope, Dist: slope.Dot(polygon[0]) - a}
	}
	a, b, c := corners[0], corners[1], corners[2]
	side := quake.Side{Plane: plane, Texture: texture, Tiled: true, U: axis(a.U, b.U, c.U), V: axis(a.V, b.V, c.V)}
	return level.Patch{Polygon: polygon, Plane: side.Plane, Skin: im.textures.skin(&side, role, false), Sheet: true}
}

func (b *body) addSheet(p level.Patch, role quake.Role, fake bool) {
	b.bounds = b.bounds.Union(p.Polygon.Bounds())
	if !role.Unseen() {
		b.sheets = append(b.sheets, p)
	}
	if !fake && role != quake.Mist && contentsOf(role)&physics.MaskLiquid == 0 {
		b.addSlab(p.Polygon, physics.Side{Plane: p.Plane}, contentsOf(role))
	}
}

// addSlab puts a thin brush behind a piece of a patch.
func (b *body) addSlab(polygon geom.Polygon, front physics.Side, contents physics.Contents) {
	const thickness = 0.25 // u; it may be seen from both sides, so the back must not be far off
	back := front
	back.Plane = geom.Flip(front.Plane)
	back.Dist += thickness
	sides := []physics.Side{front, back}
	for i := range polygon {
		edge := polygon.Edge(i, front.Normal)
		edge.Dist += geom.Epsilon // so that no shot slips between two pieces
		sides = append(sides, physics.Side{Plane: edge, Surface: front.Surface})
	}
	// Only a needle-thin piece is refused, and its neighbours close the gap.
	if solid, err := physics.NewBrush(sides, contents); err == nil {
		b.solids = append(b.solids, solid)
	}
}
