package physics

// Hull is a shape around an origin: a box grown by a capsule. With only Box
// set it is an axial box; with only A, B and Radius it is a capsule; the zero
// Hull is a point, which makes a trace a ray.
type Hull struct {
	Box    Bounds
	A, B   Vec // the ends of the capsule's axis
	Radius float64
}

// Bounds returns the least box that holds the hull, around its origin.
func (h Hull) Bounds() Bounds {
	if h.isBox() {
		return h.Box
	}
	return h.Box.plus(spanning(h.A, h.B).Grow(h.Radius))
}

func (h Hull) isBox() bool { return h.Radius == 0 && h.A == Vec{} && h.B == Vec{} }
