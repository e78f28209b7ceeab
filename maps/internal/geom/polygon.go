// Package geom cuts convex polygons and solids. Collision brushes are made
// with it, so every product is rounded and results are the same on every CPU.
package geom

import (
	"math"
	"slices"

	"hindsight/physics"
)

// Epsilon is how near to a plane a point counts as on it, in u.
const Epsilon = 1.0 / 256

// Polygon is convex, and runs anticlockwise as seen from its front.
type Polygon []physics.Vec

// Where says on which side of a plane something lies.
type Where int

// Across is Front and Back together.
const (
	On Where = iota
	Front
	Back
	Across
)

// Flip returns the same plane, facing the other way.
func Flip(plane physics.Plane) physics.Plane {
	return physics.Plane{Normal: physics.Vec{}.Sub(plane.Normal), Dist: 0 - plane.Dist}
}

// Through returns the plane through p whose normal has that direction.
func Through(p, direction physics.Vec) physics.Plane {
	normal := physics.Normalize(direction)
	return physics.Plane{Normal: normal, Dist: physics.Dot(normal, p)}
}

// Axes returns right and down for someone who faces the front of a plane: a
// wall is seen upright, and a floor with north at the top.
func Axes(normal physics.Vec) (right, down physics.Vec) {
	up := physics.Vec{0, 0, 1}
	if math.Abs(normal[2]) > 0.999 {
		up = physics.Vec{0, 1, 0}
	}
	right = physics.Normalize(physics.Cross(up, normal))
	return right, physics.Cross(right, normal)
}

// cover returns a square on the plane that is larger than any map.
func cover(plane physics.Plane) Polygon {
	const reach = 1 << 16
	right, down := Axes(plane.Normal)
	centre := physics.Scale(plane.Normal, plane.Dist)
	corner := func(x, y float64) physics.Vec { return physics.MulAdd(physics.MulAdd(centre, x, right), y, down) }
	return Polygon{corner(-reach, -reach), corner(-reach, reach), corner(reach, reach), corner(reach, -reach)}
}

func whereIs(distance float64) Where {
	switch {
	case distance > Epsilon:
		return Front
	case distance < -Epsilon:
		return Back
	}
	return On
}

// Where tells on which side of the plane the polygon lies.
func (p Polygon) Where(plane physics.Plane) Where {
	where := On
	x, y, z := plane.Normal.Elem() // Height written out: this loop is most of a compile
	for i := range p {
		v := &p[i]
		where |= whereIs(float64(x*v[0]) + float64(y*v[1]) + float64(z*v[2]) - plane.Dist)
	}
	return where
}

// Split cuts the polygon by a plane. One that lies on the plane counts as behind it.
func (p Polygon) Split(plane physics.Plane) (front, back Polygon) {
	where := p.Where(plane)
	if where == Front {
		return p, nil
	} else if where != Across {
		return nil, p
	}
	front, back = make(Polygon, 0, len(p)+1), make(Polygon, 0, len(p)+1)
	for i, a := range p {
		b := p.At(i + 1)
		da, db := plane.Height(a), plane.Height(b)
		if whereIs(da) != Back {
			front = append(front, a)
		}
		if whereIs(da) != Front {
			back = append(back, a)
		}
		if whereIs(da)|whereIs(db) == Across {
			cut := snapTo(plane, physics.MulAdd(a, da/(da-db), b.Sub(a)))
			front, back = append(front, cut), append(back, cut)
		}
	}
	return front, back
}

// snapTo puts p exactly on the plane if that is axial, so that whole numbers stay whole.
func snapTo(plane physics.Plane, p physics.Vec) physics.Vec {
	for axis, n := range plane.Normal {
		if math.Abs(n) == 1 {
			p[axis] = n * plane.Dist
		}
	}
	return p
}

// At returns corner i, counting round and round.
func (p Polygon) At(i int) physics.Vec { return p[i%len(p)] }

// Reversed returns the polygon as seen from behind.
func (p Polygon) Reversed() Polygon {
	r := slices.Clone(p)
	slices.Reverse(r)
	return r
}

// Bounds returns the smallest box around the polygon.
func (p Polygon) Bounds() physics.Bounds {
	b := Nothing()
	for _, v := range p {
		b = b.Union(physics.Bounds{Min: v, Max: v})
	}
	return b
}

// Centre returns the mean of the corners.
func (p Polygon) Centre() physics.Vec {
	var sum physics.Vec
	for _, v := range p {
		sum = sum.Add(v)
	}
	return physics.Scale(sum, 1/float64(len(p)))
}

// Edge returns the plane that stands on edge i and faces out of the polygon.
func (p Polygon) Edge(i int, normal physics.Vec) physics.Plane {
	return Through(p[i], physics.Cross(p.At(i+1).Sub(p[i]), normal))
}

// Join returns two polygons of one plane as one, if they share a whole edge
// and are convex together. Otherwise it returns nil.
func Join(p, q Polygon, normal physics.Vec) Polygon {
	for i := range p {
		for j := range q {
			if !Near(p[i], q.At(j+1)) || !Near(p.At(i+1), q[j]) {
				continue
			}
			var ring Polygon
			for k := range len(p) - 1 {
				ring = append(ring, p.At(i+1+k))
			}
			for k := range len(q) - 1 {
				ring = append(ring, q.At(j+1+k))
			}
			return convexCorners(ring, normal)
		}
	}
	return nil
}

// convexCorners drops the points on straight edges. It returns nil for a ring with a dent.
func convexCorners(ring Polygon, normal physics.Vec) Polygon {
	var corners Polygon
	for i, before := range ring {
		chord := Polygon{before, ring.At(i + 2)}.Edge(0, normal)
		switch whereIs(chord.Height(ring.At(i + 1))) {
		case Back:
			return nil
		case Front:
			corners = append(corners, ring.At(i+1))
		}
	}
	if len(corners) < 3 {
		return nil
	}
	return corners
}

// Near tells whether two points count as one.
func Near(a, b physics.Vec) bool {
	return max(math.Abs(a[0]-b[0]), math.Abs(a[1]-b[1]), math.Abs(a[2]-b[2])) <= 2*Epsilon
}
