package game

import (
	"github.com/go-gl/mathgl/mgl64"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// MaxExtrapolation is how far past its snapshot a view carries players on.
// After that they hold still.
const MaxExtrapolation rules.Millis = 250

// Set poses the world at time at, between two snapshots, or past one that is
// given twice. This is the one function that both ends must agree on for "what
// you see is what you hit", so it reads nothing but its arguments and the map.
func (s *Scene) Set(from, to *Snapshot, at rules.Millis) {
	s.View, s.Mixed = View{From: from.ID, To: to.ID, At: at}, false
	s.FromTime, s.ToTime, s.Frac = from.Time, to.Time, 0
	if to.Time > from.Time {
		s.Frac = max(0, min(1, float64(at-from.Time)/float64(to.Time-from.Time)))
	}
	s.Players, s.Items = s.Players[:0], s.Items[:0]
	s.poseItems(from)
	s.poseMovers(from, to, at)
	for i := range from.Bodies {
		a, id := &from.Bodies[i], rules.PlayerID(i)
		if !a.Has(Present) {
			continue
		}
		b := to.Body(id)
		// Nobody slides across a teleport: he stays on this side until the
		// view reaches the snapshot that has him on the other.
		continuous := b.Has(Present) && b.Teleports == a.Teleports && b.Life == a.Life
		later := to
		if !continuous {
			b, later = *a, from
		}
		s.Players = append(s.Players, blend(id, a, &b, s.Frac))
		pose := &s.Players[len(s.Players)-1]
		// A rider is blended in his mover's frame, so he stays on it wherever it has turned or stopped.
		if ridden := int(a.Mover) - 1; ridden >= 0 && ridden < len(s.Movers) && b.Mover == a.Mover {
			local := physics.Lerp(from.MoverPose(s.Map, ridden).ToLocal(pose.From), later.MoverPose(s.Map, ridden).ToLocal(pose.To), s.Frac)
			pose.Pos = s.Movers[ridden].Pose.ToWorld(local)
		}
		if ahead := at - from.Time; ahead > 0 && (from.ID == to.ID || !continuous) {
			s.extrapolate(pose, a, min(ahead, MaxExtrapolation), float64(from.Gravity))
		}
		if from.Capsules {
			pose.Hull = physics.CapsuleOf(pose.Body, pose.Ducked, pose.Dead)
		}
	}
}

func blend(id rules.PlayerID, a, b *Body, frac float64) Pose {
	p := Pose{Flags: a.Flags, Life: a.Life, Teleports: a.Teleports, From: a.Origin(), To: b.Origin()}
	p.Player = frame.Player{
		ID: id, Aim: BlendAim(a.aim(), b.aim(), frac), Weapon: a.Weapon, Body: mgl64.QuatIdent(),
		Pos: physics.Lerp(p.From, p.To, frac), Vel: physics.Lerp(a.velocity(), b.velocity(), frac),
		Ducked: a.Has(Ducked), OnGround: a.Has(OnGround), Dead: a.Has(Dead), Stalled: a.Has(Stalled),
		Team: a.team(), Quad: a.Has(HasQuad), Swimming: a.Has(Swimming), Free: a.Has(Flies),
	}
	if upright := [4]int16{}; a.Tilt != upright || b.Tilt != upright {
		p.Body = physics.Nlerp(a.tilt(), b.tilt(), frac)
	}
	p.Hull = physics.HullOf(p.Body, p.Ducked, p.Dead)
	return p
}

// BlendAim turns from one aim towards another. Angles wrap, so their difference is the short way round.
func BlendAim(a, b physics.Aim, frac float64) physics.Aim {
	a.Yaw += physics.Angle(float64(b.Yaw-a.Yaw) * frac)
	a.Pitch += physics.Angle(float64(b.Pitch-a.Pitch) * frac)
	return a
}

// extrapolate carries a pose on by its velocity, spin and gravity, sliding along walls.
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
