package physics

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// check runs a property from a fixed seed. The flags -rapid.seed and
// -rapid.checks override the seed and the number of cases.
func check(t *testing.T, cases int, property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.checks": strconv.Itoa(cases)} {
		f := flag.Lookup(name)
		if f.Value.String() != f.DefValue {
			continue
		}
		if err := f.Value.Set(value); err != nil {
			t.Fatal(err)
		}
		defer f.Value.Set(f.DefValue) //nolint:errcheck // a flag accepts its own default
	}
	rapid.Check(t, property)
}

// drawFloat gives multiples of reach/8, which make exact ties, half of the time.
// Otherwise it spreads evenly, where rapid's own floats crowd around zero.
func drawFloat(t *rapid.T, reach float64) float64 {
	if rapid.Bool().Draw(t, "on the grid") {
		return reach / 8 * float64(rapid.IntRange(-8, 8).Draw(t, "eighths"))
	}
	const golden = 0x9e3779b97f4a7c15
	return reach * float64(int64(rapid.Uint64().Draw(t, "bits")*golden)) / (1 << 63)
}

func drawVec(t *rapid.T, reach float64) Vec {
	return Vec{drawFloat(t, reach), drawFloat(t, reach), drawFloat(t, reach)}
}

func drawQuat(t *rapid.T) Quat { return AxisAngle(drawVec(t, 1), drawFloat(t, 3.2)) }

func drawBounds(t *rapid.T, reach float64) Bounds {
	return Spanning(drawVec(t, reach), drawVec(t, reach)).Grow(1)
}

// drawBrush gives a box, perhaps cut by planes and perhaps turned, within about reach of the origin.
func drawBrush(t *rapid.T, reach float64) Brush {
	bounds := drawBounds(t, 64)
	sides := bounds.sides()
	all := sides[:]
	for range rapid.IntRange(0, 4).Draw(t, "cuts") {
		if n := Normalize(drawVec(t, 1)); n != (Vec{}) {
			all = append(all, Side{Plane{n, Dot(n, bounds.Centre()) + 17 + drawFloat(t, 16)}, Slick})
		}
	}
	turn := upright()
	if rapid.Bool().Draw(t, "turned") {
		turn = drawQuat(t)
	}
	contents := rapid.SampledFrom([]Contents{Solid, Solid, PlayerClip, Water}).Draw(t, "contents")
	return posed(mustBrush(all, contents), turn, drawVec(t, reach))
}

func drawScene(t *rapid.T) []Brush {
	scene := make([]Brush, 1+rapid.IntRange(0, 5).Draw(t, "size")*8)
	for i := range scene {
		scene[i] = drawBrush(t, 192)
	}
	return scene
}

func drawHull(t *rapid.T) Hull {
	switch rapid.IntRange(0, 2).Draw(t, "hull") {
	case 0:
		return Hull{Box: drawBounds(t, 24)}
	case 1:
		return Hull{A: drawVec(t, 24), B: drawVec(t, 24), Radius: 9 + drawFloat(t, 8)}
	}
	return Hull{}
}
