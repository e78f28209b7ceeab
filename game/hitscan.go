package game

import (
	"math"
	"slices"

	"hindsight/game/rules"
	"hindsight/physics"
)

// Ray is the path of one bullet, pellet or beam through a scene.
type Ray struct {
	dir    physics.Vec
	End    physics.Vec
	normal physics.Vec // of the wall at End; zero if there is none
	// hits are the bodies that it met, nearest first.
	hits  [rules.MaxPierced]*Pose
	Count int
}

// First returns the first player that the ray met, or Nobody.
func (r *Ray) First() rules.PlayerID {
	if r.Count == 0 {
		return rules.Nobody
	}
	return r.hits[0].ID
}

// Met tells whether the ray met a player, first or not.
func (r *Ray) Met(id rules.PlayerID) bool {
	return slices.ContainsFunc(r.hits[:r.Count], func(p *Pose) bool { return p.ID == id })
}

// Trail returns the event that shows the ray.
func (r *Ray) Trail(s *Shot) rules.Event {
	return rules.Event{
		Kind: rules.EventTrail, Player: s.Shooter, Other: r.First(), Weapon: s.Weapon,
		Pos: s.Eye, End: r.End, Normal: r.normal, Shot: s.Number, Command: s.Command,
	}
}

// Spread returns how far ray i of the shot strays to the right and up, for
// each unit that it travels forward.
func (s *Shot) Spread(i int) (right, up float64) {
	draw := func(k int) float64 { // uniform in -1..1
		return float64(int64(mix(s.Seed+uint64(3*i+k)))>>11) / (1 << 52)
	}
	spread := s.Weapon.Spec().Spread / rules.SpreadDistance
	right, up = float64(draw(0)*spread), float64(draw(1)*spread)
	if s.Weapon == rules.Machinegun {
		angle := float64(draw(2) * math.Pi)
		return float64(right * physics.Cos(angle)), float64(up * physics.Sin(angle))
	}
	return right, up
}

// mix is the SplitMix64 finaliser.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Cast follows ray i of a shot through the scene.
func (s *Scene) Cast(shot *Shot, i int) Ray {
	spec := shot.Weapon.Spec()
	forward, right, up := shot.Aim.Axes(shot.Body)
	x, y := shot.Spread(i)
	if shot.Roll != 0 {
		roll := physics.AxisAngle(forward, shot.Roll.Radians())
		right, up = physics.Rotate(roll, right), physics.Rotate(roll, up)
	}
	ray := Ray{dir: physics.Normalize(physics.MulAdd(physics.MulAdd(forward, x, right), y, up))}
	wall := s.Trace(shot.Eye, physics.MulAdd(shot.Eye, spec.Range, ray.dir), physics.Hull{}, physics.MaskShot)
	ray.End = wall.End
	if wall.Hit() && wall.Surface&physics.Sky == 0 {
		ray.normal = wall.Normal
	}
	reach := float64(wall.Fraction * spec.Range)
	s.poseAll() // the ray keeps pointers to the poses
	for ray.Count < spec.Bodies {
		body, dist := s.firstBody(shot.Eye, ray.dir, reach, shot.Shooter, ray.hits[:ray.Count])
		if body == nil {
			break
		}
		ray.hits[ray.Count] = body
		ray.Count++
		if ray.Count == spec.Bodies {
			ray.End, ray.normal = physics.MulAdd(shot.Eye, dist, ray.dir), physics.Vec{}
		}
	}
	return ray
}
