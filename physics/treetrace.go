package physics

// Trace sweeps a hull's origin along a line, until the hull is Gap short of a
// brush with contents in mask. Rays and boxes are exact. A capsule is exact
// against faces, and passes edges and corners as if they were bevelled rather
// than rounded: it may stop early there, but never late.
func (t *Tree) Trace(from, to Vec, hull Hull, mask Contents) Trace {
	if t.contents&mask == 0 { // as when movement feels for a ladder, on most maps
		return Trace{Fraction: 1, End: to}
	}
	var w walk
	var room [mostInCell]int32
	w.begin(&from, &to, &hull)
	w.tree, w.mask = t, mask
	w.prepare()
	if near, listed := t.grid.near(&w.swept, mask, &room); listed {
		for _, i := range near {
			w.try(&t.brushes[i])
		}
	} else {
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
	w.extent = w.hull.Box
	if !w.isBox {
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
