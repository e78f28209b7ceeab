package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"hindsight/maps"
	"hindsight/physics"
)

const (
	// spacing is that of the lattice that nodes keep to where they can, in u.
	// It is less than twice the reach of a pickup, so some node touches each item.
	spacing = 48
	// merge is the distance within which a trial's end counts as a known node, in u.
	merge = 32
	// maxNodes bounds the memory of a graph. What lies beyond stays unknown.
	maxNodes = 60000
	// farAway is where a scout heads in order to go as far as he can, in u.
	farAway = 4096
)

// New returns a graph that has only the spawn points. Grow does the rest.
func New(m *maps.Map, params physics.Params) *Graph {
	g := &Graph{Map: m, Params: params, cells: map[cell][]NodeID{}}
	for _, item := range m.Items {
		g.Goals = append(g.Goals, Goal{Pos: item.Pos, Node: None})
	}
	for _, spawn := range m.Spawns {
		s := physics.State{Pos: spawn.Pos, Body: mgl64.QuatIdent()}
		s.Pos = s.Pos.Add(s.Up())
		g.Goals = append(g.Goals, Goal{Pos: spawn.Pos, Node: None})
		if t := g.try(s, g.tripTo(s.Pos, s.Pos, Link{Kind: Drop, coast: true}), landed); t.ending == arrived {
			g.add(&t.State)
		}
	}
	return g
}

// Ready tells whether the graph is complete. Until then it has no routes.
func (g *Graph) Ready() bool { return g.routed == len(g.Goals) }

// Grow does about as much work as this many steps of movement. The finished
// graph is the same however the work is sliced.
func (g *Graph) Grow(steps int) {
	for g.spent = 0; g.spent < steps && !g.Ready(); {
		if g.expanded < len(g.Nodes) {
			g.expand(NodeID(g.expanded))
			g.expanded++
		} else {
			g.routeNext()
		}
	}
}

func (g *Graph) expand(id NodeID) {
	n, open := g.Nodes[id], true
	for _, d := range [...]physics.Vec{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		if n.Wet {
			g.scoutSwim(id, n.neighbour(d))
		} else if !g.scoutWalk(id, n.neighbour(d)) {
			open = false
		}
	}
	if n.Wet {
		g.scoutSwim(id, physics.MulAdd(n.Pos, spacing, n.Up()))
		g.scoutSwim(id, physics.MulAdd(n.Pos, -spacing, n.Up()))
	}
	g.Nodes[id].Open = open && !n.Wet
	for i := range g.Map.Triggers {
		g.scoutTrigger(id, i)
	}
	g.Nodes[id].Links = slices.Clone(g.Nodes[id].Links) // sheds spare capacity
}

// neighbour returns the next point of the lattice in a direction of the node's own frame.
func (n *Node) neighbour(d physics.Vec) physics.Vec {
	p := physics.Unrotate(n.Body, n.Pos)
	for i := range 2 {
		p[i] = (math.Round(p[i]/spacing) + d[i]) * spacing
	}
	return physics.Rotate(n.Body, p)
}

// scoutWalk runs at a point, tries a jump if something is in the way, and tells whether nothing was.
func (g *Graph) scoutWalk(id NodeID, to physics.Vec) bool {
	start := g.restingAt(id)
	t := g.try(start, g.tripTo(start.Pos, to, Link{}), func(trip *Trip, s *physics.State) bool {
		way := Flat(trip.Dest.Sub(s.Pos), s.Up())
		return physics.Length(way) < arrival || physics.Dot(way, trip.Dest.Sub(trip.From)) < 0 || swimming(s)
	})
	if t.ending == arrived && Airborne(&t.State) && !g.setDown(&t.State, start.Pos) {
		g.scoutLedge(id, to, t.ledge)
		return false
	}
	switch t.ending {
	case arrived:
		return g.connect(id, &t, Link{})
	case blocked:
		g.connect(id, &t, Link{})
		g.scoutClimb(id, to)
	case died:
		g.Nodes[id].Risky = true
		g.scoutLeap(id, to, physics.Distance(start.Pos, t.Pos)-spacing/2, farAway)
	}
	return false
}

// setDown puts a player who skims over stairs on them, and tells whether there were any.
func (g *Graph) setDown(s *physics.State, from physics.Vec) bool {
	up := s.Up()
	depth := stairDrop + physics.Dot(s.Pos.Sub(from), up)
	floor := g.Map.Solid.Trace(s.Pos, physics.MulAdd(s.Pos, -max(depth, 8), up), s.Hull(), physics.MaskPlayer)
	feet := physics.MulAdd(floor.End, -23, up)
	if physics.Dot(floor.Normal, up) < 0.7 || g.Map.Solid.Contents(feet)&physics.MaskLiquid != 0 {
		return false
	}
	t := trial{State: *s}
	t.Pos, t.Flags = floor.End, t.Flags|physics.OnGround
	if g.touchTriggers(&t, &Trip{}); t.ending != going {
		return false
	}
	*s = t.State
	return true
}

// scoutLedge drops off an edge, and leaps from it.
func (g *Graph) scoutLedge(id NodeID, to physics.Vec, ledge float64) {
	start, l := g.restingAt(id), Link{Kind: Drop}
	t := g.try(start, g.tripTo(start.Pos, to, l), landed)
	depth := float64(farAway)
	if t.ending == arrived && g.connect(id, &t, l) {
		depth = physics.Dot(start.Pos.Sub(t.Pos), start.Up())
	} else if t.ending == died {
		g.Nodes[id].Risky = true
	}
	g.scoutLeap(id, to, ledge, depth)
}

// scoutLeap jumps as far as possible from an edge. It is worth a link if it ends higher than a drop would.
func (g *Graph) scoutLeap(id NodeID, to physics.Vec, ledge, dropDepth float64) {
	const fullSpeed, margin = 40, 8 // u
	edge := g.Nodes[id].Pos
	dir := physics.Normalize(to.Sub(edge))
	if ledge < fullSpeed {
		behind := g.nearest(physics.MulAdd(edge, -spacing, dir), merge, func(n *Node) bool { return !n.Wet })
		if behind != None {
			id, ledge = behind, ledge+physics.Dot(edge.Sub(g.Nodes[behind].Pos), dir)
		}
	}
	start, l := g.restingAt(id), Link{Kind: Jump, runUp: float32(ledge - margin)}
	t := g.try(start, g.tripTo(start.Pos, physics.MulAdd(start.Pos, farAway, dir), l), landed)
	if t.ending != arrived {
		return
	}
	higher := physics.Dot(start.Pos.Sub(t.Pos), start.Up()) < dropDepth-g.Params.StepHeight
	if higher && g.supported(&t.State) || len(t.items) > 0 {
		g.connect(id, &t, l)
	}
}

// scoutClimb jumps onto or over what blocks a walk, if there is room above it.
func (g *Graph) scoutClimb(id NodeID, to physics.Vec) {
	start, p := g.restingAt(id), &g.Params
	up, hull := start.Up(), start.Hull()
	highest := min(p.JumpSpeed*p.JumpSpeed/max(2*p.Gravity, 1), 256) + p.StepHeight
	top := g.Map.Solid.Trace(start.Pos, physics.MulAdd(start.Pos, highest, up), hull, physics.MaskPlayer).End
	over := g.Map.Solid.Trace(top, top.Add(to.Sub(start.Pos)), hull, physics.MaskPlayer)
	if over.Hit() {
		return
	}
	to = g.Map.Solid.Trace(over.End, to, hull, physics.MaskPlayer).End
	l := Link{Kind: Jump, runUp: 4}
	if t := g.try(start, g.tripTo(start.Pos, to, l), landed); t.ending == arrived {
		g.connect(id, &t, l)
	}
}

// scoutSwim swims at a point. If a wall is in the way, it tries to climb out over it.
func (g *Graph) scoutSwim(id NodeID, to physics.Vec) {
	start, l := g.restingAt(id), Link{Kind: Swim}
	trip := g.tripTo(start.Pos, to, l)
	trip.destWet = true
	t := g.try(start, trip, func(trip *Trip, s *physics.State) bool {
		return physics.Distance(s.Pos, trip.Dest) < 1.5*arrival || !swimming(s)
	})
	if t.ending <= blocked && !Airborne(&t.State) {
		g.connect(id, &t, l)
	}
	shallow := g.Map.Solid.Contents(physics.MulAdd(start.Pos, 1.5*spacing, start.Up()))&physics.Water == 0
	if !shallow || t.ending == arrived && swimming(&t.State) || Flat(to.Sub(start.Pos), start.Up()) == (physics.Vec{}) {
		return
	}
	trip = g.tripTo(start.Pos, physics.Lerp(start.Pos, to, 2), l)
	if t = g.try(start, trip, func(_ *Trip, s *physics.State) bool { return grounded(s) && !swimming(s) }); t.ending == arrived {
		g.connect(id, &t, l)
	}
}

// scoutTrigger runs into a pad or a teleporter, if it is near.
func (g *Graph) scoutTrigger(id NodeID, index int) {
	trigger, start := &g.Map.Triggers[index], g.restingAt(id)
	up, way := start.Up(), trigger.Box.Nearest(start.Pos).Sub(start.Pos)
	if trigger.Kind > maps.Teleporter || physics.Length(Flat(way, up)) > 1.75*spacing || math.Abs(physics.Dot(way, up)) > 2*spacing {
		return
	}
	l := Link{Kind: Pad, trigger: int16(index), coast: true}
	if trigger.Kind == maps.Teleporter {
		l.Kind = Teleport
	}
	t := g.try(start, g.tripTo(start.Pos, start.Pos, l), landed)
	// A steered flight recovers from a push, but one that goes on from pad to pad must be left alone.
	steered := l
	steered.coast = false
	if t.ending == arrived && (g.connect(id, &t, steered) || g.connect(id, &t, l)) || l.Kind != Pad {
		return
	}
	// This pad throws him straight up, or short: he has to steer for somewhere.
	for _, d := range [...]physics.Vec{{farAway, 0}, {0, farAway}, {-farAway, 0}, {0, -farAway}} {
		to := start.Pos.Add(physics.Rotate(start.Body, d))
		if t := g.try(start, g.tripTo(start.Pos, to, steered), landed); t.ending == arrived {
			g.connect(id, &t, steered)
		}
	}
}

// connect links a node to the one where a scout ended, which it adds if need be.
func (g *Graph) connect(from NodeID, scout *trial, l Link) bool {
	if Airborne(&scout.State) {
		return false
	}
	wet := swimming(&scout.State)
	if wet && l.Kind == Walk {
		l.Kind = Swim
	}
	if l.To = g.nearest(scout.Pos, merge, func(n *Node) bool { return n.Wet == wet }); l.To != None {
		gap := physics.Distance(scout.Pos, g.Nodes[l.To].Pos)
		switch {
		case l.To == from:
			return false
		case l.Kind == Walk && gap < 2*arrival:
			return g.link(from, l, scout)
		}
		if t, ok := g.travel(g.restingAt(from), g.Start(from, l)); ok {
			return g.link(from, l, &t)
		}
		if gap < merge/2 {
			return false
		}
	}
	trip := g.tripTo(g.Nodes[from].Pos, scout.Pos, l)
	trip.destWet = wet
	t, ok := g.travel(g.restingAt(from), trip)
	if !ok || len(g.Nodes) >= maxNodes {
		return false
	}
	l.To = g.add(&scout.State)
	return g.link(from, l, &t)
}

func (g *Graph) link(from NodeID, l Link, t *trial) bool {
	l.Seconds, l.cost = float32(t.seconds), costOf(l.Kind, t)
	for _, item := range t.items {
		if goal := &g.Goals[item]; goal.Node == None {
			goal.Node, goal.Flight, goal.InFlight = from, l, true
		}
	}
	g.Nodes[l.To].entered = true
	n := &g.Nodes[from]
	if !slices.ContainsFunc(n.Links, func(known Link) bool { return known.To == l.To && known.cost <= l.cost }) {
		n.Links = append(n.Links, l)
	}
	return true
}
