package nav

import (
	"math"
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

// stride is a quick trial for level floor, which is most of a map: a few long steps at full speed.
func (g *Graph) stride(id NodeID, to physics.Vec) bool {
	const longest = 66 // ms, in one step
	t, l := trial{State: g.restingAt(id)}, Link{level: true}
	l.To = g.nearest(to, 1, func(n *Node) bool { return n.medium == land })
	if l.To != None &&
		slices.ContainsFunc(g.Nodes[l.To].Links, func(back Link) bool { return back.To == id && back.level }) {
		return g.link(id, l, &t)
	}
	way, speed, pull := to.Sub(t.Pos), max(g.Params.RunSpeed, 50), g.Map.PullAt(t.Pos)
	if g.Map.PullAt(to) != pull {
		return false
	}
	t.Vel = physics.Scale(physics.Normalize(way), speed)
	for left := int(physics.Length(way) / speed * 1000); left > 0; left -= longest {
		in := physics.Input{Forward: 127, Aim: physics.AimAlong(t.Body, way), Pull: pull, Msec: min(left, longest)}
		physics.Move(&t.State, in, &g.Params, &g.world)
		g.spent++
		if g.touchTriggers(&t, &Trip{}); t.ending != going || !grounded(&t.State) || t.WaterLevel > 0 ||
			physics.Length(Flat(to.Sub(t.Pos), physics.Normalize(way))) > 0.5 {
			return false
		}
	}
	if physics.Distance(t.Pos, to) > 1 {
		return false
	}
	if l.To != None {
		return g.link(id, l, &t)
	}
	return g.connect(id, &t, l)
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
	case crossed:
		g.scoutCrossing(id, to.Sub(start.Pos))
	case died:
		g.Nodes[id].Risky = true
		g.scoutLeap(id, to, physics.Distance(start.Pos, t.Pos)-spacing/2, farAway)
	}
	return false
}

// setDown puts a player who skims over stairs on them, and tells whether there were any.
func (g *Graph) setDown(s *physics.State, from physics.Vec) bool {
	up := g.Map.PullAt(s.Pos).Up
	depth := stairDrop + physics.Dot(s.Pos.Sub(from), up)
	floor := g.world.Trace(s.Pos, physics.MulAdd(s.Pos, -max(depth, 8), up), s.Hull(), physics.MaskPlayer)
	feet := physics.MulAdd(floor.End, -23, up)
	if physics.Dot(floor.Normal, up) < 0.7 || g.world.Contents(feet, physics.MaskLiquid) != 0 {
		return false
	}
	t := trial{State: *s}
	t.Pos, t.Flags, t.Ground = floor.End, t.Flags|physics.OnGround, floor.Entity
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
	if !g.worthALeap(&g.Nodes[id], dir, dropDepth) {
		return
	}
	if ledge < fullSpeed {
		behind := g.nearest(physics.MulAdd(edge, -spacing, dir), merge, func(n *Node) bool { return n.medium == land })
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

// worthALeap spares a trial where no floor or floating item lies along the way of a jump.
func (g *Graph) worthALeap(n *Node, dir physics.Vec, dropDepth float64) bool {
	const deepest = 400 // u
	p, up := &g.Params, n.up()
	reach := 2 * p.RunSpeed * p.JumpSpeed / max(g.gravityAt(n.Pos, p), 50) // on the level
	if slices.ContainsFunc(g.floating, func(i int) bool { return physics.Distance(g.Map.Items[i].Pos, n.Pos) < 2*reach }) {
		return true
	}
	hull := physics.HullOf(n.Body, true, false)
	for _, share := range [...]float64{0.8, 1, 1.25, 1.6} {
		over := physics.MulAdd(n.Pos, share*reach, dir)
		floor := g.world.Trace(
			physics.MulAdd(over, stairDrop, up),
			physics.MulAdd(over, p.StepHeight-min(dropDepth, deepest), up),
			hull,
			physics.MaskPlayer,
		)
		if floor.Hit() {
			return true
		}
	}
	return false
}

// scoutClimb jumps onto or over what blocks a walk, if there is room above it.
func (g *Graph) scoutClimb(id NodeID, to physics.Vec) {
	start, p := g.restingAt(id), &g.Params
	up, hull := start.Up(), start.Hull()
	highest := min(p.JumpSpeed*p.JumpSpeed/max(2*g.gravityAt(start.Pos, p), 1), 256) + p.StepHeight
	top := g.world.Trace(start.Pos, physics.MulAdd(start.Pos, highest, up), hull, physics.MaskPlayer).End
	over := g.world.Trace(top, top.Add(to.Sub(start.Pos)), hull, physics.MaskPlayer)
	if over.Hit() {
		return
	}
	to = g.world.Trace(over.End, to, hull, physics.MaskPlayer).End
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
	shallow := g.world.Contents(physics.MulAdd(start.Pos, 1.5*spacing, start.Up()), physics.Water) == 0
	if !shallow || t.ending == arrived && swimming(&t.State) || Flat(to.Sub(start.Pos), start.Up()) == (physics.Vec{}) {
		return
	}
	trip = g.tripTo(start.Pos, physics.Lerp(start.Pos, to, 2), l)
	t = g.try(start, trip, func(_ *Trip, s *physics.State) bool { return grounded(s) && !swimming(s) })
	if t.ending == arrived {
		g.connect(id, &t, l)
	}
}

// scoutTrigger runs into a pad, a teleporter or a wind tunnel, if it is near.
func (g *Graph) scoutTrigger(id NodeID, index int) {
	trigger, start := &g.Map.Triggers[index], g.restingAt(id)
	up, way := start.Up(), trigger.Box.Nearest(start.Pos).Sub(start.Pos)
	if physics.Length(Flat(way, up)) > 1.75*spacing || math.Abs(physics.Dot(way, up)) > 2*spacing {
		return
	}
	l := Link{trigger: int16(index), coast: true}
	switch {
	case trigger.Kind == maps.Pad:
		l.Kind = Pad
	case trigger.Kind == maps.Teleporter:
		l.Kind = Teleport
	case g.updraught(trigger):
		l.Kind = Blow
	default:
		return
	}
	t := g.try(start, g.tripTo(start.Pos, start.Pos, l), landed)
	if t.ending == arrived && g.connectFlight(id, &t, l) || l.Kind == Teleport {
		return
	}
	l.coast = false
	// It throws the player straight up, or short: he has to steer for somewhere.
	for _, d := range [...]physics.Vec{{farAway, 0}, {0, farAway}, {-farAway, 0}, {0, -farAway}} {
		to := start.Pos.Add(physics.Rotate(start.Body, d))
		if t := g.try(start, g.tripTo(start.Pos, to, l), landed); t.ending == arrived {
			g.connect(id, &t, l)
		}
	}
}
