// Package bot plays the game. A bot sees only the frames that a player would,
// and acts only through a player's input, on the server and on a client alike.
package bot

import (
	"math"
	"math/rand/v2"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Brain is one bot.
type Brain struct {
	random *rand.Rand
	last   time.Duration

	heading  float64 // degrees
	rethink  time.Duration
	sighted  time.Duration // when the enemy came into view
	aimError physics.Vec
}

const (
	turnSpeed = 420 // degrees/s
	reaction  = 450 * time.Millisecond
	wallRange = 56 // u
)

// New returns a bot whose choices follow from seed.
func New(seed uint64) *Brain { return &Brain{random: rand.New(rand.NewPCG(seed, 2))} }

// Name returns the name of the nth bot.
func Name(n int) string {
	names := [...]string{"Jitter", "Latch", "Parity", "Quartz", "Relay", "Skew", "Tick", "Vector"}
	return names[n%len(names)]
}

// Think returns the input that answers a frame.
func (b *Brain) Think(f *frame.Frame) frame.Input {
	dt := (f.Time - b.last).Seconds()
	b.last = f.Time
	if f.Map == nil {
		return frame.Input{}
	}
	if f.Self.Dead {
		return frame.Input{Tapped: frame.Attack}
	}
	in := b.roam(f)
	want := physics.Aim{Yaw: physics.AngleOf(b.heading)}
	if enemy := visibleEnemy(f); enemy == nil {
		b.sighted = f.Time
	} else {
		want = physics.AimAlong(f.Self.Body, enemy.Pos.Add(b.aimError).Sub(f.Camera.Eye))
		if f.Time-b.sighted > reaction && math.Abs((want.Yaw-f.Self.Aim.Yaw).Degrees()) < 3 {
			in.Held |= frame.Attack
		}
	}
	limit := turnSpeed * dt
	in.Yaw = max(-limit, min(limit, (want.Yaw-f.Self.Aim.Yaw).Degrees()))
	in.Pitch = max(-limit, min(limit, (want.Pitch-f.Self.Aim.Pitch).Degrees()))
	return in
}

func (b *Brain) roam(f *frame.Frame) frame.Input {
	var in frame.Input
	if f.Time >= b.rethink || b.room(f, b.heading) < wallRange {
		b.rethink = f.Time + time.Duration(600+b.random.IntN(1500))*time.Millisecond
		best := -1.0
		for range 4 {
			if heading := b.random.Float64() * 360; b.room(f, heading) > best {
				b.heading, best = heading, b.room(f, heading)
			}
		}
		b.aimError = physics.Vec{b.random.NormFloat64() * 18, b.random.NormFloat64() * 18, b.random.NormFloat64() * 14}
		if b.random.IntN(8) == 0 {
			in.Select, in.Selects = [...]rules.Weapon{rules.Rail, rules.Rocket}[b.random.IntN(2)], true
		}
		if b.random.IntN(4) == 0 {
			in.Tapped = frame.Jump
		}
	}
	off := (physics.AngleOf(b.heading) - f.Self.Aim.Yaw).Radians()
	in.Forward, in.Right = math.Round(physics.Cos(off)*1.3), math.Round(-physics.Sin(off)*1.3)
	return in
}

// room returns how far he could run on a heading, at the height of the eye so that stairs do not count.
func (b *Brain) room(f *frame.Frame, heading float64) float64 {
	const reach = 600
	dir, _, _ := physics.Aim{Yaw: physics.AngleOf(heading)}.Axes(f.Self.Body)
	hull := physics.Hull{Box: physics.Bounds{Min: physics.Vec{-14, -14, -10}, Max: physics.Vec{14, 14, 0}}}
	return reach * f.Map.Solid.Trace(f.Camera.Eye, physics.MulAdd(f.Camera.Eye, reach, dir), hull, physics.MaskPlayer).Fraction
}

func visibleEnemy(f *frame.Frame) *frame.Player {
	var nearest *frame.Player
	best := math.Inf(1)
	for i := range f.Players {
		p := &f.Players[i]
		if dist := physics.Distance(f.Camera.Eye, p.Pos); p.ID != f.Self.ID && !p.Dead && dist < best &&
			!f.Map.Solid.Trace(f.Camera.Eye, p.Pos, physics.Hull{}, physics.MaskShot).Hit() {
			nearest, best = p, dist
		}
	}
	return nearest
}
