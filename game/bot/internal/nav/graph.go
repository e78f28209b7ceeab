// Package nav finds the ways through a map.
//
// A Graph grows outwards from the spawn points (grow.go, scouts.go). A link is added only
// once a simulated player has travelled it (trial.go), steered by the code that
// steers a bot along it (trip.go). Each goal then gets a table of travel times
// (routes.go), so that a bot never searches.
//
// Places that are no goal, such as a flag's, get a table when asked for (places.go). Strafe jumps and rocket jumps are in stunts.go.
// Ladders are in ladders.go.
//
// Movers are in world.go, doors.go and rides.go, other gravities in gravity.go,
// and weightless space in flight.go.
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

// Node is a place where a player can stand, swim or float.
type Node struct {
	Pos   physics.Vec
	Body  physics.Quat // its Z axis is up
	Links []Link
	Open  bool // the player can walk on in every direction
	Risky bool // a step in some direction is deadly
	Brink bool // the player's middle is over an edge

	medium  medium
	on      uint8 // the mover that the player stands on, from 1
	curved  bool  // gravity here is along no axis
	crushed bool  // in a crusher's path
	entered bool  // some link leads here, which need not be so at a spawn point
}

// medium is what a player moves on or in.
type medium uint8

const (
	land  medium = iota
	water        // deep enough to swim
	space        // weightless
)

func mediumOf(s *physics.State) medium {
	switch {
	case Flying(s):
		return space
	case swimming(s):
		return water
	}
	return land
}

// up returns the way that a player's head points here.
func (n *Node) up() physics.Vec { return upOf(n.Body) }

// On tells whether the node's floor is a certain mover.
func (n *Node) On(mover int) bool { return int(n.on) == mover+1 }

// Kind is a way of getting from one node to another. Trip.Carry steers a Ride, and Trip.Steer the others.
type Kind uint8

// The kinds of link.
const (
	Walk Kind = iota // on floors, stairs and ramps
	Drop
	Jump
	Swim // also into the water, and out over a ledge
	Pad
	Teleport
	Blow  // up a wind tunnel
	Cross // into another gravity
	Fly
	Climb // up a ladder
	Ride  // on a lift or a train
)

// Link is a way that has been travelled.
type Link struct {
	To      NodeID
	Seconds float32
	Kind    Kind

	coast   bool    // a pad's flight is not to be steered
	level   bool    // a walk on one plane, which is as good the other way
	trigger int16   // the pad, teleporter or wind, in Map.Triggers; or the ladder, in Graph.ladders
	runUp   float32 // u before a jump
	cost    ticks
	door    uint8   // the mover that must be open, from 1
	heading [3]int8 // of a crossing
	// A ride's index in Graph.carriers, and its stops.
	carrier, board, alight uint8
}

// Graph holds the ways through one map, for one set of movement parameters.
type Graph struct {
	Map    *maps.Map
	Params physics.Params
	Nodes  []Node
	// Goals has the map's items, in their order, and then its spawn points.
	Goals []Goal
	// Slices counts the calls of Grow.
	Slices int32

	world    world
	carriers []carrier
	ladders  []ladder
	switches []Switch
	floating []int   // the items that hang in the air
	places   []*Goal // the last that Place has returned comes last
	cells    map[cell][]NodeID
	// The work that is done: nodes whose links are known, team spawns that have been looked at, switches and goals that have a
	// table, and steps of movement in the present slice.
	expanded, seeded, routed, spent int
	inbound                         [][]inbound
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
	id, n := NodeID(len(g.Nodes)), Node{Pos: s.Pos, Body: s.Body, medium: mediumOf(s)}
	// Nodes under one gravity share a frame, and so a lattice.
	if upright := standing(g.Map, s.Pos); !g.world.Trace(s.Pos, s.Pos, upright.Hull(), physics.MaskPlayer).StartSolid {
		n.Body = upright.Body
	}
	if n.medium == land {
		n.Brink, n.on = !g.supported(s), uint8(s.Ground)
	}
	n.crushed, n.curved = g.world.crushes(n.room()), curved(n.up())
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
	hull, lift := physics.HullOf(n.Body, true, false), physics.Scale(n.up(), 16)
	return !g.world.Trace(p.Add(lift), n.Pos.Add(lift), hull, physics.MaskPlayer).Hit()
}

// Locate returns the nearest node that a player at p can head straight for, or None.
func (g *Graph) Locate(p physics.Vec) NodeID {
	if g.weightless(p) {
		return g.inSpace(p)
	}
	up := g.Map.PullAt(p).Up
	inReach := func(n *Node) bool {
		return (n.medium == water || physics.Dot(n.Pos.Sub(p), up) < 30) && n.medium != space && physics.Dot(n.up(), up) > 0.7 &&
			g.InReach(p, n)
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

// upOf returns a body's up.
func upOf(body physics.Quat) physics.Vec { return physics.Rotate(body, physics.Vec{0, 0, 1}) }

// Flat returns v without its part along up.
func Flat(v, up physics.Vec) physics.Vec { return physics.MulAdd(v, -physics.Dot(v, up), up) }

func swimming(s *physics.State) bool { return s.WaterLevel >= 2 && !Flying(s) }
func grounded(s *physics.State) bool { return s.Flags&physics.OnGround != 0 }

// Flying tells whether a player is in free flight.
func Flying(s *physics.State) bool { return s.Flags&physics.Free != 0 }

// Airborne tells whether a player is falling: he neither stands, swims nor flies.
func Airborne(s *physics.State) bool { return !grounded(s) && mediumOf(s) == land }
