package physics

import "math"

const (
	// gridReach is how far from its middle a query may reach and still be
	// answered by one cell, in u. It covers a player who steps up a stair.
	gridReach = 48
	leastCell = 64 // u
	// cellsPerBrush keeps a grid's size, and the time to build it, in step with its map's.
	cellsPerBrush = 32
	// A cell with more than mostInCell brushes is left to the tree.
	mostInCell = 64
	fewBrushes = 24 // a map with no more is left to the tree
)

// grid is a short cut through a Tree for small queries, which nearly all of
// movement's are. Each cell lists the brushes within gridReach of it.
type grid struct {
	origin  Vec
	perUnit float64 // cells
	size    [3]int
	cells   []gridCell
	lists   []int32 // of indices in Tree.brushes
	spans   []span  // for each of those
}

// span is a box near one cell, in whole steps of 7 bits: a byte for each part of Min, and then for each of Max.
// A cell's spans lie side by side, so a query reads only the brushes that it comes close to.
type span uint64

// spanSteps is how many steps of a span cross a cell. The span reaches a cell further each way, and what lies beyond is clamped.
const spanSteps = 42

func (g *grid) spanOf(box *Bounds, cell *[3]int) (s span) {
	perUnit := g.perUnit * spanSteps
	for i := 2; i >= 0; i-- {
		origin, before := g.origin[i], (cell[i]-1)*spanSteps
		low, high := int((box.Min[i]-origin)*perUnit)-before, int((box.Max[i]-origin)*perUnit)-before
		s = s<<8 | span(min(max(low, 0), 127)) | span(min(max(high, 0), 127))<<32
	}
	return s
}

// meets is true of any two boxes that overlap. It compares all the bytes at once: one that is taken from a lesser borrows its top bit.
func (a span) meets(b span) bool {
	const top = 0x808080
	return ((a>>32|top)-b&0xffffff)&((b>>32|top)-a&0xffffff)&top == top
}

// gridCell is a part of grid.lists.
type gridCell struct {
	first    int32
	count    uint8
	crowded  bool
	contents Contents // of all that it lists
}

func newGrid(t *Tree) (g grid) {
	if len(t.brushes) <= fewBrushes {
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
		cell := [3]int{i % g.size[0], i / g.size[0] % g.size[1], i / g.size[0] / g.size[1]}
		at := Vec{float64(cell[0]), float64(cell[1]), float64(cell[2])}
		middle, first := MulAdd(g.origin, edge, at.Add(Vec{0.5, 0.5, 0.5})), len(g.lists)
		box := Bounds{middle, middle}.Grow(edge/2 + gridReach + 1) // the 1 is for rounding
		g.gather(t, 0, &box, first+mostInCell)
		if len(g.lists) > first+mostInCell {
			g.lists, g.cells[i].crowded = g.lists[:first], true
		}
		g.cells[i].first, g.cells[i].count = int32(first), uint8(len(g.lists)-first)
		for _, listed := range g.lists[first:] {
			g.cells[i].contents |= t.brushes[listed].contents
			g.spans = append(g.spans, g.spanOf(&t.brushes[listed].bounds, &cell))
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

// near returns a list that has every brush in mask that overlaps a box, if the grid holds one. It is built in room.
func (g *grid) near(box *Bounds, mask Contents, room *[mostInCell]int32) ([]int32, bool) {
	index, place := 0, [3]int{}
	for i := 2; i >= 0; i-- {
		at := ((box.Min[i]+box.Max[i])/2 - g.origin[i]) * g.perUnit
		if inside := at >= 0 && at < float64(g.size[i]) && box.Max[i]-box.Min[i] <= 2*gridReach; !inside {
			return nil, false
		}
		place[i], index = int(at), index*g.size[i]+int(at)
	}
	cell := g.cells[index]
	if cell.contents&mask == 0 {
		return nil, !cell.crowded
	}
	near, own := room[:0], g.spanOf(box, &place)
	for i, s := range g.spans[cell.first:][:cell.count] {
		if s.meets(own) {
			near = append(near, g.lists[int(cell.first)+i])
		}
	}
	return near, true
}
