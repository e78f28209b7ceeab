package bot

import (
	"math"
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// hands hold the mouse.
type hands struct {
	wobble   physics.Vec // the error of the bot's aim, as a share of the distance
	wobbleAt time.Duration
	chooseAt time.Duration
	feet     bool // a rocket can reach the floor under the bot's foe
}

const (
	wobblePeriod = 280 * time.Millisecond
	radian       = 180 / math.Pi // degrees
)

// aim turns the bot to what matters most, and fires if that is a foe under its crosshair.
func (b *Brain) aim(f *frame.Frame, in *frame.Input) {
	noise, alarmed := b.alarm()
	// A swimmer goes where he looks, and climbs out only of a ledge that he faces.
	swimming := b.body.WaterLevel >= 2 && (b.legs.stage == travelling || b.body.WaterType != physics.Water)
	switch {
	case b.fighting() && (!swimming || b.legs.failures == 0 && b.body.WaterType == physics.Water):
		b.attack(f, in)
	case swimming:
		b.lookAlong(f, in)
	case b.aware() && b.now-b.senses.sightings[0].at < 2*shortMemory:
		b.turn(f, b.foe().pos.Sub(f.Self.Eye), in)
	case alarmed:
		b.turn(f, noise.Sub(f.Self.Eye), in)
	default:
		b.lookAlong(f, in)
	}
}

func (b *Brain) lookAlong(f *frame.Frame, in *frame.Input) {
	if way := nav.Level(&b.body, b.legs.gaze.Sub(f.Self.Pos)); physics.Length(way) > 16 {
		b.turn(f, way, in)
	}
}

// turn moves the crosshair towards a direction.
func (b *Brain) turn(f *frame.Frame, dir physics.Vec, in *frame.Input) {
	want := physics.AimAlong(f.Self.Body, dir)
	off := physics.Vec{(want.Yaw - f.Self.Aim.Yaw).Degrees(), (want.Pitch - f.Self.Aim.Pitch).Degrees()}
	angle, rate := physics.Length(off), float64(b.skill.snap*b.dt)
	step := physics.Scale(physics.Normalize(off), min(angle*rate/(1+rate/2), b.skill.turnRate*b.dt))
	in.Yaw, in.Pitch = step[0], step[1]
}

func (b *Brain) attack(f *frame.Frame, in *frame.Input) {
	h, foe := &b.hands, b.foe()
	if b.due(&h.wobbleAt, wobblePeriod) {
		h.wobble = b.scatter(b.skill.wobble / radian)
		h.feet = f.Self.Weapon == rules.Rocket && foe.onGround && b.skill.lead >= 0.5 && inSight(f, foe.feetAt(foe.pos))
	}
	way := b.mark(f, foe).Sub(f.Self.Eye)
	dist := physics.Length(way)
	way = physics.MulAdd(way, dist, h.wobble)
	// The crosshair trails a moving mark, so the bot steers it ahead by as much.
	b.turn(f, physics.MulAdd(way, 1/b.skill.snap, foe.vel.Sub(f.Self.Vel)), in)

	tolerance := 22 + float64(dist*b.skill.wobble/radian) // u
	if f.Self.Weapon.Spec().Refire <= 100 {
		tolerance *= 2
	}
	onMark := physics.Distance(physics.Scale(lineOfSight(f), physics.Length(way)), way) < tolerance
	if onMark && f.Self.Weapon == f.Self.Next && !b.pausing() && (f.Self.Ready || f.Self.Weapon.Spec().Refire <= 100) && mayFire(f, dist) {
		in.Held |= frame.Attack
	}
}

func (s sighting) feetAt(pos physics.Vec) physics.Vec { return physics.MulAdd(pos, -20, s.up) }

// mark returns the point to shoot at in order to hit the foe.
func (b *Brain) mark(f *frame.Frame, foe sighting) physics.Vec {
	weapon, up := f.Self.Weapon, b.body.Up()
	if weapon.Hitscan() {
		return foe.pos
	}
	// A jump is over before a projectile arrives, so only level movement is led.
	mark, run, seconds := foe.pos, nav.Flat(foe.vel, foe.up), 0.0
	for range 2 {
		seconds = min(physics.Distance(mark, f.Self.Eye)/weapon.Spec().Speed, 1.5)
		mark = physics.MulAdd(foe.pos, seconds*b.skill.lead, run)
	}
	switch {
	case weapon == rules.Grenade:
		const loft = 0.2 // that the launcher adds
		fall := float64(b.graph.Params.Gravity * f.Map.PullAt(f.Self.Eye).Strength / 2 * seconds * seconds)
		return physics.MulAdd(mark, fall-float64(loft*physics.Distance(mark, f.Self.Eye)), up)
	case weapon == rules.Rocket && b.hands.feet:
		return foe.feetAt(mark)
	}
	return mark
}
