package fog

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"hindsight/physics"
)

// grid is a map's opaque solid as cells, each wholly solid or else open. It joins the brushes, so that a wall that was
// built in pieces becomes one occluder. Its planes are those of the map's own faces, so walls along
// the axes lose nothing, and slanted ones become a staircase inside themselves.
type grid struct {
	axes [3]axis
	// openBelow is a summed-area table: for each corner of the grid, the number of open cells on its low side.
	openBelow []int32
	strides   [3]int
}

// axis is the grid's planes along one axis. Cell i lies between planes i and i+1. The first and the last cell are outside the map.
type axis struct {
	planes []float64
	cells  []uint8 // for each u from planes[0] on
}

// block is the cells from lo up to hi, which is left out.
type block struct{ lo, hi [3]int }

const (
	// Along each axis the grid has the planes of at most this many faces, and so many more to follow slanted ones.
	facePlanes, slantPlanes = 96, 48
	// leastStep is the finest that a slanted face is followed, in u.
	leastStep = 32
	// rim is how many cells at each end of an axis are outside the map.
	rim = 1
	// touch is how far a face may reach into a cell, in u, and still only touch it.
	touch = 0.1
)

type face struct {
	corners []physics.Vec
	normal  physics.Vec
	bounds  physics.Bounds
}

func newGrid(opaque *physics.Tree) *grid {
	var faces []face
	for corners, normal := range opaque.Outline() {
		faces = append(faces, face{corners, normal, boundsOf(corners)})
	}
	g, size := &grid{}, 1
	for i := range g.axes {
		g.axes[i] = newAxis(faces, i, opaque.Bounds())
		g.strides[i] = size
		size *= len(g.axes[i].planes)
	}
	// A cell that no face passes through is all of one kind, so its centre tells which.
	crossed := make([]bool, size)
	for _, f := range faces {
		g.markCrossed(crossed, f.corners, len(g.axes)-1, 0)
	}
	g.openBelow = make([]int32, size)
	x, y, z := &g.axes[0], &g.axes[1], &g.axes[2]
	sum, dy, dz := g.openBelow, g.strides[1], g.strides[2]
	for k := range len(z.planes) - 1 {
		for j := range len(y.planes) - 1 {
			inRow := int32(0)
			for i := range len(x.planes) - 1 {
				cell := i + j*dy + k*dz
				if crossed[cell] || opaque.Contents(physics.Vec{x.middle(i), y.middle(j), z.middle(k)}, physics.Solid) == 0 {
					inRow++
				}
				sum[cell+1+dy+dz] = inRow + sum[cell+1+dy] + sum[cell+1+dz] - sum[cell+1]
			}
		}
	}
	return g
}

func boundsOf(points []physics.Vec) physics.Bounds {
	b := at(points[0])
	for _, p := range points {
		b = b.Union(at(p))
	}
	return b
}

// newAxis puts planes on whole units: on the largest faces that lie across the axis, and at even steps along the slanted ones.
func newAxis(faces []face, i int, world physics.Bounds) axis {
	low, high := math.Floor(world.Min[i]), math.Ceil(world.Max[i])
	step := max(leastStep, math.Ceil((high-low)/slantPlanes))
	area, planes := map[float64]float64{}, []float64{low - 1, low, high, high + 1}
	for _, f := range faces {
		size := f.bounds.Max.Sub(f.bounds.Min)
		switch slope := math.Abs(f.normal[i]); {
		case slope > 0.9999:
			inward := math.Copysign(0.5-touch/2, -f.normal[i])
			area[math.Round(f.bounds.Min[i]+inward)] += size[(i+1)%3] * size[(i+2)%3]
		case slope > 0.0001:
			for n := math.Ceil(f.bounds.Min[i] / step); n*step <= f.bounds.Max[i]; n++ {
				planes = append(planes, n*step)
			}
		}
	}
	largest := slices.SortedFunc(maps.Keys(area), func(a, b float64) int { return cmp.Or(cmp.Compare(area[b], area[a]), cmp.Compare(a, b)) })
	planes = append(planes, largest[:min(len(largest), facePlanes)]...)
	slices.Sort(planes)
	a := axis{planes: slices.Compact(planes)}
	for cell := range len(a.planes) - 1 {
		a.cells = append(a.cells, slices.Repeat([]uint8{uint8(cell)}, int(a.planes[cell+1]-a.planes[cell]))...)
	}
	return a
}

func (a *axis) middle(cell int) float64 { return (a.planes[cell] + a.planes[cell+1]) / 2 }

// cell returns the cell that holds a coordinate.
func (a *axis) cell(x float64) int {
	return int(a.cells[max(0, min(len(a.cells)-1, int(x-a.planes[0])))])
}

// markCrossed marks the cells that a polygon passes through. It slices the polygon along axis i, and then each slice along the next.
func (g *grid) markCrossed(crossed []bool, polygon []physics.Vec, i, index int) {
	if i < 0 {
		crossed[index] = true
		return
	}
	a, b := &g.axes[i], boundsOf(polygon)
	for cell := a.cell(b.Min[i]); cell <= a.cell(b.Max[i]); cell++ {
		if slice := cut(cut(polygon, i, a.planes[cell]+touch, 1), i, a.planes[cell+1]-touch, -1); len(slice) > 0 {
			g.markCrossed(crossed, slice, i-1, index+cell*g.strides[i])
		}
	}
}

// cut returns the part of a polygon that is above a plane across axis i, or below it if side is -1.
func cut(polygon []physics.Vec, i int, plane, side float64) (kept []physics.Vec) {
	for n, a := range polygon {
		b := polygon[(n+1)%len(polygon)]
		ha, hb := side*(a[i]-plane), side*(b[i]-plane)
		if ha >= 0 {
			kept = append(kept, a)
		}
		if ha*hb < 0 {
			kept = append(kept, physics.Lerp(a, b, ha/(ha-hb)))
		}
	}
	return kept
}

// solid tells whether every cell of a block is.
func (g *grid) solid(b *block) bool {
	x0, y0, z0 := b.lo[0], b.lo[1]*g.strides[1], b.lo[2]*g.strides[2]
	x1, y1, z1 := b.hi[0], b.hi[1]*g.strides[1], b.hi[2]*g.strides[2]
	s := g.openBelow
	return s[x1+y1+z1]-s[x0+y1+z1]-s[x1+y0+z1]+s[x0+y0+z1]-s[x1+y1+z0]+s[x0+y1+z0]+s[x1+y0+z0] == s[x0+y0+z0]
}
