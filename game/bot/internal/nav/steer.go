package nav

import (
	"math"

	"hindsight/physics"
)

// Run returns the way to push in order to run at a point: it also cancels any sideways drift.
func Run(s *physics.State, to physics.Vec, p *physics.Params) physics.Vec {
	dir := physics.Normalize(Level(s, to.Sub(s.Pos)))
	drift := Flat(Level(s, s.Vel), dir)
	if Flying(s) { // where there is little friction to help
		drift = physics.Scale(drift, 2)
	}
	return physics.Normalize(physics.Scale(dir, p.RunSpeed).Sub(drift))
}

// Halt returns the way to push in order to come to rest on a point.
func Halt(s *physics.State, at physics.Vec) physics.Vec {
	const coasting, fullPush = 0.09, 16 // s that friction takes to stop the player; u
	way := Level(s, at.Sub(physics.MulAdd(s.Pos, coasting, s.Vel)))
	return physics.Scale(physics.Normalize(way), min(1, 0.3+physics.Length(way)/fullPush))
}

// Glide returns the way to push in the air in order to come down on a point.
func (g *Graph) Glide(s *physics.State, to physics.Vec, p *physics.Params) physics.Vec {
	up, way, gravity := s.Up(), to.Sub(s.Pos), g.gravityAt(s.Pos, p)
	rise := physics.Dot(s.Vel, up)
	square := float64(rise*rise) - float64(2*gravity*physics.Dot(way, up))
	if square <= 0 || gravity <= 0 {
		return physics.Normalize(Flat(way, up))
	}
	left := max((rise+math.Sqrt(square))/gravity, 0.05)
	lack := Flat(physics.Scale(way, 1/left).Sub(s.Vel), up)
	if physics.Length(lack) < 8 {
		return physics.Vec{}
	}
	return physics.Normalize(lack)
}
