package nav

import (
	"container/heap"
	"math"
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

// Goal is a place that bots travel to.
type Goal struct {
	Pos  physics.Vec
	Node NodeID // None if there is no way to it
	// InFlight is set for an item that hangs in the air. Flight leads from Node through it.
	InFlight bool
	Flight   Link

	costs []ticks // of the best way from each node
	shut  []int   // the doors that the way cannot use, because it leads to their switch
}

func (goal *Goal) bars(door uint8) bool { return door != 0 && slices.Contains(goal.shut, int(door)-1) }

// ticks measure a way: its time, and more for its risks.
type ticks uint16

const (
	ticksPerSecond       = 100
	noWay          ticks = math.MaxUint16
	// itemReach is how near on each axis a player surely picks an item up, in u.
	itemReach = 32
)

func costOf(kind Kind, t *trial) ticks {
	extra := [...]float64{Walk: 0, Drop: 0.2, Jump: 0.6, Swim: 0.1, Cross: 0.2, Climb: 0.3, Ride: 0}[kind]
	return ticks(max(1, min(t.seconds+extra+float64(t.damage)/3, 60)*ticksPerSecond))
}

// toll keeps routes away from walls, edges, crushers and moving floors.
func (g *Graph) toll(id NodeID) (t int) {
	n := &g.Nodes[id]
	if n.on != 0 {
		switch i := int(n.on) - 1; {
		case lifts(g.Map, i): // which would start under the player
			t += 150
		case g.Map.Movers[i].Kind == maps.Rotator:
			t += 10
		}
	}
	if n.crushed {
		t += 300
	}
	if !n.Open {
		t += 4
	}
	if n.Risky {
		t += 20
	}
	if n.Brink {
		t += 40
	}
	return t
}

type inbound struct {
	from NodeID
	cost ticks
	door uint8
}

// reverseLinks lists the links into each node, unless that has been done.
func (g *Graph) reverseLinks() {
	if g.inbound != nil {
		return
	}
	g.inbound = make([][]inbound, len(g.Nodes))
	for from := range g.Nodes {
		for _, l := range g.Nodes[from].Links {
			g.inbound[l.To] = append(g.inbound[l.To], inbound{NodeID(from), l.cost + ticks(g.toll(l.To)), l.door})
		}
	}
}

// routeNext makes the table of one more switch or goal, by Dijkstra's search backwards from it.
func (g *Graph) routeNext() {
	g.reverseLinks()
	var goal *Goal
	if g.routed < len(g.switches) {
		goal = &g.switches[g.routed].Goal
		g.anchorSwitch(&g.switches[g.routed])
	} else {
		goal = &g.Goals[g.routed-len(g.switches)]
		g.anchor(goal)
	}
	if goal.Node != None {
		goal.costs = g.costsTo(goal)
	}
	g.spent += len(g.Nodes) / 8
	if g.routed++; g.routed == len(g.switches) {
		g.dropLockedLinks()
	}
	if g.Ready() || g.routed == len(g.switches) {
		g.inbound = nil
	}
}

// anchor picks the node from which a step or a hop touches a goal.
func (g *Graph) anchor(goal *Goal) {
	if g.weightless(goal.Pos) {
		goal.Node = g.inSpace(goal.Pos)
		return
	}
	id := g.nearest(goal.Pos, 2*spacing, func(n *Node) bool {
		way, up := goal.Pos.Sub(n.Pos), n.up()
		height := physics.Dot(way, up)
		across := physics.Length(Flat(way, up))
		return (across < spacing || n.curved && across < sparse*spacing) && n.entered && height > -itemReach && height < 2*itemReach &&
			!g.Map.Solid.Trace(n.Pos, goal.Pos, physics.Hull{}, physics.MaskPlayer).Hit()
	})
	if id != None {
		goal.Node, goal.InFlight = id, false
	}
}

func (g *Graph) costsTo(goal *Goal) []ticks {
	end, costs := goal.Node, make([]ticks, len(g.Nodes))
	for i := range costs {
		costs[i] = noWay
	}
	costs[end] = 0
	for queue := (frontier{{from: end}}); len(queue) > 0; {
		at := queue.take()
		if at.cost > costs[at.from] {
			continue
		}
		for _, in := range g.inbound[at.from] {
			if cost := int(at.cost) + int(in.cost); cost < int(costs[in.from]) && !goal.bars(in.door) {
				costs[in.from] = ticks(cost)
				queue.put(inbound{from: in.from, cost: ticks(cost)})
			}
		}
	}
	return costs
}

// frontier is a heap, cheapest first. put and take avoid the allocations of heap.Push and heap.Pop.
type frontier []inbound

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(x any)        { *f = append(*f, x.(inbound)) }
func (f *frontier) Pop() any          { *f = (*f)[:len(*f)-1]; return nil }

func (f *frontier) put(in inbound) {
	*f = append(*f, in)
	heap.Fix(f, len(*f)-1)
}

func (f *frontier) take() inbound {
	first := (*f)[0]
	heap.Pop(f)
	return first
}

// Seconds returns about how long the way from a node to a goal takes, if there is one.
func (goal *Goal) Seconds(from NodeID) (seconds float64, ok bool) {
	if goal.costs == nil || from == None || goal.costs[from] == noWay {
		return 0, false
	}
	return float64(goal.costs[from]) / ticksPerSecond, true
}

// Next returns the first link of the best way from a node to a goal. There is none from the goal's own node.
func (g *Graph) Next(from NodeID, goal *Goal) (best Link, ok bool) {
	if _, ok := goal.Seconds(from); !ok || from == goal.Node {
		return best, false
	}
	least := int(noWay)
	for _, l := range g.Nodes[from].Links {
		if cost := int(goal.costs[l.To]) + int(l.cost) + g.toll(l.To); cost < least && !goal.bars(l.door) {
			best, least = l, cost
		}
	}
	return best, true
}
