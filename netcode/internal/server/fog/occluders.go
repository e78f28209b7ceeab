package fog

import (
	"cmp"
	"slices"

	"hindsight/physics"
)

// maxOccluders bounds the work of a test on a large map. The smallest are left out, so they hide nothing.
const maxOccluders = 2048

// occluders returns boxes that are solid, and as large as they can be. They overlap, and together they cover the walls' surface.
func (g *grid) occluders() []physics.Bounds {
	var found []block
	covered := make([]bool, len(g.openBelow))
	for index := range covered {
		seed, inside := g.cellAt(index)
		if covered[index] || !inside || !g.onSurface(seed) {
			continue
		}
		// Which way a box grows first decides what it becomes: a pillar, say, or a strip of floor.
		for _, order := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if b := g.grown(seed, order); !slices.Contains(found[max(0, len(found)-maxOccluders):], b) {
				found = append(found, b)
				g.cover(covered, b)
			}
		}
	}
	boxes := make([]physics.Bounds, len(found))
	for n, b := range found {
		for i, a := range g.axes {
			boxes[n].Min[i], boxes[n].Max[i] = a.planes[b.lo[i]], a.planes[b.hi[i]]
		}
	}
	slices.SortStableFunc(boxes, func(a, b physics.Bounds) int { return cmp.Compare(shade(b), shade(a)) })
	return boxes[:min(len(boxes), maxOccluders)]
}

// shade tells how much a box can hide. That goes by its second longest edge: a beam hides nobody, however long.
func shade(b physics.Bounds) float64 {
	size := b.Max.Sub(b.Min)
	slices.Sort(size[:])
	return size[1]
}

// cellAt returns the cell with an index, and whether it has neighbours on all sides.
func (g *grid) cellAt(index int) (b block, inside bool) {
	inside = true
	for i, a := range &g.axes {
		b.lo[i] = index / g.strides[i] % len(a.planes)
		b.hi[i] = b.lo[i] + 1
		inside = inside && b.lo[i] > 0 && b.hi[i] < len(a.planes)-1
	}
	return b, inside
}

// onSurface tells whether a cell is solid, and next to an open one in the map.
func (g *grid) onSurface(cell block) bool {
	around := cell
	for i, a := range &g.axes {
		around.lo[i], around.hi[i] = max(rim, cell.lo[i]-1), min(len(a.planes)-1-rim, cell.hi[i]+1)
	}
	return g.solid(&cell) && !g.solid(&around)
}

// grown returns a block after it has grown as far as it can along each axis in turn.
func (g *grid) grown(b block, order [3]int) block {
	for _, i := range order {
		for b.lo[i]--; g.solid(&b); {
			b.lo[i]--
		}
		b.lo[i]++
		for b.hi[i]++; g.solid(&b); {
			b.hi[i]++
		}
		b.hi[i]--
	}
	return b
}

func (g *grid) cover(covered []bool, b block) {
	for z := b.lo[2]; z < b.hi[2]; z++ {
		for y := b.lo[1]; y < b.hi[1]; y++ {
			row := covered[y*g.strides[1]+z*g.strides[2]:]
			for x := b.lo[0]; x < b.hi[0]; x++ {
				row[x] = true
			}
		}
	}
}
