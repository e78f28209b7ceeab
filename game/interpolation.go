package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// maxExtrapolation is how far past the newest snapshot players are extrapolated. After that they hold still.
const maxExtrapolation rules.Millis = 250

// Set is entity interpolation. It poses the world at time at, between two snapshots. Given the same snapshot twice, it
// extrapolates past it.
//
// The client calls it to draw, and the server to rewind. "What you see is what you hit" holds because both get the
// same result, so Set must read nothing but its arguments and the map.
func (s *Scene) Set(from, to *Snapshot, at rules.Millis) {
	s.View, s.Mixed = View{From: from.ID, To: to.ID, At: at}, false
	s.FromTime, s.ToTime, s.Frac = from.Time, to.Time, 0
	if to.Time > from.Time {
		s.Frac = max(0, min(1, float64(at-from.Time)/float64(to.Time-from.Time)))
	}
	s.poseItems(from)
	s.poseMovers(from, to, at)
	s.Players, s.unposed = s.Players[:0], unposed{from, to}
	if !s.Lazy {
		s.poseAll()
	}
}

// pose adds the player in slot i to s.Players, unless the slot is empty.
func (s *Scene) pose(i int) {
	from, to, at := s.unposed.from, s.unposed.to, s.View.At
	a, id := &from.Bodies[i], rules.PlayerID(i)
	if !a.Has(Present) {
		return
	}
	b := a
	if i < len(to.Bodies) {
		b = &to.Bodies[i]
	}
	// Do not interpolate across a teleport or a spawn. The player stays on the old side until the view reaches the
	// snapshot that has the new one.
	continuous := i < len(to.Bodies) && a.continuedBy(b)
	later := to
	if !continuous {
		b, later = a, from
	}
	s.Players = append(s.Players, Pose{})
	pose := &s.Players[len(s.Players)-1]
	pose.blend(id, a, b, s.Frac)
	// A player on a mover is interpolated relative to it, and so stays on it wherever it has turned or stopped.
	if ridden := int(a.Mover) - 1; ridden >= 0 && ridden < len(s.Movers) && b.Mover == a.Mover {
		local := physics.Lerp(from.MoverPose(s.Map, ridden).ToLocal(pose.From), later.MoverPose(s.Map, ridden).ToLocal(pose.To), s.Frac)
		pose.Pos = s.Movers[ridden].Pose.ToWorld(local)
	}
	if ahead := at - from.Time; ahead > 0 && (from.ID == to.ID || !continuous) {
		s.extrapolate(pose, a, min(ahead, maxExtrapolation), float64(from.Gravity))
	}
	if from.Capsules {
		pose.Hull = physics.CapsuleOf(pose.Body, pose.Ducked, pose.Dead)
	}
}

// continuedBy tells whether a later body is the same player's, with no teleport or spawn between them.
func (b *Body) continuedBy(later *Body) bool {
	return later.Has(Present) && later.Teleports == b.Teleports && later.Life == b.Life
}

// blend fills an empty pose with a body that is frac of the way from a to b. It runs very often,
// so it avoids copying vectors.
func (p *Pose) blend(id rules.PlayerID, a, b *Body, frac float64) {
	p.ID, p.flags, p.life, p.teleports, p.Weapon, p.Team = id, a.Flags, a.Life, a.Teleports, a.Weapon, a.team()
	p.Ducked, p.OnGround, p.Dead, p.Stalled = a.Has(Ducked), a.Has(OnGround), a.Has(Dead), a.Has(Stalled)
	p.Quad, p.Swimming, p.Free = a.Has(HasQuad), a.Has(Swimming), a.Has(Flies)
	p.Aim, p.Body.W = BlendAim(a.aim(), b.aim(), frac), 1
	for i := range p.Pos {
		// These values are quantised, so their differences are exact, and a frac of 1 gives exactly b.
		from, to := float64(float64(a.Pos[i])/PosGrid), float64(float64(b.Pos[i])/PosGrid)
		p.From[i], p.To[i], p.Pos[i] = from, to, from+float64(frac*(to-from))
		from, to = float64(int(a.Vel[i])*VelGrid), float64(int(b.Vel[i])*VelGrid)
		p.Vel[i] = from + float64(frac*(to-from))
	}
	if upright := [4]int16{}; a.Tilt != upright || b.Tilt != upright {
		p.Body = physics.Nlerp(a.tilt(), b.tilt(), frac)
	}
	p.Hull = physics.HullOf(p.Body, p.Ducked, p.Dead)
}

// BlendAim turns from one aim towards another. Angles wrap, so their difference is the short way round.
func BlendAim(a, b physics.Aim, frac float64) physics.Aim {
	a.Yaw += physics.Angle(float64(b.Yaw-a.Yaw) * frac)
	a.Pitch += physics.Angle(float64(b.Pitch-a.Pitch) * frac)
	return a
}

// extrapolate moves a pose on by its velocity, spin and gravity, sliding along walls.
func (s *Scene) extrapolate(p *Pose, b *Body, ahead rules.Millis, gravity float64) {
	dt := ahead.Seconds()
	travel := physics.Scale(p.Vel, dt)
	if pull := s.Map.PullAt(p.Pos); !p.OnGround && !p.Stalled && !p.Free && !p.Swimming {
		travel = physics.MulAdd(travel, float64(-gravity*dt*pull.Strength)*dt/2, pull.Up)
	}
	p.Pos = s.slide(-1, p.Pos, travel, p.Hull)
	if b.Spin != [3]int8{} && !p.Stalled {
		p.Body = physics.Spun(p.Body, physics.Vec{float64(b.Spin[0]), float64(b.Spin[1]), float64(b.Spin[2])}, dt/spinGrid)
		p.Hull = physics.HullOf(p.Body, p.Ducked, p.Dead)
	}
}
