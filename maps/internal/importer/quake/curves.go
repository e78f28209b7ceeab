package quake

import (
	"math"
	"slices"

	"hindsight/physics"
)

// Cells returns how many squares of three by three control points the patch has.
func (p *Patch) Cells() int {
	if len(p.Points) == 0 {
		return 0
	}
	return len(p.Points) / 2 * (len(p.Points[0]) / 2)
}

// Mesh returns a grid of points on the patch, or nil if its control points are no proper grid.
// A cell is cut each way by how much it bends, into mostCuts at most, so a flat one stays whole.
func (p *Patch) Mesh(mostCuts int) [][]Point {
	rows := p.Points
	if len(rows) < 3 || len(rows)%2 == 0 || len(rows[0]) < 3 || len(rows[0])%2 == 0 ||
		slices.ContainsFunc(rows, func(row []Point) bool { return len(row) != len(rows[0]) }) {
		return nil
	}
	return transposed(refined(transposed(refined(rows, mostCuts)), mostCuts))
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
