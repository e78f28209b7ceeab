package game

import (
	"slices"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// Scene is the world at one view. The client builds one to draw and to predict. The server builds the same one to run
// a command and to test its shot. A scene is a separate value, so rewinding moves nothing and has nothing to put back.
type Scene struct {
	Map     *maps.Map
	View    View
	Players []Pose
	items   []itemPose
	Movers  []MoverPose
	Blocks  [maxBlocks]Block
	// FromTime and ToTime are the two snapshots' times, and Frac is how far
	// the view is between them.
	FromTime, ToTime rules.Millis
	Frac             float64
	// Mixed must be set by code that changes a posed scene, so that the scene is not reused for the same view.
	Mixed bool
	// Ghostly lets movement pass through players and blocks.
	Ghostly bool
	// Lazy is for a scene that only steps run in. Set then leaves Players empty, and a step poses those that it may meet.
	// The two snapshots must not change while the scene is in use.
	Lazy bool

	unposed   unposed
	itemsFrom itemSource
}

// Pose is a player in a scene.
type Pose struct {
	frame.Player
	flags     BodyFlags
	life      Life
	teleports uint8
	From, To  physics.Vec // the positions in the two snapshots
}

// Find returns player id's pose, or nil.
func (s *Scene) Find(id rules.PlayerID) *Pose {
	s.poseOne(id)
	for i := range s.Players {
		if s.Players[i].ID == id {
			return &s.Players[i]
		}
	}
	return nil
}

// Show puts into f the players other than except, and the items that p has not taken.
func (s *Scene) Show(f *frame.Frame, except rules.PlayerID, p *Player) {
	f.Map, f.Players, f.Items, f.Movers = s.Map, f.Players[:0], f.Items[:0], f.Movers[:0]
	for i := range s.Movers {
		f.Movers = append(f.Movers, s.Movers[i].Mover)
	}
	for i := range s.Players {
		if pose := &s.Players[i]; pose.ID != except && pose.flags&Gibbed == 0 {
			f.Players = append(f.Players, pose.Player)
		}
	}
	for i := range s.items {
		item := s.items[i].Item
		item.Present = item.Present && (p == nil || !p.hasTaken(&s.items[i]))
		f.Items = append(f.Items, item)
	}
}

// Trace sweeps a hull through the map and its movers.
func (s *Scene) Trace(from, to physics.Vec, hull physics.Hull, mask physics.Contents) physics.Trace {
	return s.traceExcept(-1, from, to, hull, mask)
}

// Contents returns what fills a point. With Trace it makes a scene a physics.World.
func (s *Scene) Contents(p physics.Vec, mask physics.Contents) physics.Contents {
	return s.Map.Solid.Contents(p, mask)
}

// clear tells whether no wall stands between two points.
func (s *Scene) clear(from, to physics.Vec) bool {
	t := s.Trace(from, to, physics.Hull{}, physics.MaskShot)
	return !t.Hit() && !t.StartSolid
}

// firstBody returns the nearest living body on a ray, and its distance. Each body is tested against the whole ray. So
// two with a side in one plane give the same distance, and the lower slot wins the tie.
func (s *Scene) firstBody(from, dir physics.Vec, reach float64, ignore rules.PlayerID, passed []*Pose) (*Pose, float64) {
	first, nearest := (*Pose)(nil), reach
	path := physics.Spanning(from, physics.MulAdd(from, reach, dir)).Grow(1)
	s.poseNear(&path)
	for i := range s.Players {
		p := &s.Players[i]
		if p.ID == ignore || p.Dead || !p.Hull.Touches(&p.Pos, &path) || slices.Contains(passed, p) {
			continue
		}
		if dist, hit := physics.RayHull(from, dir, reach, p.Pos, p.Hull); hit && (first == nil || dist < nearest) {
			first, nearest = p, dist
		}
	}
	return first, nearest
}
