package physics

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// hullDistance is an oracle: the least distance between sampled points of the
// two axes, less the radii. It errs upward by less than 0.1 u. For two boxes it
// is the widest gap along an axis, which is how boxes keep their distance.
func hullDistance(at Vec, a Hull, bodyAt Vec, b Hull) float64 {
	const samples = 1000
	box := Bounds{b.Box.Min.Sub(a.Box.Max), b.Box.Max.Sub(a.Box.Min)}.Shift(bodyAt)
	if a.isBox() && b.isBox() {
		lo, hi := box.Min.Sub(at), at.Sub(box.Max)
		return max(lo[0], lo[1], lo[2], hi[0], hi[1], hi[2])
	}
	best := math.Inf(1)
	for i := range samples + 1 {
		f := float64(i) / samples
		p := at.Add(Lerp(a.A, a.B, f))
		if a.isBox() {
			p = p.Sub(Lerp(b.A, b.B, f))
		} else if axis := b.B.Sub(b.A); axis != (Vec{}) {
			p = p.Sub(Lerp(b.A, b.B, min(max(p.Sub(bodyAt).Sub(b.A).Dot(axis)/axis.Dot(axis), 0), 1)))
		} else {
			p = p.Sub(b.A)
		}
		best = min(best, Distance(p, box.Nearest(p)))
	}
	return best - a.Radius - b.Radius
}

func TestBodiesStopAtTheGap(t *testing.T) {
	hits := 0
	check(t, 800, func(rt *rapid.T) {
		hull, body, at := drawHull(rt), drawHull(rt), drawVec(rt, 8)
		from, to := drawVec(rt, 96), drawVec(rt, 24)
		got, start := TraceBody(from, to, hull, at, body), hullDistance(from, hull, at, body)
		if math.Abs(start) > 0.1 {
			equal(rt, "StartSolid", got.StartSolid, start < 0)
		}
		if start < 2*Gap {
			return
		}
		for i := range 5 {
			if d := hullDistance(Lerp(from, got.End, float64(i)/4), hull, at, body); d < -1e-6 {
				rt.Errorf("the sweep passes %v u inside the body", -d)
			}
		}
		if got.Hit() {
			hits++
			near(rt, "distance at the end", hullDistance(got.End, hull, at, body), Gap+0.05, 0.0501)
			near(rt, "distance after backing off 1 u", hullDistance(got.End.Add(got.Normal), hull, at, body), 1+Gap+0.05, 0.0501)
			equal(rt, "contents", got.Contents, Body)
		}
	})
	if hits < 100 {
		t.Errorf("%d hits prove little", hits)
	}
}

func TestShotsHitJustInsideAndMissJustOutside(t *testing.T) {
	eachUp(t, func(t *testing.T, body Quat) {
		at, hull, dir := Vec{900, -300, 40}, HullOf(body, false, false), Rotate(body, Vec{1, 0, 0})
		shoot := func(y, z, reach float64) (float64, bool) {
			return RayHull(at.Add(Rotate(body, Vec{-500, y, z})), dir, reach, at, hull)
		}
		for _, edge := range [][2]float64{{15, 0}, {-15, 0}, {0, 32}, {0, -24}} {
			for scale, want := range map[float64]bool{0.99999: true, 1.00001: false} {
				_, hit := shoot(edge[0]*scale, edge[1]*scale, 131072)
				equal(t, "hit", hit, want)
			}
		}
		dist, _ := shoot(0, 0, 8192)
		near(t, "distance", dist, 485, 1e-6)
		_, hit := shoot(0, 0, 484.999)
		equal(t, "hit out of reach", hit, false)
		dist, hit = RayHull(at, dir, 100, at, hull)
		equal(t, "hit at no distance from inside", hit && dist == 0, true)
	})
}
