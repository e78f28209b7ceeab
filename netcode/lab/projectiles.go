package lab

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// The scenario projectiles is played on the open floor of the range. The players strafe along Y in two lanes.
const (
	laneMap   = "range"
	firstLane = 1400 // its X
	laneGap   = 350
	laneReach = 250    // a player turns back at this Y, either way, if not before
	standing  = 24.125 // the height of a player's origin
	// aimError is one sigma of a leader's error, in u. Each error lasts aimErrorTime.
	aimError     = 8
	aimErrorTime = 170 * time.Millisecond
)

// Weapons lists the weapons that the scenario projectiles can be played with. The first is the default.
func Weapons() []rules.Weapon { return []rules.Weapon{rules.Rocket, rules.Plasma, rules.Grenade} }

// WithWeapon returns the scenario projectiles, played with one of Weapons. No other scenario takes a weapon.
func (s Scenario) WithWeapon(w rules.Weapon) (Scenario, error) {
	switch {
	case !s.inLanes:
		return s, fmt.Errorf("the scenario %s takes no weapon; only projectiles does", s.Name)
	case w.Hitscan():
		return s, fmt.Errorf("the %s fires no projectile", w)
	}
	return projectiles(w), nil
}

// keepInLanes arms the players, and puts those who are not in their lanes there.
func keepInLanes(r *rig.Rig, w rules.Weapon) {
	for i, p := range r.Players {
		seat := r.Server.Seat(p.ID())
		if seat == nil || len(seat.Warps) > 0 {
			continue
		}
		if ammo := seat.Player.Gun.Ammo[w]; !seat.Player.Gun.Owned.Has(w) || ammo < rules.Full {
			seat.Give(w.Item())
		}
		if lane := float64(firstLane + i%2*laneGap); math.Abs(seat.Player.Pos[0]-lane) > laneGap/2 {
			seat.Teleport(physics.Vec{lane, float64(i / 2 % 8 * 40), standing}, physics.AngleOf(float64(i%2*180)))
		}
	}
}

// leader strafes in its lane and holds fire. It leads the drawn target by the drawn velocity and the flight time, and knows nothing of lag.
type leader struct {
	weapon rules.Weapon
	random *rand.Rand

	way             float64
	turnAt, errorAt time.Duration
	off             float64
}

func newLeader(w rules.Weapon, seed uint64) *leader {
	return &leader{weapon: w, random: rand.New(rand.NewPCG(seed, 9)), way: 1}
}

func laneOf(pos physics.Vec) float64 {
	return firstLane + laneGap*math.Round((pos[0]-firstLane)/laneGap)
}

func (l *leader) think(f *frame.Frame) frame.Input {
	lane, in := laneOf(f.Self.Pos), frame.Input{Select: l.weapon, Selects: f.Self.Next != l.weapon}
	var target *frame.Player
	for i := range f.Players {
		if math.Abs(laneOf(f.Players[i].Pos)-lane) == laneGap && min(lane, laneOf(f.Players[i].Pos)) == firstLane {
			target = &f.Players[i]
		}
	}
	if target == nil {
		return in
	}
	if f.Time >= l.turnAt || f.Self.Pos[1]*l.way > laneReach {
		l.way, l.turnAt = -l.way, f.Time+time.Duration(400+l.random.IntN(1000))*time.Millisecond
	}
	if f.Time >= l.errorAt {
		l.off, l.errorAt = aimError*l.random.NormFloat64(), f.Time+aimErrorTime
	}
	aim := physics.AimAlong(f.Self.Body, l.mark(f.Self.Eye, target).Sub(f.Self.Eye))
	in.Yaw, in.Pitch = (aim.Yaw - f.Self.Aim.Yaw).Degrees(), (aim.Pitch - f.Self.Aim.Pitch).Degrees()

	// Whichever way it looks, it runs along the lane, and steers back to the lane's middle.
	sin, cos := math.Sincos(aim.Yaw.Radians())
	x := max(-0.3, min(0.3, (lane-f.Self.Pos[0])/100))
	forward, right := x*cos+l.way*sin, x*sin-l.way*cos
	full := max(math.Abs(forward), math.Abs(right))
	in.Forward, in.Right = forward/full, right/full
	if f.Self.Weapon == l.weapon {
		in.Held = frame.Attack
	}
	return in
}

// mark returns the point to aim at.
func (l *leader) mark(eye physics.Vec, target *frame.Player) physics.Vec {
	const (
		unflown = 29 // u from the eye to the muzzle, and from the target's side to its middle
		// A grenade is thrown upwards by this share of the distance, and falls with this gravity.
		lift, gravity = 0.2, 800
	)
	at, speed := target.Pos, l.weapon.Spec().Speed
	for range 4 {
		flight := max(0, (physics.Distance(eye, at)-unflown)/speed-game.HeadStart.Seconds())
		at = physics.MulAdd(target.Pos, flight, target.Vel)
	}
	at[1] += l.off
	if l.weapon == rules.Grenade {
		distance := physics.Distance(eye, at)
		at[2] += gravity*(distance/speed)*(distance/speed)/2 - lift*distance
	}
	return at
}
