package lighting

import (
	"math"
	"slices"

	"hindsight/physics"
)

// expose dims all lamps alike if they would wash out much of the map. Many weak lamps side by side do that, since each
// one's reach and strength here are only a guess at those in its own game.
func (g *lighting) expose(charts []*chart) {
	const (
		samples   = 1024
		brightest = 0.75 // the share of the surface that is held to the limit
		limit     = 0.7  // of lamp light; with the ambient light it is a little more than shows a texture as it is
	)
	total := 0
	for _, c := range charts {
		total += c.rect.Dx() * c.rect.Dy()
	}
	var levels []float32
	stride, due := max(1, total/samples), 0
	for _, c := range charts {
		w := c.rect.Dx()
		for size := w * c.rect.Dy(); due < size; due += stride {
			// The golden ratio keeps the samples out of one column.
			_, across := math.Modf(float64(len(levels)+due) * math.Phi)
			p := physics.MulAdd(c.point(physics.Vec{across * float64(w-1), float64(due / w)}), 1, c.plane.Normal)
			if g.tracer.open(p) {
				levels = append(levels, g.lampLevel(p, c.plane.Normal))
			}
		}
		due -= w * c.rect.Dy()
	}
	slices.Sort(levels)
	if len(levels) > 0 {
		g.gain = limit / max(limit, levels[int(brightest*float64(len(levels)))])
	}
}

// lampLevel returns the strongest channel of the lamps' light on a surface.
func (g *lighting) lampLevel(p, normal physics.Vec) float32 {
	share, lamps := shareOn(normal), g.lamps.Touching(physics.Bounds{Min: p, Max: p})
	light := g.direct(p, lamps, physics.Vec{}, share).Sub(g.direct(p, nil, physics.Vec{}, share))
	return max(light[0], light[1], light[2])
}
