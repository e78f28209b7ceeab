package physics

import "math"

// Angle is a fraction of a turn: 65536 is 360 degrees.
type Angle int16

const (
	fullTurn    = 1 << 16
	quarterTurn = fullTurn / 4

	// MaxPitch is the furthest that a player looks up or down: 89 degrees.
	MaxPitch Angle = 16202
)

// AngleOf returns the Angle nearest to any number of degrees, or 0 if the
// number is not finite.
func AngleOf(degrees float64) Angle {
	steps := math.Round(math.Mod(degrees, 360) / 360 * fullTurn)
	if math.IsNaN(steps) {
		return 0
	}
	return Angle(int32(steps))
}

// Degrees returns the angle from -180 up to 180.
func (a Angle) Degrees() float64 { return float64(float64(a) * (360.0 / fullTurn)) }

// Radians returns the angle from -Pi up to Pi.
func (a Angle) Radians() float64 { return float64(float64(a) * (2 * math.Pi / fullTurn)) }

// sinCos is exact at quarter turns, so a player who faces along an axis does not drift.
func (a Angle) sinCos() (sin, cos float64) {
	quarters := int(uint16(a)+quarterTurn/2) / quarterTurn
	return sinCosNear(quarters, (a - Angle(quarters*quarterTurn)).Radians())
}

// Aim is where a player looks, in the body's frame. Yaw turns left about the
// body's up; positive pitch looks up.
type Aim struct{ Yaw, Pitch Angle }

// AimAlong returns the aim at which a body looks along dir. Its pitch is not
// held to MaxPitch.
func AimAlong(body Quat, dir Vec) Aim {
	const degrees = 180 / math.Pi
	d := Unrotate(body, dir)
	return Aim{
		Yaw:   AngleOf(Atan2(d[1], d[0]) * degrees),
		Pitch: AngleOf(Atan2(d[2], Length(Vec{d[0], d[1]})) * degrees),
	}
}

// Orient returns the rotation of the view: its X axis is the line of sight.
func (a Aim) Orient(body Quat) Quat {
	yaw := AxisAngle(Vec{0, 0, 1}, a.Yaw.Radians())
	pitch := AxisAngle(Vec{0, -1, 0}, a.Pitch.Radians())
	return MulQuat(body, MulQuat(yaw, pitch))
}

// Axes returns the unit axes of the view in the world.
func (a Aim) Axes(body Quat) (forward, right, up Vec) {
	sy, cy := a.Yaw.sinCos()
	sp, cp := a.Pitch.sinCos()
	forward = Vec{float64(cp * cy), float64(cp * sy), sp}
	up = Vec{float64(-sp * cy), float64(-sp * sy), cp}
	return Rotate(body, forward), Rotate(body, Vec{sy, -cy, 0}), Rotate(body, up)
}
