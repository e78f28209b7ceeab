package tour

import (
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// drill gives the input for a frame, for the coach or the autopilot. Other is the opponent, or nil if none is drawn.
type drill func(f *frame.Frame, home post, other *frame.Player) frame.Input

func stand(*frame.Frame, post, *frame.Player) frame.Input { return frame.Input{} }

func run(*frame.Frame, post, *frame.Player) frame.Input { return frame.Input{Forward: 1} }

// circle runs round in a small ring, so that each command differs from the last.
func circle(*frame.Frame, post, *frame.Player) frame.Input { return frame.Input{Forward: 1, Yaw: 4} }

// stopAndGo takes a short step to either side in turn, with a rest between.
func stopAndGo(f *frame.Frame, _ post, _ *frame.Player) frame.Input {
	return frame.Input{Right: [...]float64{1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0}[f.Time/(250*time.Millisecond)%12]}
}

// charge runs ahead, and backs off again.
func charge(f *frame.Frame, home post, _ *frame.Player) frame.Input {
	switch {
	case f.Time%(2400*time.Millisecond) < 1200*time.Millisecond:
		return frame.Input{Forward: 1}
	case f.Self.Pos[0] > home.x:
		return frame.Input{Forward: -1}
	}
	return frame.Input{}
}

// holdGround runs ahead whenever it has been pushed behind its post.
func holdGround(f *frame.Frame, home post, _ *frame.Player) frame.Input {
	if f.Self.Pos[0] < home.x {
		return frame.Input{Forward: 1}
	}
	return frame.Input{}
}

// strafe runs from side to side, and turns this many u from its post.
func strafe(reach float64) drill {
	way := 1.0
	return func(f *frame.Frame, home post, _ *frame.Player) frame.Input {
		_, right, _ := f.Self.Aim.Axes(f.Self.Body)
		if way*f.Self.Pos.Sub(physics.Vec{home.x, home.y, 0}).Dot(right) > reach {
			way = -way
		}
		return frame.Input{Right: way}
	}
}

// hide steps to the north and back, and waits at each end.
func hide(f *frame.Frame, home post, _ *frame.Player) frame.Input {
	const stride = 200 // u
	gone, hiding := f.Self.Pos[1]-home.y, f.Time%(4*time.Second) < 2*time.Second
	switch {
	case hiding && gone < stride:
		return frame.Input{Right: -1}
	case !hiding && gone > 0:
		return frame.Input{Right: 1}
	}
	return frame.Input{}
}

// shoot fires straight at the opponent, as drawn, if no wall is in the way.
func shoot(f *frame.Frame, _ post, other *frame.Player) frame.Input {
	if other == nil {
		return frame.Input{}
	}
	in := turnTo(f, other.Pos)
	if math.Abs(in.Yaw) < 10 && inSight(f, f.Self.Eye, other.Pos) {
		in.Held = frame.Attack
	}
	return in
}

// lead holds fire, and aims where the opponent will be when a projectile gets there. It allows nothing for lag.
func lead(f *frame.Frame, _ post, other *frame.Player) frame.Input {
	if other == nil {
		return frame.Input{}
	}
	flight := physics.Distance(f.Self.Eye, other.Pos) / float64(rules.Plasma.Spec().Speed)
	in := turnTo(f, physics.MulAdd(other.Pos, flight, other.Vel))
	in.Held = frame.Attack
	return in
}

// sweep holds fire, and draws it slowly across the other.
func sweep(f *frame.Frame, _ post, other *frame.Player) frame.Input {
	const swing = 9 // degrees to each side
	if other == nil {
		return frame.Input{}
	}
	in := turnTo(f, other.Pos)
	in.Yaw, in.Held = in.Yaw+swing*math.Sin(f.Time.Seconds()), frame.Attack
	return in
}

func turnTo(f *frame.Frame, point physics.Vec) frame.Input {
	want := physics.AimAlong(f.Self.Body, point.Sub(f.Self.Eye))
	return frame.Input{Yaw: (want.Yaw - f.Self.Aim.Yaw).Degrees(), Pitch: (want.Pitch - f.Self.Aim.Pitch).Degrees()}
}

func inSight(f *frame.Frame, eye, point physics.Vec) bool {
	return !f.Trace(eye, point, physics.Hull{}, physics.MaskShot).Hit()
}
