package physics

// Params tunes one player's movement. Accelerations are in wish speeds per
// second, and frictions in speeds per second.
type Params struct {
	RunSpeed  float64 // u/s
	Gravity   float64 // u/s², against the player's up
	JumpSpeed float64 // u/s

	GroundAccel, AirAccel, WaterAccel, FlyAccel, NoclipAccel float64

	GroundFriction    float64
	WaterFriction     float64 // per water level
	FlyFriction       float64
	SpectatorFriction float64
	NoclipFriction    float64
	StopSpeed         float64 // u/s; below it ground friction does not weaken

	DuckScale, SwimScale float64 // of RunSpeed
	SinkSpeed            float64 // u/s, of an idle swimmer
	StepHeight           float64 // u

	Mass      float64
	Knockback float64 // momentum per point of damage
}

// DefaultParams returns the standard feel.
func DefaultParams() Params {
	return Params{
		RunSpeed: 320, Gravity: 800, JumpSpeed: 270,
		GroundAccel: 10, AirAccel: 1, WaterAccel: 4, FlyAccel: 8, NoclipAccel: 10,
		GroundFriction: 6, WaterFriction: 1, FlyFriction: 3, SpectatorFriction: 5, NoclipFriction: 9,
		StopSpeed: 100, DuckScale: 0.25, SwimScale: 0.5, SinkSpeed: 60, StepHeight: 18,
		Mass: 200, Knockback: 1000,
	}
}

// KnockSpeed returns the speed that a hit gives. Points beyond 200 add nothing.
func (p Params) KnockSpeed(points int) float64 {
	if p.Mass <= 0 {
		return 0
	}
	return p.Knockback * float64(min(max(points, 0), 200)) / p.Mass
}
