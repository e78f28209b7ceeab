package physics

import "math"

// fallSeverity rates a landing: from 1 it is a footstep, above 7 it is a thud,
// and above 40 it hurts.
func fallSeverity(impactSpeed float64, ducked bool, waterLevel uint8) float64 {
	if waterLevel >= 3 {
		return 0
	}
	scale := 10000 << waterLevel
	if ducked {
		scale /= 2
	}
	return impactSpeed * impactSpeed / float64(scale)
}

// FallDamage returns what a landing costs on a surface that is not Harmless.
func FallDamage(impactSpeed float64, ducked bool, waterLevel uint8) int {
	switch d := fallSeverity(impactSpeed, ducked, waterLevel); {
	case d > 60:
		return 10
	case d > 40:
		return 5
	}
	return 0
}

// PadVelocity returns the launch velocity of the arc that peaks at apex. It is
// zero if there is no such arc: if apex is not higher, or nothing pulls down.
func PadVelocity(from, apex, up Vec, gravity float64) Vec {
	way := apex.Sub(from)
	height := Dot(way, up)
	if height <= 0 || gravity <= 0 {
		return Vec{}
	}
	t := math.Sqrt(2 * height / gravity)
	return MulAdd(Scale(flatten(way, up), 1/t), gravity*t, up)
}
