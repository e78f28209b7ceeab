package maps

import (
	"math"

	"hindsight/assets"
	"hindsight/physics"
)

// lightGrid holds the light at evenly spaced points, for models.
type lightGrid struct {
	origin physics.Vec
	step   float64
	size   [3]int
	cells  []probe
}

type probe struct {
	light assets.Color
	open  bool // not in a wall
}

// at blends the eight probes around p, leaving out those in walls.
func (g *lightGrid) at(p physics.Vec) assets.Color {
	var sum assets.Color
	var total float32
	for corner := range 8 {
		index, weight := 0, 1.0
		for axis := 2; axis >= 0; axis-- {
			f := (p[axis] - g.origin[axis]) / g.step
			bit := float64(corner >> axis & 1)
			weight *= 1.001 - math.Abs(f-math.Floor(f)-bit)
			index = index*g.size[axis] + max(0, min(g.size[axis]-1, int(math.Floor(f)+bit)))
		}
		if index < len(g.cells) && g.cells[index].open {
			sum = sum.Add(g.cells[index].light.Mul(float32(weight)))
			total += float32(weight)
		}
	}
	if total > 0 {
		return sum.Mul(1 / total)
	}
	return assets.Color{0.7, 0.7, 0.7}
}
