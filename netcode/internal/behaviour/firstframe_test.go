package behaviour

import (
	"fmt"
	"testing"

	"hindsight/game/frame"
	"hindsight/physics"
)

func TestAShotFromTheVeryFirstFrameLeavesTheDrawnEye(t *testing.T) {
	s := newStage(t, "g_damage=0")
	s.join(ping(0), 0, 300)
	shooter := s.Join(s.vars.Client, ping(100), 10, hold(frame.Input{Held: frame.Attack}))
	s.Run(2 * second)
	r := s.finish(shooter)
	atLeast(t, "shots", r.Shots, 5)
	flawless(t, r)
}

// Above 125 frames/s most frames run no step, and below it they run several.
func TestAMouseMovementIsInTheVeryNextFrameAtAnyRate(t *testing.T) {
	const yaw, pitch, frames = 0.7, 0.3, 60 // degrees in each frame
	for _, fps := range []int{10, 30, 60, 75, 144, 240, 500, 1000} {
		for _, settings := range []string{"", "cg_nopredict=1"} {
			t.Run(fmt.Sprint(fps, settings), func(t *testing.T) {
				s := newStage(t, settings)
				p := s.join(lossy(1000, 55), 0, 0)
				p.FPS = fps
				for range frames {
					before, moved := physics.AimAlong(physics.Quat{W: 1}, p.Frame.Camera.Orient.Rotate(physics.Vec{1, 0, 0})), false
					p.Pilot = func(*frame.Frame) frame.Input {
						moved = true
						return frame.Input{Yaw: yaw, Pitch: pitch}
					}
					s.RunUntil(second, func() bool { return moved })
					after := physics.AimAlong(physics.Quat{W: 1}, p.Frame.Camera.Orient.Rotate(physics.Vec{1, 0, 0}))
					within(t, "the turn", (after.Yaw - before.Yaw).Degrees(), yaw-0.02, yaw+0.02)
					within(t, "the tilt", (after.Pitch - before.Pitch).Degrees(), pitch-0.02, pitch+0.02)
				}
			})
		}
	}
}
