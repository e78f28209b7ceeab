package actors

import (
	"math"

	"hindsight/physics"
)

// rim is the dark band just inside a bar's outline on screen. It is dark because the body is bright: one of the two stands out
// from any wall. The shader paints it on the bar's own sides, so it needs no polygons, and a wall hides it with them.
//
// From any side, a box is seen between three pairs of parallel edges. The rim has the two longer pairs.
type rim struct {
	start, along vec // along is divided by the length, so that a point's share of the way is one product
	axis         vec
	sizes        [2]float64 // against which the start and the end are measured
	pairs        [2]edgePair
}

// edgePair measures across two parallel edges: 0 half way, and -1 and 1 where their rims begin.
type edgePair struct {
	scale  vec
	middle float64
}

// rimOf fits a rim to a bar, given its corners at the start.
func (p *pen) rimOf(start *basis, end vec, s section, corners []vec) rim {
	const rowsPerPixel, trim = 480, 1.9 // trim lies on other parts, and is thinner than this in u
	axis := end.Sub(start.origin)
	r := rim{start: start.origin, axis: axis, along: axis.Mul(1 / axis.LenSqr()), sizes: [2]float64{1, 1}}
	if min(s.width, s.height) < trim {
		return r
	}
	sight := physics.Normalize(start.origin.Add(axis.Mul(0.5)).Sub(p.camera.origin))
	// Seen end on, all of a tapering side would lie on the rim. So there both ends are measured against the larger.
	endOn, larger := sight.Dot(axis)*sight.Dot(r.along), max(1, s.taper)
	r.sizes = [2]float64{1 + (larger-1)*endOn, s.taper + (larger-s.taper)*endOn}
	// Each is square to an edge on screen, and as long as that edge looks.
	normals := [3]vec{axis.Cross(sight), start.y.Cross(sight).Mul(2 * s.width), start.z.Cross(sight).Mul(2 * s.height)}
	for i := range r.pairs {
		if normals[i].LenSqr() < normals[2].LenSqr() {
			normals[i], normals[2] = normals[2], normals[i]
		}
	}
	for i := range r.pairs {
		r.pairs[i] = pairAcross(physics.Normalize(normals[i]), axis, start.origin, corners, p.grain*max(1, p.rows/rowsPerPixel))
	}
	return r
}

func pairAcross(normal, axis, start vec, corners []vec, width float64) edgePair {
	const mostShare = 0.25 // of the way from an edge to the middle, so that a distant body stays bright
	half := 0.0
	for _, at := range corners {
		half = max(half, at.Sub(start).Dot(normal))
	}
	half += math.Abs(axis.Dot(normal)) / 2
	scale := normal.Mul(1 / (half - min(width, mostShare*half)))
	return edgePair{scale, axis.Dot(scale) / 2}
}

// across returns a corner's texture coordinates. It is measured as if the bar did not taper, so that the rim follows the taper.
func (r *rim) across(corner vec) (u, v float32) {
	offset := corner.Sub(r.start)
	if offset.Dot(r.along) > 0.5 {
		offset = r.axis.Add(offset.Sub(r.axis).Mul(1 / max(r.sizes[1], 0.01)))
	} else {
		offset = offset.Mul(1 / r.sizes[0])
	}
	return float32(offset.Dot(r.pairs[0].scale) - r.pairs[0].middle), float32(offset.Dot(r.pairs[1].scale) - r.pairs[1].middle)
}
