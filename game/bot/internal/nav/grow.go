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
	for i, item := range m.Items {
		below := physics.MulAdd(item.Pos, -spacing, UpOf(mgl64.QuatIdent()))
		if !m.Solid.Trace(item.Pos, below, physics.Hull{}, physics.MaskPlayer).Hit() {
			g.floating = append(g.floating, i)
		}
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
		} else if to := n.neighbour(d); !g.stride(id, to) && !g.scoutWalk(id, to) {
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
	if l.Kind == Walk { // a trial may start from rest, but a bot is already running
		t.seconds = physics.Distance(g.Nodes[from].Pos, g.Nodes[l.To].Pos) / max(g.Params.RunSpeed, 1)
	}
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
