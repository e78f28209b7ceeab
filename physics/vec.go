package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Vec is a point or a direction. Maps put Z up, but movement does not rely on it.
// Of its own methods only Add and Sub give the same bits on every CPU; simulate
// with the functions of this package instead of the others.
type Vec = mgl64.Vec3

// Dot returns the dot product.
func Dot(a, b Vec) float64 {
	return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2])
}

// Cross returns the cross product.
func Cross(a, b Vec) Vec {
	return Vec{
		float64(a[1]*b[2]) - float64(a[2]*b[1]),
		float64(a[2]*b[0]) - float64(a[0]*b[2]),
		float64(a[0]*b[1]) - float64(a[1]*b[0]),
	}
}

// Scale returns s*v.
func Scale(v Vec, s float64) Vec {
	return Vec{float64(v[0] * s), float64(v[1] * s), float64(v[2] * s)}
}

// MulAdd returns a + s*b.
func MulAdd(a Vec, s float64, b Vec) Vec {
	return Vec{a[0] + float64(s*b[0]), a[1] + float64(s*b[1]), a[2] + float64(s*b[2])}
}

// Lerp returns the point t of the way from a to b: exactly a at 0 and b at 1.
func Lerp(a, b Vec, t float64) Vec {
	if t == 1 {
		return b
	}
	return MulAdd(a, t, b.Sub(a))
}

// Length returns the length of v.
func Length(v Vec) float64 { return math.Sqrt(Dot(v, v)) }

// Distance returns the distance between two points.
func Distance(a, b Vec) float64 { return Length(a.Sub(b)) }

// Normalize returns v at unit length. The zero vector stays zero.
func Normalize(v Vec) Vec {
	l := Length(v)
	if l == 0 {
		return Vec{}
	}
	return Vec{v[0] / l, v[1] / l, v[2] / l}
}

// flatten returns v without its part along the unit vector n.
func flatten(v, n Vec) Vec { return MulAdd(v, -Dot(v, n), n) }

// unitAxis returns the unit vector along X, Y or Z.
func unitAxis(axis int) (v Vec) {
	v[axis] = 1
	return v
}
