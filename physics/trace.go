package physics

import "math"

const (
	// Gap is the distance in u that a trace keeps from what it hits.
	Gap = 0.125
	// slop, in u, is far above rounding error and far below anything visible.
	slop = 1e-8
)

// Entity names what a trace hit. Callers number everything but the map.
type Entity int16

// Static is the map's fixed geometry.
const Static Entity = 0

// Trace is the result of sweeping a hull along a line.
//
// What holds the start does not block a sweep that leaves it; one that stays
// inside is AllSolid and goes nowhere.
type Trace struct {
	Fraction   float64 // how much of the way was free, from 0 to 1
	End        Vec     // where the hull's origin stopped
	Normal     Vec     // of the surface hit; zero if there is none or if AllSolid
	Surface    Surface
	Contents   Contents // of what was hit
	StartSolid bool
	AllSolid   bool
	Entity     Entity
}

// Hit reports whether the sweep was stopped.
func (t Trace) Hit() bool { return t.Fraction < 1 }

// sweep is a trace in progress against convex sets of planes.
type sweep struct {
	from, to Vec
	hull     Hull
	isBox    bool
	axis     Vec // of a capsule
	gap      float64
	// outside is the height above which the hull is clear of a plane. A solid
	// hull may touch one; a ray may not, or it would slip between two brushes.
	outside float64

	// The first hit so far. Its time is negative if the start was within the
	// gap, and its rank settles ties, so the order of clipping does not matter.
	time  float64
	rank  int32
	trace Trace
}

func (s *sweep) begin(from, to *Vec, hull *Hull) {
	s.from, s.to, s.hull = *from, *to, *hull
	s.isBox = hull.isBox()
	s.gap, s.outside, s.time = Gap, -slop, 1
	if !s.isBox {
		s.axis = Normalize(hull.B.Sub(hull.A))
	}
	if hull.Radius == 0 && hull.Box.Min == hull.Box.Max {
		s.outside = slop
	}
}

// heights returns how far the hull is in front of p at the start and at the end.
// It is the innermost loop, and works on scalars because Go keeps no array in registers.
func (s *sweep) heights(p *Plane) (start, end float64) {
	x, y, z := p.Normal[0], p.Normal[1], p.Normal[2]
	dot := func(v *Vec) float64 { return float64(x*v[0]) + float64(y*v[1]) + float64(z*v[2]) }
	box := &s.hull.Box
	dist := p.Dist - least(x, box.Min[0], box.Max[0]) - least(y, box.Min[1], box.Max[1]) - least(z, box.Min[2], box.Max[2])
	if !s.isBox {
		dist += s.hull.Radius - min(dot(&s.hull.A), dot(&s.hull.B))
	}
	return dot(&s.from) - dist, dot(&s.to) - dist
}

// maxRim is the most that rim adds, in radii.
const maxRim = math.Sqrt2 - 1

// rim returns how much further than a capsule the cylinder around it reaches
// along a normal. Bevels keep that far off, so that a capsule meets the edge of a
// stair with a flat sole, as a box does, however the stair is turned.
func (s *sweep) rim(normal Vec) float64 {
	along := math.Abs(Dot(normal, s.axis))
	return float64(s.hull.Radius * (along + math.Sqrt(max(0, 1-float64(along*along))) - 1))
}

// least returns the least product of n and a number from lo to hi.
func least(n, lo, hi float64) float64 {
	if n > 0 {
		return float64(n * lo)
	}
	return float64(n * hi)
}

// clip stops the sweep at the volume behind all the planes, if that comes first.
// Those from sides on are bevels.
func (s *sweep) clip(planes []Side, sides int, c Contents, rank int32) {
	enter, leave := math.Inf(-1), math.Inf(1)
	var entered *Side
	for i := range planes {
		start, end := s.heights(&planes[i].Plane)
		if i >= sides && !s.isBox {
			rim := s.rim(planes[i].Normal)
			start, end = start-rim, end-rim
		}
		switch {
		case start > s.outside:
			// The slop lets a hull glide along a surface, and over the seams
			// in it, though rounding tilts its path a little.
			if end > s.outside && end >= min(start, s.gap)-slop {
				return
			}
			if t := (start - s.gap) / (start - end); t > enter {
				enter, entered = t, &planes[i]
			}
		case end > s.outside:
			leave = min(leave, max(0, start/(start-end)))
		}
	}
	switch {
	case entered == nil:
		s.startInside(c, math.IsInf(leave, 1))
	case max(enter, 0) <= leave:
		s.hit(enter, entered, c, rank)
	}
}

func (s *sweep) hit(time float64, side *Side, c Contents, rank int32) {
	if time < s.time || time == s.time && rank < s.rank {
		s.time, s.rank = time, rank
		s.trace.Normal, s.trace.Surface, s.trace.Contents = side.Normal, side.Surface, c
	}
}

func (s *sweep) startInside(c Contents, stays bool) {
	s.trace.StartSolid = true
	if !stays {
		return
	}
	if s.trace.AllSolid {
		c |= s.trace.Contents
	}
	s.time, s.trace = math.Inf(-1), Trace{Contents: c, StartSolid: true, AllSolid: true}
}

func (s *sweep) result() Trace {
	if s.time >= 1 {
		return Trace{Fraction: 1, End: s.to, StartSolid: s.trace.StartSolid}
	}
	t := s.trace
	t.Fraction = max(s.time, 0)
	t.End = Lerp(s.from, s.to, t.Fraction)
	return t
}
