package physics

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"
)

func TestTrigonometryAgreesWithTheStandardLibrary(t *testing.T) {
	for x := -20.0; x < 20; x += 0.003 {
		near(t, "Sin", Sin(x), math.Sin(x), 4e-15)
		near(t, "Cos", Cos(x), math.Cos(x), 4e-15)
		near(t, "Atan2", Atan2(3*math.Sin(x), math.Cos(x)), math.Atan2(3*math.Sin(x), math.Cos(x)), 2e-15)
	}
	equal(t, "Atan2 at the origin", Atan2(0, 0), 0)
	equal(t, "Atan2 behind", Atan2(0, -1), math.Pi)
}

func TestAnglesWrapAndSurviveDegrees(t *testing.T) {
	for a := math.MinInt16; a <= math.MaxInt16; a++ {
		equal(t, "round trip", AngleOf(Angle(a).Degrees()+720), Angle(a))
	}
	equal(t, "MaxPitch", MaxPitch, AngleOf(89))
	equal(t, "infinity", AngleOf(math.Inf(1)), 0)
}

func TestQuarterTurnsAreExact(t *testing.T) {
	for degrees, want := range map[float64]Vec{0: {1, 0, 0}, 90: {0, 1, 0}, 180: {-1, 0, 0}, 270: {0, -1, 0}} {
		forward, _, _ := Aim{Yaw: AngleOf(degrees)}.Axes(upright())
		equal(t, "forward", forward, want)
	}
}

func TestRotationsAgreeWithMathgl(t *testing.T) {
	check(t, 200, func(rt *rapid.T) {
		a, b, v := drawQuat(rt), drawQuat(rt), drawVec(rt, 100)
		nearVec(rt, "Rotate", Rotate(a, v), a.Rotate(v), 1e-11)
		nearVec(rt, "Unrotate", Unrotate(a, Rotate(a, v)), v, 1e-11)
		nearVec(rt, "MulQuat", Rotate(MulQuat(a, b), v), a.Rotate(b.Rotate(v)), 1e-11)
		nearVec(rt, "AxisAngle", Rotate(AxisAngle(Vec{0, 3, 4}, 1), v), mgl64.QuatRotate(1, Vec{0, 0.6, 0.8}).Rotate(v), 1e-11)
	})
}

func TestAxesOrientAndAimAlongAgree(t *testing.T) {
	check(t, 200, func(rt *rapid.T) {
		body := drawQuat(rt)
		aim := Aim{Angle(rapid.Int16().Draw(rt, "yaw")), Angle(rapid.IntRange(-16202, 16202).Draw(rt, "pitch"))}
		forward, right, up := aim.Axes(body)
		view := aim.Orient(body)
		nearVec(rt, "forward", Rotate(view, Vec{1, 0, 0}), forward, 1e-12)
		nearVec(rt, "right", Rotate(view, Vec{0, -1, 0}), right, 1e-12)
		nearVec(rt, "up", Rotate(view, Vec{0, 0, 1}), up, 1e-12)
		equal(rt, "AimAlong", AimAlong(body, Scale(forward, 7)), aim)
	})
}

func TestNlerpTakesTheShortWay(t *testing.T) {
	z := Vec{0, 0, 1}
	half := Nlerp(AxisAngle(z, 0.2), AxisAngle(z, 2*math.Pi-0.2), 0.5)
	nearVec(t, "X halfway", Rotate(half, Vec{1, 0, 0}), Vec{1, 0, 0}, 1e-12)
}

func TestZeroVectorNormalizesToZero(t *testing.T) {
	equal(t, "Normalize", Normalize(Vec{}), Vec{})
}
