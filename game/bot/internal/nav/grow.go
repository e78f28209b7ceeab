package nav

import (
	"math"
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

const (
	// spacing is that of the lattice that nodes keep to where they can, in u.
	// It is less than twice the reach of a pickup, so some node touches each item.
	spacing = 48
	// merge is the distance within which a trial's end counts as a known node, in u.
	merge = 32
	// On a curved floor, where trials are dear, nodes are this much further apart.
	sparse = 1.6
	// maxNodes bounds the memory of a graph. What lies beyond stays unknown.
	maxNodes = 60000
	// farAway is where a scout heads in order to go as far as it can, in u.
	farAway = 4096
)

// New returns a graph that has only the spawn points. Grow does the rest.
func New(m *maps.Map, params physics.Params) *Graph {
	g := &Graph{Map: m, Params: params, cells: map[cell][]NodeID{}, carriers: carriersOf(m), switches: switchesOf(m)}
	g.world = newWorld(m, g.switches)
	for i, item := range m.Items {
		below := physics.MulAdd(item.Pos, -spacing, m.PullAt(item.Pos).Up)
		if !g.weightless(item.Pos) && !g.world.Trace(item.Pos, below, physics.Hull{}, physics.MaskPlayer).Hit() {
			g.floating = append(g.floating, i)
		}
		g.Goals = append(g.Goals, Goal{Pos: item.Pos, Node: None})
	}
	for _, spawn := range m.Spawns {
		g.Goals = append(g.Goals, Goal{Pos: spawn.Pos, Node: None})
		g.seed(spawn.Pos)
	}
	return g
}

// seed adds a node where a player who appears at a place comes to rest.
func (g *Graph) seed(pos physics.Vec) {
	s := standing(g.Map, pos)
	s.Pos = s.Pos.Add(s.Up())
	if g.weightless(s.Pos) {
		s.Flags = physics.Free
		g.add(&s)
	} else if t := g.try(s, g.tripTo(s.Pos, s.Pos, Link{Kind: Drop, coast: true}), landed); t.ending == arrived {
		g.add(&t.State)
	}
}

// Ready tells whether the graph is complete. Until then it has no routes.
func (g *Graph) Ready() bool { return g.routed == len(g.switches)+len(g.Goals) }

// Grow does about as much work as this many steps of movement. The finished
// graph is the same however the work is sliced.
func (g *Graph) Grow(steps int) {
	g.Slices++
	for g.spent = 0; g.spent < steps && !g.Ready(); {
		switch {
		case g.expanded < len(g.Nodes):
			g.expand(NodeID(g.expanded))
			g.expanded++
		case g.seeded < len(g.Map.TeamSpawns): // a team may start in a room that no way leads into
			if pos := g.Map.TeamSpawns[g.seeded].Pos; g.Locate(pos) == None {
				g.seed(pos)
			}
			g.seeded++
		default:
			g.routeNext()
		}
	}
}

func (g *Graph) expand(id NodeID) {
	switch g.Nodes[id].medium {
	case land:
		g.expandLand(id)
	case water:
		g.expandWater(id)
	case space:
		g.expandFlight(id)
	}
	for i := range g.Map.Triggers {
		g.scoutTrigger(id, i)
	}
	g.Nodes[id].Links = slices.Clone(g.Nodes[id].Links) // sheds spare capacity
}

func compass() [8]physics.Vec {
	return [...]physics.Vec{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
}

func (g *Graph) expandLand(id NodeID) {
	n, open := g.Nodes[id], true
	for _, d := range compass() {
		if to := n.neighbour(d); g.scoutLadder(id, to) || !g.stride(id, to) && !g.rejoin(id, to) && !g.scoutWalk(id, to) {
			open = false
		}
	}
	g.Nodes[id].Open = open
	g.scoutRides(id)
	g.scoutOverhead(id)
}

func (g *Graph) expandWater(id NodeID) {
	n := g.Nodes[id]
	for _, d := range compass() {
		g.scoutSwim(id, n.neighbour(d))
		g.scoutLadder(id, n.neighbour(d))
	}
	g.scoutSwim(id, physics.MulAdd(n.Pos, spacing, n.up()))
	g.scoutSwim(id, physics.MulAdd(n.Pos, -spacing, n.up()))
}

// neighbour returns the next point of the lattice in a direction of the node's own frame.
func (n *Node) neighbour(d physics.Vec) physics.Vec {
	if n.curved { // no lattice fits
		return physics.MulAdd(n.Pos, sparse*spacing, physics.Rotate(n.Body, physics.Normalize(d)))
	}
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
	in, up := mediumOf(&scout.State), g.Map.PullAt(scout.Pos).Up
	if in == water && l.Kind == Walk {
		l.Kind = Swim
	}
	reach := float64(merge)
	if curved(up) {
		reach *= sparse
	}
	l.To = g.nearest(scout.Pos, reach, func(n *Node) bool { return n.medium == in && (in == space || physics.Dot(n.up(), up) > 0.7) })
	if l.To != None {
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
		if gap < reach/2 {
			return false
		}
	}
	trip := g.tripTo(g.Nodes[from].Pos, scout.Pos, l)
	trip.destWet = in == water
	t, ok := g.travel(g.restingAt(from), trip)
	if !ok || len(g.Nodes) >= maxNodes {
		return false
	}
	l.To = g.add(&scout.State)
	return g.link(from, l, &t)
}

// connectFlight links the end of a flight that was left alone. A steered flight recovers
// from a push, but one that goes on from pad to pad, or round a planet, cannot be steered.
func (g *Graph) connectFlight(from NodeID, scout *trial, coasting Link) bool {
	steered := coasting
	steered.coast = false
	return g.connect(from, scout, steered) || g.connect(from, scout, coasting)
}

func (g *Graph) link(from NodeID, l Link, t *trial) bool {
	if l.Kind == Walk { // a trial may start from rest, but a bot is already running
		t.seconds = physics.Distance(g.Nodes[from].Pos, g.Nodes[l.To].Pos) / max(g.Params.RunSpeed, 1)
	}
	l.Seconds, l.cost = float32(t.seconds), costOf(l.Kind, t)
	if l.Kind != Teleport && l.Kind != Ride {
		l.door = g.doorBetween(&g.Nodes[from], &g.Nodes[l.To])
	}
	if door, ok := l.Door(); ok && remote(&g.Map.Movers[door]) {
		l.cost += ticks(min(g.Map.Movers[door].Stroke, 60000) * ticksPerSecond / 1000)
	}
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
