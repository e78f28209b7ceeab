package nav

import (
	"math"
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

// Where nothing has weight, nodes fill the space, further apart where it is wide.
// A flier goes straight, so a link needs only a sweep of a ball and no trial.

const (
	// The least and the greatest distance between neighbours, in u.
	shortHop, longHop = 64, 256
	// A ball of roomy u leaves a flier space to turn. One of snug u fits wherever he does.
	roomy, snug = 24, 14
)

func (g *Graph) expandFlight(id NodeID) {
	from, hop := g.Nodes[id].Pos, float64(shortHop)
	for hop < longHop && !g.world.Trace(from, from, physics.Hull{Radius: 1.5 * hop}, physics.MaskPlayer).StartSolid {
		hop *= 2
	}
	for _, d := range [...]physics.Vec{
		{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1},
		{1, 1, 1}, {-1, 1, 1}, {1, -1, 1}, {-1, -1, 1}, {1, 1, -1}, {-1, 1, -1}, {1, -1, -1}, {-1, -1, -1},
	} {
		g.scoutFlight(id, physics.Normalize(d), hop)
	}
	g.Nodes[id].Open = hop > shortHop
}

func (g *Graph) scoutFlight(id NodeID, dir physics.Vec, hop float64) {
	from := g.Nodes[id].Pos
	end := g.sweep(from, physics.MulAdd(from, hop, dir)).End
	if physics.Distance(from, end) < hop/2 {
		return
	}
	if !g.weightless(end) {
		g.scoutCrossing(id, dir)
		return
	}
	l := Link{Kind: Fly}
	l.To = g.nearest(end, 0.8*hop, func(n *Node) bool { return n.medium == space && !g.sweep(end, n.Pos).Hit() })
	switch {
	case l.To == id:
	case l.To == None:
		if len(g.Nodes) < maxNodes && g.calm(from, end) {
			s := standing(g.Map, end)
			s.Flags = physics.Free
			g.linkFlight(id, g.add(&s))
		}
	case !slices.ContainsFunc(g.Nodes[id].Links, func(known Link) bool { return known.To == l.To }) && g.clear(from, g.Nodes[l.To].Pos):
		g.linkFlight(id, l.To)
	}
}

// linkFlight joins two nodes, both ways unless a wind is against it.
func (g *Graph) linkFlight(a, b NodeID) {
	t := trial{seconds: physics.Distance(g.Nodes[a].Pos, g.Nodes[b].Pos) / max(g.Params.RunSpeed, 1)}
	g.link(a, Link{Kind: Fly, To: b}, &t)
	if g.calm(g.Nodes[b].Pos, g.Nodes[a].Pos) {
		g.link(b, Link{Kind: Fly, To: a}, &t)
	}
}

func (g *Graph) sweep(from, to physics.Vec) physics.Trace {
	g.spent++
	if t := g.world.Trace(from, to, physics.Hull{Radius: roomy}, physics.MaskPlayer); !t.StartSolid {
		return t
	}
	return g.world.Trace(from, to, physics.Hull{Radius: snug}, physics.MaskPlayer)
}

// clear tells whether a flier can go straight from one point to another.
func (g *Graph) clear(from, to physics.Vec) bool {
	return !g.sweep(from, to).Hit() && g.calm(from, to)
}

// calm tells whether a flight meets no gravity, danger, trigger or strong head wind.
func (g *Graph) calm(from, to physics.Vec) bool {
	const reach = 32 // u, of a body in any pose
	steps, dir := math.Ceil(physics.Distance(from, to)/reach), physics.Normalize(to.Sub(from))
	for step := 1.0; step <= steps; step++ {
		p := physics.Lerp(from, to, step/steps)
		body := physics.Bounds{Min: p, Max: p}.Grow(reach)
		if !g.weightless(p) || !g.Map.Bounds.Contains(p) || g.world.crushes(body) || g.world.Contents(p, physics.Lava|physics.Slime) != 0 {
			return false
		}
		for i := range g.Map.Triggers {
			if t := &g.Map.Triggers[i]; felt(t, body) && (t.Kind != maps.Wind || physics.Dot(t.Target, dir) < -g.Params.RunSpeed/2) {
				return false
			}
		}
	}
	return true
}

// inSpace returns the nearest weightless node from which a point is in plain view, or None.
func (g *Graph) inSpace(p physics.Vec) NodeID {
	sees := func(n *Node) bool {
		return n.medium == space && n.entered && !g.world.Trace(n.Pos, p, physics.Hull{Radius: snug / 2}, physics.MaskPlayer).Hit()
	}
	if id := g.nearest(p, shortHop, sees); id != None {
		return id
	}
	return g.nearest(p, longHop, sees)
}

// Shortcut returns the furthest of the next few nodes towards a goal that a flier can head straight for.
func (g *Graph) Shortcut(from physics.Vec, first NodeID, goal *Goal) NodeID {
	for range 3 {
		next, ok := g.Next(first, goal)
		if !ok || next.Kind != Fly || next.door != 0 || !g.clear(from, g.Nodes[next.To].Pos) {
			break
		}
		first = next.To
	}
	return first
}

// Thrust returns a direction as a flier's forward, right and up, the largest of which is its length.
func Thrust(body physics.Quat, dir physics.Vec) physics.Vec {
	d := physics.Unrotate(body, dir)
	largest := max(math.Abs(d[0]), math.Abs(d[1]), math.Abs(d[2]), 1e-9)
	return physics.Scale(physics.Vec{d[0], -d[1], d[2]}, min(1, physics.Length(dir))/largest)
}
