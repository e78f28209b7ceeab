package physics

// TraceBody sweeps a hull against one other hull, whose origin is at at. It is
// exact for any two hulls, keeps the same Gap as Tree.Trace, and reports
// contents Body. The caller fills in Entity.
func TraceBody(from, to Vec, hull Hull, at Vec, body Hull) Trace {
	if path := Spanning(from, to).plus(hull.Bounds()).Grow(2 * Gap); !body.Touches(&at, &path) {
		return Trace{Fraction: 1, End: to}
	}
	var s sweep
	s.begin(&from, &to, &hull)
	s.clipBody(at, &body)
	return s.result()
}

// RayHull returns how far along the unit vector dir a ray first touches a hull
// at at, if it does within reach. It keeps no gap. From inside, the distance is 0.
func RayHull(from, dir Vec, reach float64, at Vec, body Hull) (dist float64, hit bool) {
	var s sweep
	to := MulAdd(from, reach, dir)
	s.begin(&from, &to, &Hull{})
	s.gap = 0
	s.clipBody(at, &body)
	switch t := s.result(); {
	case t.StartSolid:
		return 0, true
	case t.Hit():
		return float64(t.Fraction * reach), true
	}
	return 0, false
}

func (s *sweep) clipBody(at Vec, body *Hull) {
	if s.isBox && body.isBox() {
		sides := body.Box.Shift(at).sides()
		s.clip(sides[:], len(sides), Body, 0)
		return
	}
	o := newObstacle(&s.hull, at, body)
	height, normal := o.height(s.from)
	if height <= s.outside || normal == (Vec{}) {
		end, _ := o.height(s.to)
		s.startInside(Body, end <= s.outside)
		return
	}
	// Height along a line is convex, so Newton's method nears the first touch
	// from the free side and never steps over it.
	const maxSteps = 64
	delta, time := s.to.Sub(s.from), 0.0
	for range maxSteps {
		closing := -Dot(normal, delta)
		if closing <= slop {
			return
		}
		if height <= s.gap+slop {
			break
		}
		time += (height - s.gap) / closing
		if time >= 1 {
			return
		}
		var next Vec
		height, next = o.height(Lerp(s.from, s.to, time))
		if next != (Vec{}) {
			normal = next
		}
	}
	s.hit(time, &Side{Plane: Plane{Normal: normal}}, Body, 0)
}

// obstacle is the places where one hull's origin may not be because of another
// hull (their Minkowski difference): a box, swept along two axes and grown.
type obstacle struct {
	box          Bounds
	inner, outer Vec
	radius       float64
}

func newObstacle(hull *Hull, at Vec, body *Hull) obstacle {
	box := Bounds{body.Box.Min.Sub(hull.Box.Max), body.Box.Max.Sub(hull.Box.Min)}
	return obstacle{
		box:    box.Shift(at.Add(body.A).Sub(hull.A)),
		inner:  body.B.Sub(body.A),
		outer:  hull.A.Sub(hull.B),
		radius: hull.Radius + body.Radius,
	}
}

// height returns how far p is outside the obstacle, and which way is out.
func (o *obstacle) height(p Vec) (float64, Vec) {
	offset := offsetFromSwept(p, o.outer, o.offsetFromInner)
	return Length(offset) - o.radius, Normalize(offset)
}

func (o *obstacle) offsetFromInner(p Vec) Vec {
	if o.box.Min != o.box.Max || o.inner == (Vec{}) {
		return offsetFromSwept(p, o.inner, func(p Vec) Vec { return p.Sub(o.box.Nearest(p)) })
	}
	p = p.Sub(o.box.Min)
	along := Dot(p, o.inner) / Dot(o.inner, o.inner)
	return MulAdd(p, -min(max(along, 0), 1), o.inner)
}

// offsetFromSwept returns the shortest vector to p from a convex shape swept
// along axis, given the same function for the shape at rest. It bisects for the
// point of the sweep at which moving on stops bringing the shape nearer.
func offsetFromSwept(p, axis Vec, offsetFrom func(Vec) Vec) Vec {
	offset := offsetFrom(p)
	if Dot(offset, axis) <= 0 {
		return offset
	}
	offset = offsetFrom(p.Sub(axis))
	if Dot(offset, axis) >= 0 {
		return offset
	}
	along, step := 0.5, 0.25
	for range 48 {
		offset = offsetFrom(MulAdd(p, -along, axis))
		switch slope := Dot(offset, axis); {
		case slope > 0:
			along += step
		case slope < 0:
			along -= step
		default:
			return offset
		}
		step /= 2
	}
	return offset
}
