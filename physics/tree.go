package physics

import (
	"cmp"
	"math"
	"slices"
)

const leafSize = 4

// Tree is a light BSP tree of brushes. Each node parts its brushes by an axial
// plane, but a brush that crosses the plane goes whole to the side of its
// centre and the nodes' bounds overlap instead. So nothing is split, stored
// twice or tested twice, and a query needs no scratch memory.
//
// A Tree never changes once made, and may be shared between goroutines.
type Tree struct {
	nodes    []node // the root is first
	brushes  []rankedBrush
	grid     grid
	contents Contents // of all the brushes
}

type rankedBrush struct {
	Brush
	rank int32 // its index as given
}

type node struct {
	bounds   Bounds
	contents Contents // of everything below
	axis     uint8
	// A leaf holds count brushes from first on. Otherwise count is 0, the lower
	// child is the next node, and the upper one is at first.
	first, count int32
}

// NewTree builds a tree. Where a trace meets two brushes at once, it reports the earlier one.
func NewTree(brushes []Brush) *Tree {
	t := &Tree{}
	items := make([]buildItem, 0, len(brushes))
	for i, b := range brushes {
		if b.numSides > 0 {
			items = append(items, buildItem{b.bounds.Centre(), int32(i)})
		}
	}
	if len(items) > 0 {
		t.brushes = make([]rankedBrush, 0, len(items))
		t.build(brushes, items)
		t.grid, t.contents = newGrid(t), t.nodes[0].contents
	}
	return t
}

type buildItem struct {
	centre Vec
	index  int32
}

// build appends the subtree of items and returns the index of its root.
func (t *Tree) build(brushes []Brush, items []buildItem) int32 {
	at := int32(len(t.nodes))
	t.nodes = append(t.nodes, node{})
	n := node{bounds: brushes[items[0].index].bounds}
	if len(items) <= leafSize {
		n.first, n.count = int32(len(t.brushes)), int32(len(items))
		for _, it := range items {
			b := brushes[it.index]
			t.brushes = append(t.brushes, rankedBrush{b, it.index})
			n.bounds, n.contents = n.bounds.Union(b.bounds), n.contents|b.contents
		}
	} else {
		var lowers int
		n.axis, lowers = part(brushes, items)
		t.build(brushes, items[:lowers])
		n.first = t.build(brushes, items[lowers:])
		lower, upper := t.nodes[at+1], t.nodes[n.first]
		n.bounds, n.contents = lower.bounds.Union(upper.bounds), lower.contents|upper.contents
	}
	t.nodes[at] = n
	return at
}

// part sorts items along an axis, and says how many go to the lower child. It
// takes the cut that a ray would pay least for: each side's surface times its brushes.
func part(brushes []Brush, items []buildItem) (axis uint8, lowers int) {
	sortAlong := func(axis uint8) {
		slices.SortFunc(items, func(a, b buildItem) int { return cmp.Compare(a.centre[axis], b.centre[axis]) })
	}
	least, costs := math.Inf(1), make([]float64, len(items))
	fewest := max(1, len(items)/8) // on a side, which bounds the tree's depth
	for try := range uint8(3) {
		sortAlong(try)
		lower, upper := brushes[items[0].index].bounds, brushes[items[len(items)-1].index].bounds
		for i := len(items) - 1; i >= fewest; i-- {
			upper = upper.Union(brushes[items[i].index].bounds)
			costs[i] = float64(upper.surface() * float64(len(items)-i))
		}
		for i := 1; i <= len(items)-fewest; i++ {
			lower = lower.Union(brushes[items[i-1].index].bounds)
			if cost := costs[i] + float64(lower.surface()*float64(i)); i >= fewest && cost < least {
				least, axis, lowers = cost, try, i
			}
		}
	}
	sortAlong(axis)
	return axis, lowers
}

// Bounds returns the least box that holds every brush, or the zero box if there are none.
func (t *Tree) Bounds() Bounds {
	if len(t.nodes) == 0 {
		return Bounds{}
	}
	return t.nodes[0].bounds
}

// Contents returns the contents of the brushes that hold p, as far as they are in mask.
func (t *Tree) Contents(p Vec, mask Contents) (c Contents) {
	if t.contents&mask == 0 {
		return 0
	}
	var room [mostInCell]int32
	point := Bounds{p, p}
	near, listed := t.grid.near(&point, mask, &room)
	if !listed {
		return t.contentsBelow(0, &point, mask) & mask
	}
	for _, i := range near {
		c |= t.brushes[i].contentsAt(&point, mask)
	}
	return c & mask
}

func (t *Tree) contentsBelow(at int32, point *Bounds, mask Contents) (c Contents) {
	n := &t.nodes[at]
	if n.contents&mask == 0 || !overlap(&n.bounds, point) {
		return 0
	}
	if n.count == 0 {
		return t.contentsBelow(at+1, point, mask) | t.contentsBelow(n.first, point, mask)
	}
	for i := n.first; i < n.first+n.count; i++ {
		c |= t.brushes[i].contentsAt(point, mask)
	}
	return c
}

func (b *Brush) contentsAt(point *Bounds, mask Contents) Contents {
	if b.contents&mask != 0 && overlap(&b.bounds, point) && b.contains(point.Min) {
		return b.contents
	}
	return 0
}
