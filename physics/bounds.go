package physics

// Bounds is an axial box. Its faces belong to it.
type Bounds struct{ Min, Max Vec }

// Overlaps reports whether the boxes share a point.
func (b Bounds) Overlaps(o Bounds) bool { return overlap(&b, &o) }

// overlap takes pointers because the tree's inner loop cannot afford the copies,
// and joins its tests without the branches that would be mispredicted.
func overlap(a, b *Bounds) bool {
	return bit(a.Min[0] <= b.Max[0])&bit(a.Max[0] >= b.Min[0])&
		bit(a.Min[1] <= b.Max[1])&bit(a.Max[1] >= b.Min[1])&
		bit(a.Min[2] <= b.Max[2])&bit(a.Max[2] >= b.Min[2]) != 0
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// surface returns half the area of the box's faces.
func (b Bounds) surface() float64 {
	size := b.Max.Sub(b.Min)
	return Dot(size, Vec{size[1], size[2], size[0]})
}

// Contains reports whether p is in the box.
func (b Bounds) Contains(p Vec) bool { return b.Overlaps(Bounds{p, p}) }

// Grow returns the box with each face moved out by d.
func (b Bounds) Grow(d float64) Bounds {
	return Bounds{b.Min.Sub(Vec{d, d, d}), b.Max.Add(Vec{d, d, d})}
}

// Shift returns the box moved by v.
func (b Bounds) Shift(v Vec) Bounds { return Bounds{b.Min.Add(v), b.Max.Add(v)} }

// Union returns the least box that holds both.
func (b Bounds) Union(o Bounds) Bounds {
	for i := range 3 {
		if o.Min[i] < b.Min[i] {
			b.Min[i] = o.Min[i]
		}
		if o.Max[i] > b.Max[i] {
			b.Max[i] = o.Max[i]
		}
	}
	return b
}

// Centre returns the middle of the box.
func (b Bounds) Centre() Vec { return Scale(b.Min.Add(b.Max), 0.5) }

// Nearest returns the point of the box that is nearest to p.
func (b Bounds) Nearest(p Vec) Vec {
	for i := range 3 {
		p[i] = min(max(p[i], b.Min[i]), b.Max[i])
	}
	return p
}

// Spanning returns the least box that holds both points.
func Spanning(a, b Vec) Bounds { return Bounds{a, a}.Union(Bounds{b, b}) }

// plus returns the box that b covers as its origin moves all over o.
func (b Bounds) plus(o Bounds) Bounds { return Bounds{b.Min.Add(o.Min), b.Max.Add(o.Max)} }

// sides returns the faces in the order -X, +X, -Y, +Y, -Z, +Z.
func (b Bounds) sides() (s [6]Side) {
	for i := range 3 {
		s[2*i].Normal[i], s[2*i].Dist = -1, -b.Min[i]
		s[2*i+1].Normal[i], s[2*i+1].Dist = 1, b.Max[i]
	}
	return s
}
