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
	return h.Box.plus(Spanning(h.A, h.B).Grow(h.Radius))
}

// Touches reports whether the hull's bounds, around at, overlap a box. It copies
// nothing for a box hull, as each step asks this of every other player.
func (h *Hull) Touches(at *Vec, box *Bounds) bool {
	own := &h.Box
	if !h.isBox() {
		grown := h.Bounds()
		own = &grown
	}
	for i := range at {
		if own.Min[i]+at[i] > box.Max[i] || own.Max[i]+at[i] < box.Min[i] {
			return false
		}
	}
	return true
}

func (h *Hull) isBox() bool { return h.Radius == 0 && h.A == Vec{} && h.B == Vec{} }
