package nav

import (
	"math"
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

// A ride is one link: from beside a lift or a train, on to it, and off at another stop.

// carrier is a mover that has room for a rider.
type carrier struct {
	mover *maps.Mover
	index int
	deck  physics.Vec // where the player stands at phase 0
	round int64       // ms; 0 for a lift
	stops []stop
}

type stop struct {
	phase, wait int64 // when it gets there, and for how long
	exits       []NodeID
	scouted     bool
}

const (
	// boardingMsec is how long before a train leaves that it is too late to run for it.
	boardingMsec = 600
	// maxStops bounds the work for a train, which has a link for each pair of them.
	maxStops = 8
)

// lifts tells whether mover i starts under a rider. Imported maps often build a lift as a rising door with a switch on top.
func lifts(m *maps.Map, i int) bool {
	mover := &m.Movers[i]
	if !remote(mover) || mover.Shift[2] <= stairDrop {
		return mover.Kind == maps.Lift
	}
	box := mover.Solid.Bounds()
	if size := box.Max.Sub(box.Min); min(size[0], size[1]) < spacing {
		return false
	}
	rider := box.Centre()
	rider[2] = box.Max[2] + arrival
	return slices.ContainsFunc(m.Triggers, func(t maps.Trigger) bool {
		return t.Kind == maps.Switch && slices.Contains(t.Calls.Movers, i) && t.Box.Grow(arrival).Contains(rider)
	})
}

func carriersOf(m *maps.Map) (carriers []carrier) {
	for i := range m.Movers {
		c := carrier{mover: &m.Movers[i], index: i}
		if lifts(m, i) {
			c.stops = []stop{{}, {phase: c.mover.Stroke}}
		}
		for _, s := range c.mover.Path {
			if s.Wait > boardingMsec && len(c.stops) < maxStops {
				c.stops = append(c.stops, stop{phase: c.round, wait: s.Wait})
			}
			c.round += s.Wait + s.Travel
		}
		if len(c.stops) > 1 && c.findDeck(m) {
			carriers = append(carriers, c)
		}
	}
	return carriers
}

// findDeck looks for the lowest floor in the mover's middle.
func (c *carrier) findDeck(m *maps.Map) bool {
	const step = 8 // u
	box := c.mover.Solid.Bounds()
	s, size := standing(m, box.Centre()), physics.Distance(box.Min, box.Max)/2+spacing
	for height := -size; height < size; height += step {
		from := physics.MulAdd(s.Pos, height, s.Up())
		t := c.mover.Solid.Trace(from, physics.MulAdd(from, -2*step, s.Up()), s.Hull(), physics.MaskPlayer)
		if !t.StartSolid && physics.Dot(t.Normal, s.Up()) > 0.7 {
			c.deck = t.End
			return true
		}
	}
	return false
}

func (c *carrier) deckAt(phase int64) physics.Vec { return c.mover.PoseAt(phase).ToWorld(c.deck) }

// docked tells whether it is at a stop, and will be for some ms more.
func (c *carrier) docked(at uint8, phase, more int64) bool {
	s := &c.stops[at]
	if c.round == 0 {
		return phase == s.phase
	}
	return c.since(s.phase, phase) < s.wait-more
}

// since returns how long a train takes from one phase to the next like another.
func (c *carrier) since(from, to int64) int64 { return ((to-from)%c.round + c.round) % c.round }

// seconds returns how long a ride takes. A bot spends part of the wait for a train on other things.
func (c *carrier) seconds(board, alight int) float64 {
	if c.round == 0 {
		return float64(c.mover.Stroke) / 1000
	}
	from := &c.stops[board]
	return float64(c.since(from.phase+from.wait, c.stops[alight].phase)+c.round/8) / 1000
}

// scoutRides boards whatever stops beside a node.
func (g *Graph) scoutRides(id NodeID) {
	for i := range g.carriers {
		c := &g.carriers[i]
		for board := range c.stops {
			if c.round == 0 && board > 0 || !g.boards(id, c, c.stops[board].phase) {
				continue
			}
			for alight := range c.stops {
				if alight != board {
					g.linkRide(id, Link{Kind: Ride, carrier: uint8(i), board: uint8(board), alight: uint8(alight)})
				}
			}
		}
	}
}

func (g *Graph) linkRide(id NodeID, l Link) {
	c := &g.carriers[l.carrier]
	start, end := &c.stops[l.board], &c.stops[l.alight]
	if !end.scouted {
		end.scouted = true
		g.world.with(c.index, end.phase, func() { end.exits = g.exits(c, end.phase) })
	}
	for _, l.To = range end.exits {
		walk := physics.Distance(g.Nodes[id].Pos, c.deckAt(start.phase)) + physics.Distance(c.deckAt(end.phase), g.Nodes[l.To].Pos)
		g.link(id, l, &trial{seconds: c.seconds(int(l.board), int(l.alight)) + walk/max(g.Params.RunSpeed, 1)})
	}
}

// boards tells whether a node is a safe place to wait at, and a short walk from the deck.
func (g *Graph) boards(id NodeID, c *carrier, phase int64) (ok bool) {
	const nearest, furthest = 24, 84 // u from the mover
	start, deck := g.restingAt(id), c.deckAt(phase)
	gap := physics.Length(Flat(c.mover.Reach(c.mover.PoseAt(phase)).Nearest(start.Pos).Sub(start.Pos), start.Up()))
	if !grounded(&start) || gap < nearest || gap > furthest || math.Abs(physics.Dot(deck.Sub(start.Pos), start.Up())) > stairDrop {
		return false
	}
	g.world.with(c.index, phase, func() {
		t, arrived := g.travel(start, g.tripTo(start.Pos, deck, Link{}))
		ok = arrived && grounded(&t.State)
	})
	return ok
}

// exits walks off a carrier to each side, and returns the nodes on firm ground that this leads to.
func (g *Graph) exits(c *carrier, phase int64) (exits []NodeID) {
	start, box := standing(g.Map, c.deckAt(phase)), c.mover.Solid.Bounds()
	start.Flags = physics.OnGround
	for _, d := range [...]physics.Vec{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		dir := physics.Rotate(start.Body, d)
		to := physics.MulAdd(start.Pos, math.Abs(physics.Dot(box.Max.Sub(box.Min), dir))/2+spacing, dir)
		t, ok := g.travel(start, g.tripTo(start.Pos, to, Link{}))
		if ok && Airborne(&t.State) { // the floor there is a step down
			t = g.try(t.State, g.tripTo(t.Pos, t.Pos, Link{Kind: Drop}), landed)
			ok = t.ending == arrived && physics.Dot(start.Pos.Sub(t.Pos), start.Up()) < stairDrop
		}
		if !ok || !grounded(&t.State) || t.Ground != physics.Static {
			continue
		}
		id := g.nearest(t.Pos, merge, func(n *Node) bool { return n.medium == land && g.InReach(start.Pos, n) })
		if id == None {
			id = g.add(&t.State)
		}
		exits = append(exits, id)
	}
	return exits
}

// Passage is how far a ride has got.
type Passage uint8

// The parts of a ride, in order, and its failure.
const (
	Waiting Passage = iota
	Boarding
	Aboard
	Leaving
	Stranded
)

// Carrier returns the mover of a Ride.
func (t *Trip) Carrier() int { return t.graph.carriers[t.carrier].index }

// Carry steers a Ride, given its mover's phase and whether the player stands on it.
func (t *Trip) Carry(s *physics.State, phase int64, on bool) (Wish, Passage) {
	c := &t.graph.carriers[t.carrier]
	deck := c.deckAt(phase)
	switch {
	case t.passage == Leaving:
	case on && c.docked(t.alight, phase, 0):
		t.passage = Leaving
	case on:
		t.passage = Aboard
	case t.passage == Aboard:
		if !Airborne(s) && physics.Distance(s.Pos, deck) > 3*spacing {
			t.passage = Stranded
		}
	case c.docked(t.board, phase, boardingMsec), t.passage == Boarding && c.docked(t.board, phase, 0):
		t.passage = Boarding
	default:
		t.passage = Waiting
	}
	switch t.through = t.passage != Waiting; t.passage {
	case Waiting:
		return Wish{Dir: Halt(s, t.From)}, t.passage
	case Leaving:
		return Wish{Dir: Run(s, t.Dest, t.params)}, t.passage
	}
	return Wish{Dir: Halt(s, deck)}, t.passage
}

// Adrift returns the place to stand on a mover that is between its stops.
func (g *Graph) Adrift(mover int, phase int64) (deck physics.Vec, ok bool) {
	for i := range g.carriers {
		if c := &g.carriers[i]; c.index == mover {
			deck = c.deckAt(phase)
			for _, s := range c.stops {
				if physics.Distance(deck, c.deckAt(s.phase)) < merge {
					return deck, false
				}
			}
			return deck, true
		}
	}
	return deck, false
}
