package physics

import "math"

// Sin returns the sine of an angle in radians. Unlike math.Sin it gives the
// same bits on every CPU.
func Sin(radians float64) float64 {
	sin, _ := sinCos(radians)
	return sin
}

// Cos returns the cosine of an angle in radians, with the same bits on every CPU.
func Cos(radians float64) float64 {
	_, cos := sinCos(radians)
	return cos
}

func sinCos(radians float64) (sin, cos float64) {
	x := math.Mod(radians, 2*math.Pi)
	quarters := math.Round(x / (math.Pi / 2))
	return sinCosNear(int(quarters), x-float64(quarters*(math.Pi/2)))
}

// sinCosNear returns the sine and cosine of whole quarter turns plus x, which
// is within an eighth of a turn. There the Taylor series end below 1e-16.
func sinCosNear(quarters int, x float64) (sin, cos float64) {
	xx := x * x
	sin = series(xx, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800, 1.0/6227020800, -1.0/1307674368000)
	sin = float64(x * sin)
	cos = series(xx, -1.0/2, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800, 1.0/479001600, -1.0/87178291200, 1.0/20922789888000)
	switch quarters & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// series returns 1 + c[0]*x + c[1]*x*x + ...
func series(x float64, c ...float64) float64 {
	sum := 0.0
	for i := len(c) - 1; i >= 0; i-- {
		sum = float64(x * (c[i] + sum))
	}
	return 1 + sum
}

// Atan2 returns the angle from the X axis to (x, y), in radians from -Pi to Pi,
// with the same bits on every CPU. It is 0 at the origin.
func Atan2(y, x float64) float64 {
	var angle float64
	switch ax, ay := math.Abs(x), math.Abs(y); {
	case ay == 0:
	case ay <= ax:
		angle = atan(ay / ax)
	default:
		angle = math.Pi/2 - atan(ax/ay)
	}
	if x < 0 {
		angle = math.Pi - angle
	}
	if y < 0 {
		return -angle
	}
	return angle
}

// atan takes a tangent from 0 to 1. Halving the angle three times brings it
// below 0.1, where a short series is enough.
func atan(t float64) float64 {
	for range 3 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	return float64(8 * t * series(t*t, -1.0/3, 1.0/5, -1.0/7, 1.0/9, -1.0/11, 1.0/13, -1.0/15))
}
