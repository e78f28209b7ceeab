package physics

import "math"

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

	// Force over Mass scales every acceleration that input gives, and Torque over
	// Inertia is the angular acceleration with which the body turns, in radians/s².
	Force, Torque, Inertia float64
	// ForwardLimit and SideLimit are the shares of RunSpeed that input can ask for.
	ForwardLimit, SideLimit float64
	TurnLimit               float64 // degrees/s, of the body

	FreeAccel, FreeFriction float64
	Free                    float64 // 1 flies freely under any gravity
	Buoyancy                float64 // an idle swimmer sinks at 0, hangs at 1 and floats above
	TumblePoints            float64 // a blast of this much damage starts a tumble

	// ExternalForce and ExternalTorque act on a living player in every step, along and about the world's axes. Over
	// Mass and Inertia they are accelerations, in u/s² and radians/s².
	ExternalForce, ExternalTorque Vec
}

// DefaultParams returns the standard feel.
func DefaultParams() Params {
	return Params{
		RunSpeed: 320, Gravity: 800, JumpSpeed: 270,
		GroundAccel: 10, AirAccel: 1, WaterAccel: 4, FlyAccel: 8, NoclipAccel: 10,
		GroundFriction: 6, WaterFriction: 1, FlyFriction: 3, SpectatorFriction: 5, NoclipFriction: 9,
		StopSpeed: 100, DuckScale: 0.25, SwimScale: 0.5, SinkSpeed: 60, StepHeight: 18,
		Mass: 200, Knockback: 1000,
		Force: 200 * usualDrive, Inertia: 60000, Torque: 60000 * 120, ForwardLimit: 1, SideLimit: 1, TurnLimit: 720,
		FreeAccel: 3, FreeFriction: 1.5, TumblePoints: 150,
	}
}

// usualDrive is the Force over Mass, in u/s², at which accelerations are as stated.
const usualDrive = 3200

func (p *Params) drive() float64 { return p.Force / p.Mass / usualDrive }

func (p *Params) maxSpin() float64 { return float64(p.TurnLimit * (math.Pi / 180)) }

// KnockSpeed returns the speed that a hit gives. Points beyond 200 add nothing.
func (p Params) KnockSpeed(points int) float64 {
	if p.Mass <= 0 {
		return 0
	}
	return p.Knockback * float64(min(max(points, 0), 200)) / p.Mass
}
