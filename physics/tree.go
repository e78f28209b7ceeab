package physics

import (
	"cmp"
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
	nodes   []node // the root is first
	brushes []rankedBrush
	grid    grid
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
		t.grid = newGrid(t)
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
		n.axis = sortAlongWidestAxis(items)
		t.build(brushes, items[:len(items)/2])
		n.first = t.build(brushes, items[len(items)/2:])
		lower, upper := t.nodes[at+1], t.nodes[n.first]
		n.bounds, n.contents = lower.bounds.Union(upper.bounds), lower.contents|upper.contents
	}
	t.nodes[at] = n
	return at
}

func sortAlongWidestAxis(items []buildItem) (axis uint8) {
	spread := Bounds{items[0].centre, items[0].centre}
	for _, it := range items {
		spread = spread.Union(Bounds{it.centre, it.centre})
	}
	size := spread.Max.Sub(spread.Min)
	for i := range uint8(3) {
		if size[i] > size[axis] {
			axis = i
		}
	}
	slices.SortFunc(items, func(a, b buildItem) int { return cmp.Compare(a.centre[axis], b.centre[axis]) })
	return axis
}

// Bounds returns the least box that holds every brush, or the zero box if there are none.
func (t *Tree) Bounds() Bounds {
	if len(t.nodes) == 0 {
		return Bounds{}
	}
	return t.nodes[0].bounds
}

// Contents returns the contents of all the brushes that hold p.
func (t *Tree) Contents(p Vec) (c Contents) {
	point := Bounds{p, p}
	near, listed := t.grid.near(&point)
	if !listed && len(t.nodes) > 0 {
		return t.contentsBelow(0, &point)
	}
	for _, i := range near {
		c |= t.brushes[i].contentsAt(&point)
	}
	return c
}

func (t *Tree) contentsBelow(at int32, point *Bounds) (c Contents) {
	n := &t.nodes[at]
	if !overlap(&n.bounds, point) {
		return 0
	}
	if n.count == 0 {
		return t.contentsBelow(at+1, point) | t.contentsBelow(n.first, point)
	}
	for i := n.first; i < n.first+n.count; i++ {
		c |= t.brushes[i].contentsAt(point)
	}
	return c
}

func (b *Brush) contentsAt(point *Bounds) Contents {
	if overlap(&b.bounds, point) && b.contains(point.Min) {
		return b.contents
	}
	return 0
}

// Trace sweeps a hull's origin along a line, until the hull is Gap short of a
// brush with contents in mask. Rays and boxes are exact. A capsule is exact
// against faces, and passes edges and corners as if they were bevelled rather
// than rounded: it may stop early there, but never late.
func (t *Tree) Trace(from, to Vec, hull Hull, mask Contents) Trace {
	var w walk
	w.begin(&from, &to, &hull)
	w.tree, w.mask = t, mask
	w.prepare()
	if near, listed := t.grid.near(&w.swept); listed {
		for _, i := range near {
			w.try(&t.brushes[i])
		}
	} else if len(t.nodes) > 0 {
		w.visit(0)
	}
	return w.result()
}

// walk is a sweep on its way through a tree.
type walk struct {
	sweep
	tree   *Tree
	mask   Contents
	extent Bounds // of the hull, with room for the gap
	swept  Bounds // of the whole sweep
	long   bool   // whether swept is too loose a test by itself
	pace   Vec    // of a long sweep: the share of it that each u takes, along each axis
}

func (w *walk) prepare() {
	const longSweep = 64 // u
	if w.extent = w.hull.Box; !w.isBox {
		w.extent = w.hull.Bounds()
	}
	room := 2*Gap + float64(maxRim*w.hull.Radius)
	for i := range 3 {
		low, high := w.from[i], w.to[i]
		if low > high {
			low, high = high, low
		}
		w.extent.Min[i], w.extent.Max[i] = w.extent.Min[i]-room, w.extent.Max[i]+room
		w.swept.Min[i], w.swept.Max[i] = low+w.extent.Min[i], high+w.extent.Max[i]
		w.long = w.long || high-low > longSweep
	}
	if w.long {
		w.pace = Vec{1 / (w.to[0] - w.from[0]), 1 / (w.to[1] - w.from[1]), 1 / (w.to[2] - w.from[2])}
	}
}

func (w *walk) visit(at int32) {
	n := &w.tree.nodes[at]
	if n.contents&w.mask == 0 || !overlap(&n.bounds, &w.swept) || w.long && !w.reaches(&n.bounds) {
		return
	}
	if n.count == 0 {
		near, far := at+1, n.first
		if w.to[n.axis] < w.from[n.axis] {
			near, far = far, near
		}
		w.visit(near)
		w.visit(far)
		return
	}
	for i := n.first; i < n.first+n.count; i++ {
		w.try(&w.tree.brushes[i])
	}
}

func (w *walk) try(b *rankedBrush) {
	if b.contents&w.mask != 0 && overlap(&b.bounds, &w.swept) && (!w.long || w.reaches(&b.bounds)) {
		w.clip(b.planes, b.numSides, b.contents, b.rank)
	}
}

// reaches reports whether the hull meets b no later than its first hit so far.
// The caller has checked that b overlaps the whole sweep.
func (w *walk) reaches(b *Bounds) bool {
	enter, leave := 0.0, max(w.time, 0)
	for i := range 3 {
		// Along an axis with no travel these are infinite or NaN, and so narrow nothing.
		t0 := (b.Min[i] - w.extent.Max[i] - w.from[i]) * w.pace[i]
		t1 := (b.Max[i] - w.extent.Min[i] - w.from[i]) * w.pace[i]
		if w.pace[i] < 0 {
			t0, t1 = t1, t0
		}
		if t0 > enter {
			enter = t0
		}
		if t1 < leave {
			leave = t1
		}
	}
	return enter <= leave
}
