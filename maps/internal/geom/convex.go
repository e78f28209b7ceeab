package geom

import "hindsight/physics"

// Facet is one side of a convex solid. Its plane faces outwards.
type Facet struct {
	Plane   physics.Plane
	Polygon Polygon
	Index   int // of the plane that NewConvex made it from
}

// Convex is a solid. It is nil when it has no volume.
type Convex []Facet

// NewConvex returns the space behind all the planes. Planes that do not shape
// it get no facet. If they do not close it, it reaches beyond any map.
func NewConvex(planes []physics.Plane) Convex {
	var c Convex
	for i, plane := range planes {
		polygon := cover(plane)
		for j, other := range planes {
			if j == i || polygon == nil {
				continue
			}
			if polygon.Where(other) != On {
				_, polygon = polygon.Split(other)
			} else if physics.Dot(plane.Normal, other.Normal) < 0 {
				return nil
			} else if j < i {
				polygon = nil
			}
		}
		if polygon != nil {
			c = append(c, Facet{plane, polygon, i})
		}
	}
	return c
}

// BoxPlanes returns the sides of a box.
func BoxPlanes(b physics.Bounds) []physics.Plane {
	planes := make([]physics.Plane, 6)
	for axis := range 3 {
		planes[2*axis].Normal[axis], planes[2*axis].Dist = -1, 0-b.Min[axis]
		planes[2*axis+1].Normal[axis], planes[2*axis+1].Dist = 1, b.Max[axis]
	}
	return planes
}

// where tells on which side of the plane the solid lies.
func (c Convex) where(plane physics.Plane) Where {
	where := On
	for _, f := range c {
		where |= f.Polygon.Where(plane)
	}
	return where
}

// Split cuts the solid by a plane.
func (c Convex) Split(plane physics.Plane) (front, back Convex) {
	where := c.where(plane)
	if where == Front {
		return c, nil
	} else if where != Across {
		return nil, c
	}
	lid := cover(plane)
	for _, f := range c {
		ahead, behind := f.Polygon.Split(plane)
		if ahead != nil {
			front = append(front, Facet{Plane: f.Plane, Polygon: ahead})
		}
		if behind != nil {
			back = append(back, Facet{Plane: f.Plane, Polygon: behind})
		}
		_, lid = lid.Split(f.Plane)
	}
	// A lid too small to have corners must still bound both halves.
	return append(front, Facet{Plane: Flip(plane), Polygon: lid.Reversed()}),
		append(back, Facet{Plane: plane, Polygon: lid})
}

// Minus returns the parts of c outside the hole.
func (c Convex) Minus(hole Convex) []Convex {
	var parts []Convex
	rest := c
	for _, f := range hole {
		var outside Convex
		outside, rest = rest.Split(f.Plane)
		if rest == nil {
			return []Convex{c}
		} else if outside != nil {
			parts = append(parts, outside)
		}
	}
	return parts
}

// Divide returns the part of a polygon that is inside the solid, and the parts
// outside. A polygon on the solid's surface is inside if a step along lean
// takes it there, or if lean is zero.
func (c Convex) Divide(p Polygon, lean physics.Vec) (inside Polygon, outside []Polygon) {
	inside = p
	for _, f := range c {
		if inside.Where(f.Plane) == On && physics.Dot(f.Plane.Normal, lean) > 0 {
			return nil, []Polygon{p}
		}
		var front Polygon
		front, inside = inside.Split(f.Plane)
		if inside == nil {
			return nil, []Polygon{p}
		} else if front != nil {
			outside = append(outside, front)
		}
	}
	return inside, outside
}

// Contains tells whether p is inside the solid or on its surface.
func (c Convex) Contains(p physics.Vec) bool {
	for _, f := range c {
		if f.Plane.Height(p) > 0 {
			return false
		}
	}
	return true
}

// Corners returns every facet's corners in one list, for their bounds or centre.
func (c Convex) Corners() Polygon {
	var all Polygon
	for _, f := range c {
		all = append(all, f.Polygon...)
	}
	return all
}
