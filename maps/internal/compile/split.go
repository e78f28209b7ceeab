package compile

import (
	"cmp"
	"math"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

const maxPlanes, maxSample = 48, 384 // that chooseSplit tries

// splitter divides patches for the nodes of one tree.
type splitter struct {
	work int // roughly, in tests of a polygon against a plane
}

func (s *splitter) spent() bool { return s.work > maxSplitting }

// split returns a node's plane, and the patches on it and to each side.
func (s *splitter) split(patches []level.Patch, cell geom.Convex) (plane physics.Plane, on, front, back []level.Patch) {
	const perNode = 512
	n := len(patches)
	if s.spent() && n > 1 {
		return halves(patches)
	}
	s.work += min(n, maxPlanes)*min(n, maxSample) + 8*n + 16*len(cell) + perNode
	plane = chooseSplit(patches)
	on, front, back = partition(patches, plane)
	return plane, on, front, back
}

// halves divides the patches without cutting any, to end a tree that would grow without bound.
// Faces may then be drawn out of order.
func halves(patches []level.Patch) (plane physics.Plane, on, front, back []level.Patch) {
	corners := make(geom.Polygon, len(patches))
	for i, p := range patches {
		corners[i] = p.Polygon[0]
	}
	axis, mid := geom.Longest(corners.Bounds()), len(patches)/2
	slices.SortFunc(patches, func(a, b level.Patch) int { return cmp.Compare(a.Polygon[0][axis], b.Polygon[0][axis]) })
	plane.Normal[axis], plane.Dist = 1, patches[mid].Polygon[0][axis]
	return plane, nil, patches[mid:], patches[:mid]
}

func partition(patches []level.Patch, plane physics.Plane) (on, front, back []level.Patch) {
	for _, p := range patches {
		// A patch's own plane always takes it, whatever rounding did, so the build ends.
		if p.Plane == plane || p.Polygon.Where(plane) == geom.On {
			on = append(on, p)
			continue
		}
		ahead, behind := p.Polygon.Split(plane)
		p.Polygon = ahead
		if ahead != nil {
			front = append(front, p)
		}
		p.Polygon = behind
		if behind != nil {
			back = append(back, p)
		}
	}
	return on, front, back
}

// chooseSplit returns a plane that cuts few patches and leaves even halves. It
// tries a bounded number of planes on a bounded sample, so a level of the tree
// takes linear time.
func chooseSplit(patches []level.Patch) physics.Plane {
	var tried []physics.Plane
	best, lowest := patches[0].Plane, math.Inf(1)
	for i := range min(len(patches), maxPlanes) {
		plane := pick(patches, i, maxPlanes).Plane
		if slices.Contains(tried, plane) {
			continue
		}
		tried = append(tried, plane)
		var count [geom.Across + 1]float64
		for j := range min(len(patches), maxSample) {
			count[pick(patches, j, maxSample).Polygon.Where(plane)]++
		}
		cost := 8*count[geom.Across] + math.Abs(count[geom.Front]-count[geom.Back]) - 2*count[geom.On]
		if n := plane.Normal; max(math.Abs(n[0]), math.Abs(n[1]), math.Abs(n[2])) < 1 {
			cost += 4 // slanted cuts make slivers
		}
		if cost < lowest {
			best, lowest = plane, cost
		}
	}
	return best
}

// pick returns patch i of a sample of n. The golden ratio spreads the sample
// evenly without falling into step with repeated pieces.
func pick(patches []level.Patch, i, n int) *level.Patch {
	if len(patches) > n {
		_, share := math.Modf(float64(i) * math.Phi)
		i = int(share * float64(len(patches)))
	}
	return &patches[i]
}
