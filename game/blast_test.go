package game

import (
	"math"
	"testing"

	"hindsight/game/rules"
	"hindsight/physics"
)

// coast runs until he lands, and returns his greatest height and the steps taken.
func (s *solo) coast() (apex float64, steps int) {
	took := s.until(Command{}, func() bool {
		apex = max(apex, s.Pos[2]-standing)
		return s.Flags&physics.OnGround != 0
	})
	return apex, int(took / stepMsec)
}

func TestARocketAtTheFeetLifts156Units(t *testing.T) {
	s := newSolo(t, rules.Rocket)
	out := s.run(Command{Attack: true, Aim: straightDown()})
	equal(t, "the velocity", s.Vel, physics.Vec{0, 0, 500})
	equal(t, "the harm", out.Harm[0], Harm{Cause: rules.CauseWeapon, Weapon: rules.Rocket, Amount: 50})
	apex, steps := s.coast()
	near(t, "the apex", apex, 156.25, 0.01)
	equal(t, "the steps in the air", steps, 157)
}

func TestARocketWithAJumpComesCloseToTheBoundAndTheLandingCosts5(t *testing.T) {
	s := newSolo(t, rules.Rocket)
	s.run(Command{Attack: true, Up: runAxis, Aim: straightDown()})
	// He has risen for one step when it goes off, which costs 9 u of the bound of 370.56.
	apex, _ := s.coast()
	near(t, "the apex", apex, 365, 5.56)
	equal(t, "the harm", s.out.Harm[0], Harm{Cause: rules.CauseFall, Amount: 5})
}

func TestALateBlastLiftsLess(t *testing.T) {
	const dt, gravity = 0.008, 800
	for height, want := range map[float64]float64{10: 315, 20: 262, 30: 207.4, 40: 155.2} {
		// One step before he reaches that height in a jump, with a rocket about to land.
		s, speed := newSolo(t, rules.Rocket), math.Sqrt(270*270-2*gravity*height)
		s.Pos[2], s.Vel[2] = standing+height-speed*dt-gravity*dt*dt/2, speed+gravity*dt
		s.Missiles[0] = Missile{Live: true, Weapon: rules.Rocket, Pos: physics.Vec{0, 0, 1}, Vel: physics.Vec{0, 0, -900}}
		apex, _ := s.coast()
		near(t, "the apex", apex, want, 0.06)
	}
}

func TestSplashFallsOffFromTheGrownBoxAndStopsAtWalls(t *testing.T) {
	scene, hull := still(hallMap(t)), physics.HullOf(physics.Quat{W: 1}, false, false)
	for _, c := range []struct {
		name          string
		blast, target physics.Vec
		want          int
	}{
		{"touching", physics.Vec{16, 0, 30}, physics.Vec{0, 0, standing}, 100},
		{"rounded down", physics.Vec{17, 0, 30}, physics.Vec{0, 0, standing}, 99},
		{"half way", physics.Vec{76, 0, 30}, physics.Vec{0, 0, standing}, 50},
		{"at the radius", physics.Vec{136, 0, 30}, physics.Vec{0, 0, standing}, 0},
		{"behind a wall", physics.Vec{999, 0, 30}, physics.Vec{1030, 0, standing}, 0},
		{"a shoulder past the wall", physics.Vec{999, 499.9, 30}, physics.Vec{1045, 495, standing}, 75},
	} {
		equal(t, c.name, scene.splash(&Missile{Weapon: rules.Rocket, Pos: c.blast}, c.target, hull), c.want)
	}
}

func TestARocketStartsAheadAndFliesAt900(t *testing.T) {
	s := newSolo(t, rules.Rocket)
	s.run(Command{Attack: true})
	near(t, "the start", s.Missiles[0].Pos[0], 14+45, 1e-9)
	s.run(Command{})
	near(t, "the next place", s.Missiles[0].Pos[0], 14+45+7.2, 1e-9)
	s.until(Command{}, func() bool { return !s.Missiles[0].Live })
	equal(t, "the spent copy", s.Missiles[0], Missile{})
}

func TestAMuzzleIsNeverBeyondAWall(t *testing.T) {
	m := still(hallMap(t)).Launch(&Shot{Weapon: rules.Rocket, Eye: physics.Vec{998, 0, 50}, Body: physics.Quat{W: 1}})
	near(t, "the muzzle", m.Pos[0], 999, 1)
}

func TestADirectHitTakesNoSplashAndANeighbourDoes(t *testing.T) {
	b := newBout(t, rules.Rocket, 0, 300, 360.5)
	b.Seats[1].Health = 150
	b.run(b.Seats[0], Command{Attack: true})
	for range 30 {
		b.advance(16)
	}
	equal(t, "the healths", [3]int{b.Seats[0].Health, b.Seats[1].Health, b.Seats[2].Health}, [3]int{100, 50, 50})
	equal(t, "the push of the hit", b.Seats[1].Warps[0].Impulse, [3]int16{500, 0, 0})
	// 250 u/s from the blast at (285, 0, 50.125) towards 24 u above the neighbour's origin.
	equal(t, "the push of the splash", b.Seats[2].Warps[0].Impulse, [3]int16{250, 0, -7})
}

func TestOnesOwnRocketHurtsOnceByHalfAndNeedsNoWarp(t *testing.T) {
	b := newBout(t, rules.Rocket, 0)
	s := b.Seats[0]
	b.run(s, Command{Attack: true, Aim: straightDown()})
	b.advance(16)
	equal(t, "his health", s.Health, 50)
	equal(t, "his warps", len(s.Warps), 0)
}

func TestRocketsOfTheDeadAndTheDepartedAreTakenBack(t *testing.T) {
	b := newBout(t, rules.Rocket, 0, 100, 600)
	dead, gone, target := b.Seats[0], b.Seats[1], b.Seats[2]
	dead.Grace = 1000
	b.Suicide(dead)
	b.run(dead, Command{Attack: true})
	b.run(gone, Command{Attack: true})
	b.Leave(gone)
	b.advance(1000)
	equal(t, "the target's health", target.Health, rules.Full)
	equal(t, "the flights that live", [3]bool{b.Flights[0].Live, b.Flights[1].Live, b.Flights[2].Live}, [3]bool{false, true, false})
}
