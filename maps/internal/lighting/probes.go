package lighting

import (
	"math"

	"hindsight/assets"
	"hindsight/physics"
)

// Grid holds the light at evenly spaced points, for models. Its fields are exported for the cache.
type Grid struct {
	Origin physics.Vec
	Step   physics.Vec
	Size   [3]int
	Cells  []Probe
}

// Probe is the light at one point.
type Probe struct {
	Light assets.Color
	Open  bool // not in a wall
}

// At blends the eight probes around p, leaving out those in walls.
func (g *Grid) At(p physics.Vec) assets.Color {
	var sum assets.Color
	var total float32
	for corner := range 8 {
		index, weight := 0, 1.0
		for axis := 2; axis >= 0; axis-- {
			f := (p[axis] - g.Origin[axis]) / g.Step[axis]
			bit := float64(corner >> axis & 1)
			weight *= 1.001 - math.Abs(f-math.Floor(f)-bit)
			index = index*g.Size[axis] + max(0, min(g.Size[axis]-1, int(math.Floor(f)+bit)))
		}
		if index < len(g.Cells) && g.Cells[index].Open {
			sum = sum.Add(g.Cells[index].Light.Mul(float32(weight)))
			total += float32(weight)
		}
	}
	if total > 0 {
		return sum.Mul(1 / total)
	}
	return assets.Color{0.7, 0.7, 0.7}
}
