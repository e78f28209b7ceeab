package physics

import "math"

const (
	// gridReach is how far from its middle a query may reach and still be
	// answered by one cell, in u. It covers a player who steps up a stair.
	gridReach = 48
	leastCell = 64 // u
	// cellsPerBrush keeps a grid's size, and the time to build it, in step with its map's.
	cellsPerBrush = 32
	// A cell with more than mostInCell brushes is left to the tree. So is a map with no more.
	mostInCell = 24
)

// grid is a short cut through a Tree for small queries, which nearly all of
// movement's are. Each cell lists the brushes within gridReach of it.
type grid struct {
	origin  Vec
	perUnit float64 // cells
	size    [3]int
	cells   []gridCell
	lists   []int32 // of indices in Tree.brushes
}

// gridCell is a part of grid.lists.
type gridCell struct {
	first    int32
	count    uint8
	crowded  bool
	contents Contents // of all that it lists
}

func newGrid(t *Tree) (g grid) {
	if len(t.brushes) <= mostInCell {
		return g
	}
	bounds, edge := t.Bounds(), float64(leastCell)
	for ; ; edge *= 1.25 {
		cells := 1.0
		for i := range g.size {
			across := math.Floor((bounds.Max[i]-bounds.Min[i])/edge) + 1
			g.size[i], cells = int(across), cells*across
		}
		if cells <= float64(cellsPerBrush*len(t.brushes)) {
			g.origin, g.perUnit, g.cells = bounds.Min, 1/edge, make([]gridCell, int(cells))
			break
		}
	}
	for i := range g.cells {
		at := Vec{float64(i % g.size[0]), float64(i / g.size[0] % g.size[1]), float64(i / g.size[0] / g.size[1])}
		middle, first := MulAdd(g.origin, edge, at.Add(Vec{0.5, 0.5, 0.5})), len(g.lists)
		box := Bounds{middle, middle}.Grow(edge/2 + gridReach + 1) // the 1 is for rounding
		g.gather(t, 0, &box, first+mostInCell)
		if len(g.lists) > first+mostInCell {
			g.lists, g.cells[i].crowded = g.lists[:first], true
		}
		g.cells[i].first, g.cells[i].count = int32(first), uint8(len(g.lists)-first)
		for _, listed := range g.lists[first:] {
			g.cells[i].contents |= t.brushes[listed].contents
		}
	}
	return g
}

// gather lists the brushes below a node that overlap a box, and gives up once lists is longer than limit.
func (g *grid) gather(t *Tree, at int32, box *Bounds, limit int) {
	n := &t.nodes[at]
	if len(g.lists) > limit || !overlap(&n.bounds, box) {
		return
	}
	if n.count == 0 {
		g.gather(t, at+1, box, limit)
		g.gather(t, n.first, box, limit)
		return
	}
	for i := n.first; i < n.first+n.count; i++ {
		if overlap(&t.brushes[i].bounds, box) {
			g.lists = append(g.lists, i)
		}
	}
}

// near returns a list that has every brush in mask that overlaps a box, if the grid holds one.
func (g *grid) near(box *Bounds, mask Contents) ([]int32, bool) {
	index := 0
	for i := 2; i >= 0; i-- {
		at := ((box.Min[i]+box.Max[i])/2 - g.origin[i]) * g.perUnit
		if inside := at >= 0 && at < float64(g.size[i]) && box.Max[i]-box.Min[i] <= 2*gridReach; !inside {
			return nil, false
		}
		index = index*g.size[i] + int(at)
	}
	cell := g.cells[index]
	if cell.contents&mask == 0 {
		return nil, !cell.crowded
	}
	return g.lists[cell.first:][:cell.count], true
}
