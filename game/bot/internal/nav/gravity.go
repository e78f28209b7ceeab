package nav

import (
	"math"
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

// standing returns a player at rest, upright under the gravity of a place.
func standing(m *maps.Map, at physics.Vec) physics.State {
	return physics.State{Pos: at, Body: physics.Arc(physics.Vec{0, 0, 1}, m.PullAt(at).Up)}
}

// Levelled returns the frame that a player moves in: his body, as it will be once it has turned to the pull.
func Levelled(s *physics.State, pull physics.Pull) physics.Quat {
	if up := s.Up(); !Flying(s) && up != pull.Up {
		return physics.MulQuat(physics.Arc(up, pull.Up), s.Body)
	}
	return s.Body
}

// Level returns the part of v along which a player can steer: all of it in free flight.
func Level(s *physics.State, v physics.Vec) physics.Vec {
	if Flying(s) {
		return v
	}
	return Flat(v, s.Up())
}

// breaks tells whether two nearby pulls belong to different regions, rather than to one curved field.
func breaks(a, b physics.Pull) bool {
	return (a.Strength == 0) != (b.Strength == 0) || physics.Dot(a.Up, b.Up) < 0.85
}

func (g *Graph) weightless(p physics.Vec) bool {
	return g.Params.Free != 0 || g.Map.PullAt(p).Strength == 0
}

// gravityAt returns how fast a player falls at a place, in u/s².
func (g *Graph) gravityAt(at physics.Vec, p *physics.Params) float64 {
	return float64(p.Gravity * g.Map.PullAt(at).Strength)
}

// settled tells whether a player has come to terms with the gravity where he is.
func (g *Graph) settled(s *physics.State) bool {
	if Flying(s) {
		return g.weightless(s.Pos)
	}
	return !g.weightless(s.Pos) && physics.Dot(s.Up(), g.Map.PullAt(s.Pos).Up) > 0.99
}

func curved(up physics.Vec) bool {
	return max(math.Abs(up[0]), math.Abs(up[1]), math.Abs(up[2])) < 0.9999
}

// rejoin is a quick trial for a curved floor: a run to the known node that is nearest to a point.
func (g *Graph) rejoin(id NodeID, to physics.Vec) bool {
	from := &g.Nodes[id]
	if !from.curved {
		return false
	}
	l := Link{To: g.nearest(to, sparse*merge, func(n *Node) bool { return n != from && n.medium == land })}
	if l.To == None {
		return false
	}
	end := &g.Nodes[l.To]
	if slices.ContainsFunc(from.Links, func(known Link) bool { return known.To == l.To && known.Kind == Walk }) {
		return true
	}
	l.level = slices.ContainsFunc(end.Links, func(back Link) bool { return back.To == id && back.level })
	if l.level {
		return g.link(id, l, &trial{})
	}
	way, start := end.Pos.Sub(from.Pos), g.restingAt(id)
	climb := physics.Dot(way, physics.Normalize(from.up().Add(end.up())))
	start.Vel = physics.Scale(physics.Normalize(Flat(way, from.up())), g.Params.RunSpeed)
	t, ok := g.travel(start, g.Start(id, l))
	l.level = math.Abs(climb) < g.Params.StepHeight/2 && !from.Brink
	return ok && math.Abs(climb) < stairDrop/2 && g.link(id, l, &t)
}

// scoutCrossing heads into another gravity and sees where that leaves the player. With no direction he jumps into it.
func (g *Graph) scoutCrossing(id NodeID, dir physics.Vec) {
	start, l := g.restingAt(id), Link{Kind: Cross, coast: true}
	for i, part := range physics.Normalize(dir) {
		l.heading[i] = int8(127 * part)
	}
	if t := g.try(start, g.tripTo(start.Pos, start.Pos, l), landed); t.ending == arrived {
		g.connectFlight(id, &t, l)
	} else if t.ending == died {
		g.Nodes[id].Risky = true
	}
}

// scoutOverhead jumps into another gravity, if there is one within a jump's height.
func (g *Graph) scoutOverhead(id NodeID) {
	n, p := &g.Nodes[id], &g.Params
	height := min(p.JumpSpeed*p.JumpSpeed/max(2*g.gravityAt(n.Pos, p), 1), 256)
	if breaks(g.Map.PullAt(n.Pos), g.Map.PullAt(physics.MulAdd(n.Pos, height, n.up()))) {
		g.scoutCrossing(id, physics.Vec{})
	}
}

// cross steers the first part of a crossing, up to the other gravity.
func (t *Trip) cross(s *physics.State) Wish {
	dir := physics.Vec{float64(t.heading[0]), float64(t.heading[1]), float64(t.heading[2])}
	if dir != (physics.Vec{}) {
		return Wish{Dir: Run(s, physics.MulAdd(t.From, 4, dir), t.params)}
	}
	if grounded(s) {
		return Wish{Rise: 1}
	}
	return Wish{}
}
