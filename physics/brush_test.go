package physics

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func cubeSides() []Side { return slices.Clone(box(-8, -8, -8, 8, 8, 8).sides()) }

func TestWindingsCloseTheBrushAndFaceOutward(t *testing.T) {
	check(t, 300, func(rt *rapid.T) {
		b := drawBrush(rt, 65536)
		var total Vec
		for i, s := range b.sides() {
			w := winding(b.sides(), i)
			var area Vec
			for j, v := range w {
				near(rt, "height of a corner", s.Height(v), 0, 1e-5)
				equal(rt, "corner in bounds", b.Bounds().Contains(v), true)
				area = area.Add(Cross(v.Sub(w[0]), w[(j+1)%len(w)].Sub(w[0])))
			}
			nearVec(rt, "area", area, Scale(s.Normal, Length(area)), 1e-3)
			total = total.Add(area)
		}
		nearVec(rt, "sum of the faces' areas", total, Vec{}, 1e-2)
	})
}

func TestRedundantSidesHaveNoWinding(t *testing.T) {
	b := mustBrush(append(cubeSides(),
		Side{Plane: Plane{Vec{2, 0, 0}, 16}}, // a repeat, at another scale
		Side{Plane: Plane{Vec{1, 1, 0}, 16}}, // touches an edge
		Side{Plane: Plane{Vec{1, 2, 3}, 1e9}},
	), Solid)
	for i, want := range []int{4, 4, 4, 4, 4, 4, 0, 0, 0} {
		equal(t, "corners", len(winding(b.sides(), i)), want)
	}
	equal(t, "bounds", b.Bounds(), Bounds{}.Grow(8))
}

func TestBadBrushesAreRefusedWithTheCause(t *testing.T) {
	with := func(normal Vec, dist float64) []Side { return append(cubeSides(), Side{Plane: Plane{normal, dist}}) }
	for _, c := range []struct {
		sides []Side
		want  string
	}{
		{nil, "no volume"},
		{with(Vec{1, 0, 0}, -9), "no volume"},
		{with(Vec{1, 0, 0}, -8), "no volume"},
		{cubeSides()[:1], "open"},
		{cubeSides()[:5], "open"},
		{box(0, 0, 0, 1, 1, 2*maxCoord).sides(), "reaches past"},
		{with(Vec{}, 0), "side 7"},
		{with(Vec{math.Inf(1), 0, 0}, 1), "side 7"},
		{with(Vec{1, 0, 0}, math.NaN()), "side 7"},
		{make([]Side, maxSides+1), "limit"},
	} {
		if _, err := NewBrush(c.sides, Solid); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want one with %q", err, c.want)
		}
	}
}
