package physics

import "math"

// onPlane is how near to a plane, in u, a corner counts as on it.
const onPlane = 1e-6

// winding returns what is left of side i when all the other sides have cut it.
func winding(sides []Side, i int) []Vec {
	w := hugeSquare(sides[i].Plane)
	spare := make([]Vec, 0, 8)
	for j, other := range sides {
		if j == i {
			continue
		}
		lo, hi := other.span(w)
		switch {
		case lo >= -onPlane && hi <= onPlane:
			// Of two equal sides the first counts. Opposite ones hold nothing between them.
			if j < i || Dot(other.Normal, sides[i].Normal) < 0 {
				return nil
			}
		case lo >= -onPlane:
			return nil
		case hi > onPlane:
			w, spare = other.cut(spare[:0], w), w
		}
	}
	return tidy(w)
}

// hugeSquare returns a square on p that reaches past maxCoord, counter-clockwise from the front.
func hugeSquare(p Plane) []Vec {
	const half = 4 * maxCoord
	weakest := 0
	for i := range 3 {
		if math.Abs(p.Normal[i]) < math.Abs(p.Normal[weakest]) {
			weakest = i
		}
	}
	u := Scale(Normalize(Cross(p.Normal, unitAxis(weakest))), half)
	v := Cross(p.Normal, u)
	c := Scale(p.Normal, p.Dist)
	return append(make([]Vec, 0, 8), c.Sub(u).Sub(v), c.Add(u).Sub(v), c.Add(u).Add(v), c.Sub(u).Add(v))
}

// span returns the least and greatest height of the points above p.
func (p Plane) span(points []Vec) (lo, hi float64) {
	lo, hi = math.Inf(1), math.Inf(-1)
	for _, v := range points {
		h := p.Height(v)
		lo, hi = min(lo, h), max(hi, h)
	}
	return lo, hi
}

// cut appends to dst the part of polygon w that is behind p.
func (p Plane) cut(dst, w []Vec) []Vec {
	for i, a := range w {
		b := w[(i+1)%len(w)]
		ha, hb := p.Height(a), p.Height(b)
		if ha <= onPlane {
			dst = append(dst, a)
		}
		if min(ha, hb) < -onPlane && max(ha, hb) > onPlane {
			dst = append(dst, Lerp(a, b, ha/(ha-hb)))
		}
	}
	return dst
}

// tidy removes the rounding noise from corners that lie on an editor's grid,
// and then repeated corners. It returns nil if no polygon is left.
func tidy(w []Vec) []Vec {
	const grid = 64 // lines per u
	kept := w[:0]
	for _, v := range w {
		for i, x := range v {
			if snapped := float64(math.Round(x*grid) / grid); math.Abs(x-snapped) < onPlane/10 {
				v[i] = snapped
			}
		}
		if len(kept) == 0 || min(Distance(v, kept[0]), Distance(v, kept[len(kept)-1])) > onPlane {
			kept = append(kept, v)
		}
	}
	if len(kept) < 3 {
		return nil
	}
	return kept
}
