package tomlmap

import (
	"math"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// sphereParts returns a globe whose facets lie in rings of latitude, with a flat one at each
// end of each axis. One with too many for a brush is made in segments, like an orange.
func sphereParts(t document.Table) [][]physics.Plane {
	t.Need("center", "radius")
	centre, radius := readPoint(t, "center"), t.Number("radius", 1, between(1, level.MaxCoordinate))
	facets := t.Count("facets", 16, between(8, maxSides))
	if facets%4 != 0 {
		t.Fail("facets", `"facets" must be a multiple of 4`)
	}
	stretch := physics.Vec(t.Numbers("stretch", 3, between(0, level.MaxCoordinate)))
	// Angles count half facets. Rounding makes the normals along the axes exact.
	cos := func(halves int) float64 {
		return math.Round(physics.Cos(math.Pi*float64(halves)/float64(facets))*(1<<40)) / (1 << 40)
	}
	sin := func(halves int) float64 { return cos(halves - facets/2) }
	plane := func(longitude, latitude int, from float64) physics.Plane {
		normal := physics.Normalize(physics.Vec{cos(latitude) * cos(longitude), cos(latitude) * sin(longitude), sin(latitude)})
		outwards := physics.Vec{math.Abs(normal[0]), math.Abs(normal[1]), math.Abs(normal[2])}
		return physics.Plane{Normal: normal, Dist: physics.Dot(normal, centre) + physics.Dot(outwards, physics.Scale(stretch, 0.5)) + from}
	}
	pole := facets / 2
	whole := []physics.Plane{plane(0, pole, radius), plane(0, -pole, radius)}
	var segments [][]physics.Plane
	for longitude := 0; longitude < 2*facets; longitude += 2 {
		segment := []physics.Plane{whole[0], whole[1], plane(longitude+1+pole, 0, 0), plane(longitude-1-pole, 0, 0)}
		for latitude := 2 - pole; latitude < pole; latitude += 2 {
			facet := plane(longitude, latitude, radius)
			segment, whole = append(segment, facet), append(whole, facet)
		}
		segments = append(segments, segment)
	}
	if len(whole) <= maxSides {
		return [][]physics.Plane{whole}
	}
	if t.Has("stretch") {
		t.Fail("stretch", `a sphere with "stretch" needs 8 or 12 "facets"`)
	}
	return segments
}
