package game

import (
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// MoverState is what is published of a mover: from Start on it goes from the
// phase From towards one end of its stroke. It changes only when the mover sets
// off, so a view can pose it at any time, whichever snapshots were lost.
type MoverState struct {
	Start   rules.Millis
	From    int32
	Opening bool
}

func (s MoverState) phase(m *maps.Mover, at rules.Millis) int64 {
	if m.Restless() {
		return int64(at)
	}
	run := int64(max(0, at-s.Start))
	if !s.Opening {
		run = -run
	}
	return max(0, min(m.Stroke, int64(s.From)+run))
}

// MoverPose is a mover in a scene.
type MoverPose struct {
	frame.Mover
	state MoverState
	reach physics.Bounds
}

// Block is a solid, invisible box that the server has put in the world. The zero Block is none.
type Block struct{ Min, Max [3]int16 }

// maxBlocks is how many blocks there can be.
const maxBlocks = 8

// Hull returns the block as a shape around the world's origin.
func (b Block) Hull() (h physics.Hull) {
	for i := range b.Min {
		h.Box.Min[i], h.Box.Max[i] = float64(b.Min[i]), float64(b.Max[i])
	}
	return h
}

func (s *Snapshot) moverState(i int) MoverState {
	if i < len(s.Movers) {
		return s.Movers[i]
	}
	return MoverState{}
}

// MoverPose returns where mover i of m is at the snapshot's own time.
func (s *Snapshot) MoverPose(m *maps.Map, i int) maps.Pose {
	return m.Movers[i].PoseAt(s.moverState(i).phase(&m.Movers[i], s.Time))
}

func (s *Scene) poseMovers(from, to *Snapshot, at rules.Millis) {
	s.Movers, s.Blocks = s.Movers[:0], from.Blocks
	for i := range s.Map.Movers {
		m, state := &s.Map.Movers[i], to.moverState(i)
		if state.Start > at {
			state = from.moverState(i)
		}
		p := MoverPose{state: state}
		p.Phase = state.phase(m, at)
		p.Pose = m.PoseAt(p.Phase)
		p.Moving = m.Kind == maps.Rotator || m.PoseAt(state.phase(m, at+1)) != p.Pose
		p.reach = m.Reach(p.Pose)
		s.Movers = append(s.Movers, p)
	}
}

// traceMover adds mover i to a trace, unless the hull starts inside it: a mover that a player has blocked is not solid
// to that player until they are apart.
func (s *Scene) traceMover(i int, best *physics.Trace, from, to physics.Vec, hull physics.Hull, mask physics.Contents) {
	t := s.Map.Movers[i].Trace(s.Movers[i].Pose, from, to, hull, mask)
	if !t.StartSolid && t.Fraction < best.Fraction {
		t.Entity, t.StartSolid = moverEntity(i), best.StartSolid
		*best = t
	}
}

func moverEntity(i int) physics.Entity { return physics.Entity(rules.MaxPlayers + 1 + i) }

// traceExcept sweeps a hull through the map and every mover but one, which may be -1.
func (s *Scene) traceExcept(except int, from, to physics.Vec, hull physics.Hull, mask physics.Contents) physics.Trace {
	best := s.Map.Solid.Trace(from, to, hull, mask)
	if len(s.Movers) == 0 {
		return best
	}
	box := hull.Bounds()
	path := box.Shift(from).Union(box.Shift(best.End)).Grow(maps.TurnedHull)
	for i := range s.Movers {
		if i != except && path.Overlaps(s.Movers[i].reach) {
			s.traceMover(i, &best, from, to, hull, mask)
		}
	}
	return best
}
