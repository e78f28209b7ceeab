package game

import (
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// Movers carry and push a player inside Player.Step, as the commands' views show them. So a ride is predicted, and is
// as steady at any ping as in a local game.

// Ride is the mover that a player stood on after the last step, and its phase then.
type Ride struct {
	Mover uint8 // from 1; 0 for none
	Phase int64
}

// Carried takes a point that was fixed to p's mover after the last step, and returns where it is in this scene.
func (s *Scene) Carried(p *Player, point physics.Vec) physics.Vec {
	i := int(p.Ride.Mover) - 1
	if i < 0 || i >= len(s.Movers) || s.Movers[i].Phase == p.Ride.Phase {
		return point
	}
	before := s.Map.Movers[i].PoseAt(p.Ride.Phase)
	if before == s.Movers[i].Pose {
		return point
	}
	return s.Movers[i].Pose.ToWorld(before.ToLocal(point))
}

// followMovers carries and pushes p by as much as the movers moved between the view at time last and this one.
func (p *Player) followMovers(last rules.Millis, scene *Scene, out *Outcome) {
	paused := p.Mode == physics.Frozen && p.Tuning.Truce // movers run on through a pause
	if len(scene.Movers) == 0 || p.Mode != physics.Normal && p.Mode != physics.Dead && !paused {
		return
	}
	start, hull := p.Pos, p.Hull()
	if goal := scene.Carried(p, p.Pos); goal != p.Pos {
		p.Pos = scene.traceExcept(int(p.Ride.Mover)-1, p.Pos, goal, hull, physics.MaskPlayer).End
	}
	for i := range scene.Movers {
		m, pose := &scene.Map.Movers[i], &scene.Movers[i]
		if !hull.Bounds().Shift(p.Pos).Grow(stepReach).Overlaps(pose.reach) || !p.inside(m, pose.Pose, p.Pos) {
			continue
		}
		before := m.PoseAt(pose.state.phase(m, last))
		if before != pose.Pose && !p.shove(i, pose.Pose.ToWorld(before.ToLocal(p.Pos)).Sub(p.Pos), scene) {
			p.block(i, scene, out)
		}
	}
	// The frame on screen was drawn from where the movers had taken the player.
	p.Anchor.Slack += physics.Distance(start, p.Pos)
}

func (p *Player) inside(m *maps.Mover, pose maps.Pose, at physics.Vec) bool {
	return m.Trace(pose, at, at, p.Hull(), physics.MaskPlayer).StartSolid
}

// shove moves p out of mover i along the mover's own movement, and tells whether there was room. A turning mover can
// close in faster than it moves at p's origin, so longer and rising pushes are tried too.
func (p *Player) shove(i int, push physics.Vec, scene *Scene) bool {
	m, pose, hull, dir := &scene.Map.Movers[i], scene.Movers[i].Pose, p.Hull(), physics.Normalize(push)
	for _, more := range [...]struct{ along, up float64 }{{0.25, 0}, {2, 0}, {2, 2}, {8, 0}, {8, 8}} {
		goal := physics.MulAdd(physics.MulAdd(p.Pos.Add(push), more.along, dir), more.up, p.Up())
		if end := scene.slide(i, p.Pos, goal.Sub(p.Pos), hull); !p.inside(m, pose, end) {
			p.Pos = m.Trace(pose, end, p.Pos, hull, physics.MaskPlayer).End
			return true
		}
	}
	return false
}

func (p *Player) block(i int, scene *Scene, out *Outcome) {
	out.blocked, out.blockedOpening = i+1, scene.Movers[i].state.Opening
	if damage := scene.Map.Movers[i].Damage; p.Clock >= p.Exposure.Stings && damage > 0 {
		p.Exposure.Stings = p.Clock + hazardPeriod
		out.Harm = append(out.Harm, Harm{Cause: rules.CauseCrush, Amount: damage})
	}
}

// noteRide records what p stands on after a move.
func (p *Player) noteRide(scene *Scene, out *Outcome) {
	last := p.Ride.Mover
	p.Ride = Ride{}
	if i := int(p.Ground - moverEntity(0)); p.Flags&physics.OnGround != 0 && i >= 0 && i < len(scene.Movers) && p.Mode != physics.Frozen {
		p.Ride = Ride{Mover: uint8(i + 1), Phase: scene.Movers[i].Phase}
		if p.Ride.Mover != last {
			out.happened[rules.Rides]++
		}
	}
}

// slide moves a hull by travel, along whatever it meets but one mover, and returns where it ends.
func (s *Scene) slide(except int, pos, travel physics.Vec, hull physics.Hull) physics.Vec {
	for range 3 {
		t := s.traceExcept(except, pos, pos.Add(travel), hull, physics.MaskPlayer)
		if t.StartSolid {
			break
		}
		pos = t.End
		if !t.Hit() {
			break
		}
		travel = physics.Scale(travel, 1-t.Fraction)
		travel = physics.MulAdd(travel, -physics.Dot(travel, t.Normal), t.Normal)
	}
	return pos
}
