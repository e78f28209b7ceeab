package game

import (
	"math"
	"slices"

	"hindsight/game/rules"
	"hindsight/physics"
)

// unposed holds the snapshots of a lazy scene, until all of its players are posed.
//
// The server runs each command in a view of its own, and a step meets only the few players who are near. To pose
// them all for every command would take time in the square of their number.
type unposed struct{ from, to *Snapshot }

// poseAll makes s.Players whole.
func (s *Scene) poseAll() {
	if s.unposed.from == nil {
		return
	}
	s.Players = slices.Grow(s.Players[:0], len(s.unposed.from.Bodies))
	for i := range s.unposed.from.Bodies {
		s.pose(i)
	}
	s.unposed = unposed{}
}

// poseOne makes sure that s.Players has player id, if the scene does.
func (s *Scene) poseOne(id rules.PlayerID) {
	if from := s.unposed.from; from != nil && id >= 0 && int(id) < len(from.Bodies) {
		s.Players = s.Players[:0]
		s.pose(int(id))
	}
}

// hullReach is more than any player's hull reaches from its origin, however it is turned, in u.
const hullReach = 40

// poseNear makes sure that s.Players has every player who touches a box.
func (s *Scene) poseNear(box *physics.Bounds) {
	from, to := s.unposed.from, s.unposed.to
	if from == nil {
		return
	}
	var low, high [2]int32
	for axis := range low {
		low[axis], high[axis] = onGrid(box.Min[axis]-hullReach), onGrid(box.Max[axis]+hullReach)
	}
	s.Players = s.Players[:0]
	for i := range from.Bodies {
		// An interpolated player is between two published places, and an extrapolated one within a stray of the first.
		a := &from.Bodies[i]
		p, q, stray := &a.Pos, &a.Pos, int32(0)
		if from.ID != to.ID && i < len(to.Bodies) && a.continuedBy(&to.Bodies[i]) {
			q = &to.Bodies[i].Pos
		} else {
			stray = s.stray(a)
		}
		apart := max(p[0], q[0])+stray < low[0] || min(p[0], q[0])-stray > high[0] ||
			max(p[1], q[1])+stray < low[1] || min(p[1], q[1])-stray > high[1]
		if !apart || a.Mover != 0 { // a mover may carry its rider anywhere
			s.pose(i)
		}
	}
}

// stray returns more than the distance that Scene.extrapolate can move a body, in the steps of a published position.
func (s *Scene) stray(b *Body) int32 {
	from := s.unposed.from
	dt := max(0, min(s.View.At-from.Time, maxExtrapolation)).Seconds()
	var pos physics.Vec
	var speed float64
	for axis := range pos {
		pos[axis], speed = float64(b.Pos[axis])/PosGrid, speed+math.Abs(float64(int(b.Vel[axis])*VelGrid))
	}
	fall := math.Abs(float64(float64(from.Gravity) * s.Map.PullAt(pos).Strength * dt))
	return int32(min(2*MaxCoordinate, 1.1*(speed+fall)*dt*PosGrid))
}
