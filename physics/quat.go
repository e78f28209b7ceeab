package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Quat is a rotation. The unrotated frame has X forward, Y left and Z up.
type Quat = mgl64.Quat

// AxisAngle returns the rotation about axis, counter-clockwise seen from its tip.
// A zero axis gives no rotation.
func AxisAngle(axis Vec, radians float64) Quat {
	if axis == (Vec{}) {
		return Quat{W: 1}
	}
	sin, cos := sinCos(radians / 2)
	return Quat{W: cos, V: Scale(Normalize(axis), sin)}
}

// Rotate returns v turned by the unit quaternion q.
func Rotate(q Quat, v Vec) Vec {
	if q.V == (Vec{}) {
		return v
	}
	t := Scale(Cross(q.V, v), 2)
	return MulAdd(v, q.W, t).Add(Cross(q.V, t))
}

// Unrotate undoes Rotate: it returns v in the frame of q.
func Unrotate(q Quat, v Vec) Vec { return Rotate(Quat{W: -q.W, V: q.V}, v) }

// MulQuat returns the rotation that is b followed by a.
func MulQuat(a, b Quat) Quat {
	return Quat{
		W: float64(a.W*b.W) - Dot(a.V, b.V),
		V: MulAdd(MulAdd(Cross(a.V, b.V), a.W, b.V), b.W, a.V),
	}
}

// Nlerp returns the unit rotation t of the way from a to b, the short way round.
func Nlerp(a, b Quat, t float64) Quat {
	if float64(a.W*b.W)+Dot(a.V, b.V) < 0 {
		b = Quat{W: -b.W, V: Scale(b.V, -1)}
	}
	w, v := a.W+float64(t*(b.W-a.W)), Lerp(a.V, b.V, t)
	l := math.Sqrt(float64(w*w) + Dot(v, v))
	if l == 0 {
		return Quat{W: 1}
	}
	return Quat{W: w / l, V: Vec{v[0] / l, v[1] / l, v[2] / l}}
}
