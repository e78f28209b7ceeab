package physics

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func bruteTrace(scene []Brush, from, to Vec, hull Hull, mask Contents) Trace {
	var s sweep
	s.begin(&from, &to, &hull)
	for i, b := range scene {
		if b.contents&mask != 0 {
			s.clip(b.planes, b.numSides, b.contents, int32(i))
		}
	}
	return s.result()
}

func TestTreeTracesEqualBruteForce(t *testing.T) {
	hits, misses := 0, 0
	check(t, 150, func(rt *rapid.T) {
		scene := drawScene(rt)
		tree := NewTree(scene)
		for range 40 {
			from, hull := drawVec(rt, 256), drawHull(rt)
			mask := rapid.SampledFrom([]Contents{MaskPlayer, MaskShot, MaskLiquid}).Draw(rt, "mask")
			for _, reach := range []float64{512, 32, 0} { // later sweeps start where one stopped
				to := from.Add(drawVec(rt, reach))
				got := tree.Trace(from, to, hull, mask)
				equal(rt, "trace", got, bruteTrace(scene, from, to, hull, mask))
				from = got.End
				if got.Hit() {
					hits++
				} else {
					misses++
				}
			}
		}
	})
	if min(hits, misses) < 500 {
		t.Errorf("%d hits and %d misses prove little", hits, misses)
	}
}

func TestTreeContentsEqualBruteForce(t *testing.T) {
	check(t, 60, func(rt *rapid.T) {
		scene := drawScene(rt)
		tree := NewTree(scene)
		for _, beside := range scene {
			p := beside.Bounds().Centre().Add(drawVec(rt, 32))
			var sure, possible Contents
			for _, b := range scene {
				height := math.Inf(-1)
				for _, s := range b.sides() {
					height = max(height, s.Height(p))
				}
				if height < -1e-6 {
					sure |= b.Contents()
				}
				if height < 1e-6 {
					possible |= b.Contents()
				}
			}
			if got := tree.Contents(p, MaskAll); sure&^got != 0 || got&^possible != 0 {
				rt.Errorf("contents at %v = %b, want from %b to %b", p, got, sure, possible)
			}
		}
	})
}

// boxClearance is an oracle that knows no bevels and no sweeps: the widest gap
// between a box and a brush's corners along any axis that can separate them.
// It is negative if they overlap.
func boxClearance(box Bounds, b Brush) float64 {
	axes := []Vec{unitAxis(0), unitAxis(1), unitAxis(2)}
	var corners []Vec
	for i, s := range b.sides() {
		w := winding(b.sides(), i)
		corners, axes = append(corners, w...), append(axes, s.Normal)
		for j := range w {
			for k := range 3 {
				if n := w[j].Sub(w[(j+1)%len(w)]).Cross(unitAxis(k)); n.Len() > 1e-9 {
					axes = append(axes, n.Normalize())
				}
			}
		}
	}
	best, half := math.Inf(-1), box.Max.Sub(box.Centre())
	for _, n := range axes {
		lo, hi := Plane{n, n.Dot(box.Centre())}.span(corners)
		best = max(best, max(lo, -hi)-math.Abs(n[0])*half[0]-math.Abs(n[1])*half[1]-math.Abs(n[2])*half[2])
	}
	return best
}

func TestBoxStopsAtTheGapAndNeitherShortNorInside(t *testing.T) {
	hits := 0
	check(t, 1500, func(rt *rapid.T) {
		b, hull := filled(drawBrush(rt, 0), Solid), Hull{Box: drawBounds(rt, 24)}
		from, to := drawVec(rt, 160), b.Bounds().Centre().Add(drawVec(rt, 32))
		got := NewTree([]Brush{b}).Trace(from, to, hull, Solid)
		start := boxClearance(hull.Box.Shift(from), b)
		if math.Abs(start) > 1e-4 {
			equal(rt, "StartSolid", got.StartSolid, start < 0)
		}
		if start < Gap {
			return
		}
		for i := range 9 {
			if c := boxClearance(hull.Box.Shift(Lerp(from, got.End, float64(i)/8)), b); c < -1e-4 {
				rt.Errorf("the sweep passes %v u inside the brush", -c)
			}
		}
		if got.Hit() {
			hits++
			equal(rt, "keeps the gap", boxClearance(hull.Box.Shift(got.End), b) > Gap-1e-4, true)
		}
		// The gap is mitred at sharp edges, so the bevels are judged without it.
		var s sweep
		s.begin(&from, &to, &hull)
		s.gap = 0
		s.clip(b.planes, b.numSides, Solid, 0)
		if s.result().Hit() {
			near(rt, "clearance with no gap", boxClearance(hull.Box.Shift(s.result().End), b), 0, 1e-4)
		}
	})
	if hits < 300 {
		t.Errorf("%d hits prove little", hits)
	}
}

func TestSweepNeverEndsInsideABrush(t *testing.T) {
	check(t, 100, func(rt *rapid.T) {
		scene, hull, at := drawScene(rt), drawHull(rt), drawVec(rt, 256)
		tree := NewTree(scene)
		if tree.Trace(at, at, hull, MaskPlayer).StartSolid {
			return
		}
		for range 30 {
			target := rapid.SampledFrom(scene).Draw(rt, "target").Bounds().Centre()
			got := tree.Trace(at, target.Add(drawVec(rt, 64)), hull, MaskPlayer)
			equal(rt, "StartSolid", got.StartSolid, false)
			at = got.End
			// The hull's deepest point along the normal, and one anywhere on its skin.
			for _, dir := range []Vec{Scale(got.Normal, -1), Normalize(drawVec(rt, 1))} {
				for _, end := range []Vec{hull.A, hull.B} {
					p := MulAdd(at.Add(end).Add(hull.Box.Nearest(Scale(dir, 1e6))), hull.Radius, dir)
					p = Lerp(p, at.Add(end).Add(hull.Box.Centre()), 1e-6)
					equal(rt, "contents on the hull", tree.Contents(p, MaskPlayer), 0)
				}
			}
		}
	})
}

func TestTraceReportsWhatItHit(t *testing.T) {
	tree := NewTree([]Brush{surfaced(filled(floor(), PlayerClip), Harmless)})
	from, to := Vec{0, 0, 64}, Vec{0, 0, -64}
	equal(t, "ray", tree.Trace(from, to, Hull{}, MaskPlayer), Trace{
		Fraction: 63.875 / 128, End: Vec{0, 0, Gap}, Normal: Vec{0, 0, 1}, Surface: Harmless, Contents: PlayerClip,
	})
	equal(t, "masked out", tree.Trace(from, to, Hull{}, MaskShot), Trace{Fraction: 1, End: to})
	inside := Vec{0, 0, -8}
	equal(t, "leaving", tree.Trace(inside, from, Hull{}, MaskPlayer), Trace{Fraction: 1, End: from, StartSolid: true})
	equal(t, "staying", tree.Trace(inside, Vec{9, 0, -8}, Hull{}, MaskPlayer),
		Trace{End: inside, Contents: PlayerClip, StartSolid: true, AllSolid: true})
}

func TestRayCannotSlipThroughASeam(t *testing.T) {
	tree := NewTree([]Brush{box(-64, -64, -8, 0, 64, 0), box(0, -64, -8, 64, 64, 0)})
	equal(t, "end", tree.Trace(Vec{0, 0, 32}, Vec{0, 0, -32}, Hull{}, Solid).End, Vec{0, 0, Gap})
}

func TestEmptyTreeHoldsNothing(t *testing.T) {
	tree := NewTree([]Brush{{}})
	equal(t, "hit", tree.Trace(Vec{}, Vec{1, 2, 3}, Hull{}, Solid).Hit(), false)
	equal(t, "contents", tree.Contents(Vec{}, MaskAll), 0)
	equal(t, "bounds", tree.Bounds(), Bounds{})
}

func TestTreeBoundsHoldEveryBrush(t *testing.T) {
	scene := slices.Repeat([]Brush{box(0, 0, 0, 1, 1, 1)}, 20)
	scene = append(scene, box(-5, 0, 0, 0, 7, 1))
	equal(t, "bounds", NewTree(scene).Bounds(), Bounds{Vec{-5, 0, 0}, Vec{1, 7, 1}})
}
