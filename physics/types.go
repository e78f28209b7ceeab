// Package physics holds the collision world and player movement. Its results
// are bit-identical on every CPU, because client and server compare them.
// Lengths are in units (u; a player is 56 u tall), speeds in u/s.
package physics

import "github.com/go-gl/mathgl/mgl64"

// Vec is a point or a direction. Maps put Z up, but movement does not rely on it.
type Vec = mgl64.Vec3

// Quat is a rotation. The unrotated frame has X forward, Y left and Z up.
type Quat = mgl64.Quat

// Angle is a fraction of a turn: 65536 is 360 degrees.
type Angle int16

// Aim is where a player looks, in his body's frame. Yaw turns left about his
// up; positive pitch looks up.
type Aim struct{ Yaw, Pitch Angle }

// Bounds is an axial box.
type Bounds struct{ Min, Max Vec }

// Hull is a shape around an origin: a box grown by a capsule. With only Box
// set it is an axial box; with only A, B and Radius it is a capsule; the zero
// Hull is a point, which makes a trace a ray.
type Hull struct {
	Box    Bounds
	A, B   Vec // the ends of the capsule's axis
	Radius float64
}
