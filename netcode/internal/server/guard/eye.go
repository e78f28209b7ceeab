package guard

import (
	"math"
	"slices"

	"hindsight/game"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

const (
	// eyeTolerance covers the grid that eyes are sent on, in u.
	eyeTolerance = 0.1
	// A projectile's path is followed for pathLength, and matters to those within pathReach of it, in u.
	pathLength = 8192
	pathReach  = 300
)

// Past is a client's lag compensation. A scene from either method is valid until the next call of one.
type Past interface {
	game.Past
	// Seen returns the scene of a view, as the client drew it.
	Seen(view game.View) *game.Scene
}

// CheckEye comes before each command, with the scene that it will run in.
// If the command's shot starts where no frame was drawn from, it moves that to the simulated eye.
func (f *Frames) CheckEye(c *game.Command, seat *game.Seat, scene *game.Scene, past Past) {
	p := &seat.Player
	anchor := f.anchor(c, p)
	if !c.Sighted || f.steps.Len() == 0 {
		return
	}
	eye := anchor.Add(c.Sight.Offset())
	for i := range f.steps.Len() {
		if f.steps.At(i).draws(eye, c.Sight.View, past) {
			return
		}
	}
	if p.Clock < f.sureFrom && !peeks(c, seat, anchor, scene, past) {
		return
	}
	c.Sight.Eye = [3]int16{}
	f.refuse(wire.RefusedEye, p)
}

// draws tells whether a frame during the step can have been drawn from an eye. Its camera goes from one smoothed eye to the other.
// A wall holds it back towards the simulated eye, and with cg_nopredict that is where shots start. The three make a triangle.
func (s *step) draws(eye physics.Vec, view game.View, past Past) bool {
	if physics.Distance(eye, s.to.eye) <= eyeTolerance {
		return true
	}
	from, to := s.from.smoothed(s.up, view, past), s.to.smoothed(s.up, view, past)
	return distanceToTriangle(eye, [3]physics.Vec{s.to.eye, from, to}) <= eyeTolerance
}

func (h *head) smoothed(up physics.Vec, view game.View, past Past) physics.Vec {
	eye := h.eye
	if h.ride.Mover != 0 {
		eye = past.Seen(view).Carried(&game.Player{Ride: h.ride}, eye)
	}
	return physics.MulAdd(eye, h.lift, up)
}

// peeks tells whether a command's shot would reach something that is hidden from the true eye, or out of its range.
// A client that eases out a correction keeps its eye unless that is so. Faking a wrong prediction then gains nothing.
func peeks(c *game.Command, seat *game.Seat, trueEye physics.Vec, scene *game.Scene, past Past) bool {
	trial, out := seat.Player, game.Outcome{}
	trial.Step(seat.ID, c, seat.Warps, scene, &out)
	if !out.Fired {
		return false
	}
	tested := past.SceneFor(&out.Shot, c.Sight.View)
	return slices.ContainsFunc(reached(&out.Shot, tested), func(point physics.Vec) bool {
		t := tested.Trace(trueEye, point, physics.Hull{}, physics.MaskShot)
		outOfRange := out.Shot.Weapon.Hitscan() && physics.Distance(trueEye, point) > out.Shot.Weapon.Spec().Range
		return outOfRange || t.Hit() && physics.Distance(t.End, point) > 1
	})
}

// reached returns where a shot's rays meet players. For a projectile it returns where that passes players, and where it meets a wall.
func reached(shot *game.Shot, scene *game.Scene) (points []physics.Vec) {
	for i := range shot.Weapon.Spec().Rays {
		ray := scene.Cast(shot, i)
		for j := range scene.Players {
			if body := &scene.Players[j]; ray.Met(body.ID) {
				points = append(points, closestOnSegment(body.Pos, shot.Eye, ray.End))
			}
		}
	}
	if shot.Weapon.Hitscan() {
		return points
	}
	forward, _, _ := shot.Aim.Axes(shot.Body)
	end := scene.Trace(shot.Eye, physics.MulAdd(shot.Eye, pathLength, forward), physics.Hull{}, physics.MaskShot).End
	for i := range scene.Players {
		body := &scene.Players[i]
		if point := closestOnSegment(body.Pos, shot.Eye, end); body.ID != shot.Shooter && physics.Distance(point, body.Pos) < pathReach {
			points = append(points, point)
		}
	}
	return append(points, end)
}

func distanceToTriangle(point physics.Vec, corners [3]physics.Vec) float64 {
	normal := physics.Cross(corners[1].Sub(corners[0]), corners[2].Sub(corners[0]))
	inside, least := physics.Length(normal) > 1e-9, physics.Distance(point, corners[0])
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		inside = inside && physics.Dot(physics.Cross(b.Sub(a), point.Sub(a)), normal) >= 0
		least = min(least, physics.Distance(point, closestOnSegment(point, a, b)))
	}
	if inside {
		return math.Abs(physics.Dot(point.Sub(corners[0]), normal)) / physics.Length(normal)
	}
	return least
}

func closestOnSegment(point, a, b physics.Vec) physics.Vec {
	along := b.Sub(a)
	if along == (physics.Vec{}) {
		return a
	}
	return physics.Lerp(a, b, max(0, min(1, physics.Dot(point.Sub(a), along)/physics.Dot(along, along))))
}
