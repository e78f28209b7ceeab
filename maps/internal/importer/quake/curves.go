package quake

import (
	"iter"
	"math"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// Cells returns how many squares of three by three control points the patch has.
func (p *Patch) Cells() int {
	if len(p.Points) == 0 {
		return 0
	}
	return len(p.Points) / 2 * (len(p.Points[0]) / 2)
}

// IsGrid tells whether the control points are a proper grid.
func (p *Patch) IsGrid() bool {
	rows := p.Points
	return len(rows) >= 3 && len(rows)%2 == 1 && len(rows[0]) >= 3 && len(rows[0])%2 == 1 &&
		!slices.ContainsFunc(rows, func(row []Point) bool { return len(row) != len(rows[0]) })
}

// Piece is a flat, convex part of a patch. It runs anticlockwise as seen.
type Piece []Point

// Pieces cuts up a patch that IsGrid. A cell is cut each way by how much it bends, into mostCuts at most, so a flat one stays whole.
func (p *Patch) Pieces(mostCuts int) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		if !p.IsGrid() {
			return
		}
		mesh := transposed(refined(transposed(refined(p.Points, mostCuts)), mostCuts))
		for i := 1; i < len(mesh); i++ {
			for j := 1; j < len(mesh[i]); j++ {
				for _, piece := range flatPieces(Piece{mesh[i-1][j-1], mesh[i][j-1], mesh[i][j], mesh[i-1][j]}) {
					if !yield(piece) {
						return
					}
				}
			}
		}
	}
}

// Shifted returns the piece's corners and plane, once it is moved.
func (p Piece) Shifted(by physics.Vec) (geom.Polygon, physics.Plane) {
	polygon := make(geom.Polygon, len(p))
	for i, c := range p {
		polygon[i] = c.Pos.Add(by)
	}
	return polygon, geom.Through(polygon[0], physics.Cross(polygon[1].Sub(polygon[0]), polygon[2].Sub(polygon[0])))
}

// flatPieces returns a quadrilateral whole if it is flat and convex, or else those of its halves that have an area.
func flatPieces(q Piece) (pieces []Piece) {
	turn := func(a, b, c int) physics.Vec { return physics.Cross(q[b].Pos.Sub(q[a].Pos), q[c].Pos.Sub(q[a].Pos)) }
	const least = 0.01 // u²
	normal := physics.Normalize(turn(0, 1, 2))
	flat := math.Abs(physics.Dot(normal, q[3].Pos.Sub(q[0].Pos))) < geom.Epsilon/2
	for i := range 4 {
		flat = flat && physics.Dot(normal, turn(i, (i+1)%4, (i+2)%4)) > least
	}
	if flat {
		return []Piece{q}
	}
	for i := 1; i <= 2; i++ {
		if physics.Length(turn(0, i, i+1)) > least {
			pieces = append(pieces, Piece{q[0], q[i], q[i+1]})
		}
	}
	return pieces
}

// refined replaces each row's control points with points on its curve.
func refined(rows [][]Point, mostCuts int) [][]Point {
	const tolerance = 3 // u from the true curve
	out := make([][]Point, len(rows))
	for k := 0; k+2 < len(rows[0]); k += 2 {
		bulge := 0.0
		for _, row := range rows {
			bulge = max(bulge, physics.Distance(row[k+1].Pos, physics.Lerp(row[k].Pos, row[k+2].Pos, 0.5))/2)
		}
		cuts := 1
		if bulge > 0.5 {
			cuts = int(min(float64(mostCuts), max(2, math.Ceil(math.Sqrt(bulge/tolerance)))))
		}
		for i, row := range rows {
			for step := range cuts {
				t := float64(step) / float64(cuts)
				out[i] = append(out[i], blend(blend(row[k], row[k+1], t), blend(row[k+1], row[k+2], t), t))
			}
		}
	}
	for i, row := range rows {
		out[i] = append(out[i], row[len(row)-1])
	}
	return out
}

func blend(a, b Point, t float64) Point {
	return Point{physics.Lerp(a.Pos, b.Pos, t), a.U + (b.U-a.U)*t, a.V + (b.V-a.V)*t}
}

func transposed(rows [][]Point) [][]Point {
	columns := make([][]Point, len(rows[0]))
	for _, row := range rows {
		for i, p := range row {
			columns[i] = append(columns[i], p)
		}
	}
	return columns
}
