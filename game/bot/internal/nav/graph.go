// Package nav finds the ways through a map.
//
// A Graph grows outwards from the spawn points (grow.go, scouts.go). A link is added only
// once a simulated player has travelled it (trial.go), steered by the code that
// steers a bot along it (trip.go). Each goal then gets a table of travel times
// (routes.go), so that a bot never searches.
//
// Height is always measured along the up of a node or a player.
package nav

import (
	"math"

	"hindsight/maps"
	"hindsight/physics"
)

// NodeID is an index into Graph.Nodes.
type NodeID int32

// None stands where there is no node.
const None NodeID = -1

// Node is a place where a player can stand or swim.
type Node struct {
	Pos   physics.Vec
	Body  physics.Quat // its Z axis is up
	Links []Link
	Wet   bool // deep enough to swim
	Open  bool // he can walk on in every direction
	Risky bool // a step in some direction is deadly
	Brink bool // his middle is over an edge

	entered bool // some link leads here, which need not be so at a spawn point
}

// Up returns the way that a player's head points here.
func (n *Node) Up() physics.Vec { return UpOf(n.Body) }

// Kind is a way of getting from one node to another. Each has its case in Trip.Steer.
type Kind uint8

// The kinds of link.
const (
	Walk Kind = iota // on floors, stairs and ramps
	Drop
	Jump
	Swim // also into the water, and out over a ledge
	Pad
	Teleport
)

// Link is a way that has been travelled.
type Link struct {
	To      NodeID
	Seconds float32
	Kind    Kind

	coast   bool    // a pad's flight is not to be steered
	level   bool    // a walk on one plane, which is as good the other way
	trigger int16   // the pad or teleporter, in Map.Triggers
	runUp   float32 // u before a jump
	cost    ticks
}

// Graph holds the ways through one map, for one set of movement parameters.
type Graph struct {
	Map    *maps.Map
	Params physics.Params
	Nodes  []Node
	// Goals has the map's items, in their order, and then its spawn points.
	Goals []Goal

	floating []int // the items that hang in the air
	cells    map[cell][]NodeID
	// The work that is done: nodes whose links are known, goals that have a
	// table, and steps of movement in the present slice.
	expanded, routed, spent int
	inbound                 [][]inbound
}

type cell [3]int32

const cellSize = 96 // u

func cellOf(p physics.Vec) (c cell) {
	for i := range c {
		c[i] = int32(math.Floor(p[i] / cellSize))
	}
	return c
}

func (g *Graph) add(s *physics.State) NodeID {
	id, n := NodeID(len(g.Nodes)), Node{Pos: s.Pos, Body: s.Body, Wet: swimming(s)}
	n.Brink = !n.Wet && !g.supported(s)
	g.Nodes = append(g.Nodes, n)
	g.cells[cellOf(s.Pos)] = append(g.cells[cellOf(s.Pos)], id)
	return id
}

// nearest returns the nearest node within reach of p that passes a test.
func (g *Graph) nearest(p physics.Vec, reach float64, passes func(*Node) bool) NodeID {
	best, box := None, physics.Bounds{Min: p, Max: p}.Grow(reach)
	lo, hi := cellOf(box.Min), cellOf(box.Max)
	for x := lo[0]; x <= hi[0]; x++ {
		for y := lo[1]; y <= hi[1]; y++ {
			for z := lo[2]; z <= hi[2]; z++ {
				for _, id := range g.cells[cell{x, y, z}] {
					if d := physics.Distance(p, g.Nodes[id].Pos); d < reach && passes(&g.Nodes[id]) {
						best, reach = id, d
					}
				}
			}
		}
	}
	return best
}

// InReach tells whether nothing higher than a stair lies between a player at p and a node.
func (g *Graph) InReach(p physics.Vec, n *Node) bool {
	hull, lift := physics.HullOf(n.Body, true, false), physics.Scale(n.Up(), 16)
	return !g.Map.Solid.Trace(p.Add(lift), n.Pos.Add(lift), hull, physics.MaskPlayer).Hit()
}

// Locate returns the nearest node that a player at p can head straight for, or None.
func (g *Graph) Locate(p physics.Vec) NodeID {
	inReach := func(n *Node) bool {
		return (n.Wet || physics.Dot(n.Pos.Sub(p), n.Up()) < 30) && g.InReach(p, n)
	}
	if id := g.nearest(p, spacing, inReach); id != None {
		return id
	}
	return g.nearest(p, 3*spacing, inReach)
}

// Shore returns the nearest node, whether or not there is a way to it, or None.
func (g *Graph) Shore(p physics.Vec) NodeID {
	return g.nearest(p, 8*spacing, func(n *Node) bool { return !n.Brink })
}

// UpOf returns a body's up.
func UpOf(body physics.Quat) physics.Vec { return physics.Rotate(body, physics.Vec{0, 0, 1}) }

// Flat returns v without its part along up.
func Flat(v, up physics.Vec) physics.Vec { return physics.MulAdd(v, -physics.Dot(v, up), up) }

func swimming(s *physics.State) bool { return s.WaterLevel >= 2 }
func grounded(s *physics.State) bool { return s.Flags&physics.OnGround != 0 }

// Airborne tells whether a player neither stands nor swims.
func Airborne(s *physics.State) bool { return !grounded(s) && !swimming(s) }
