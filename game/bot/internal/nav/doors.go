package nav

import (
	"slices"

	"hindsight/maps"
	"hindsight/physics"
)

// The graph is grown with every door open. A link that leads into a door's way, or
// on to it, names that door, and the bot sees to it that the door is open. A crusher
// is passed like a door, and is open for as long as it keeps away.

// Switch is a place from which doors elsewhere are opened.
type Switch struct {
	Goal
	box physics.Bounds
}

// remote tells whether a mover is a door that does not open by itself.
func remote(m *maps.Mover) bool { return m.Kind == maps.Door && !triggered(m) }

func switchesOf(m *maps.Map) (switches []Switch) {
	add := func(box physics.Bounds, movers []int) {
		doors := slices.DeleteFunc(slices.Clone(movers), func(i int) bool { return !remote(&m.Movers[i]) || lifts(m, i) })
		if len(doors) > 0 {
			switches = append(switches, Switch{Goal{Pos: box.Centre(), Node: None, shut: doors}, box})
		}
	}
	for i := range m.Movers {
		if mover := &m.Movers[i]; triggered(mover) {
			add(mover.Trigger, mover.Opens)
		}
	}
	for _, t := range m.Triggers {
		if t.Kind != maps.Switch || t.Calls.AtSpawn {
			continue
		}
		var movers []int
		for _, i := range t.Calls.Movers {
			// A switch that works again only long after its door has shut is not to be counted on.
			if door := &m.Movers[i]; t.Calls.Wait <= 2*(door.Stroke+door.Wait) {
				movers = append(append(movers, i), door.Opens...)
			}
		}
		add(t.Box, movers)
	}
	return switches
}

// Pressed tells whether a player sets the switch off.
func (sw *Switch) Pressed(s *physics.State) bool {
	return s.Hull().Bounds().Shift(s.Pos).Overlaps(sw.box.Grow(-1))
}

// Door returns the mover that must be open for a link, if there is one.
func (l Link) Door() (mover int, ok bool) { return int(l.door) - 1, l.door > 0 }

// doorBetween returns the door that a way enters, from 1. One that needs a switch comes first.
func (g *Graph) doorBetween(from, to *Node) (door uint8) {
	hull := physics.HullOf(from.Body, false, false)
	if !g.world.crushes(from.room()) {
		door = g.world.crusherAt(from.room().Union(to.room()))
	}
	for i := range g.Map.Movers {
		m := &g.Map.Movers[i]
		if m.Kind != maps.Door || int(from.on) == i+1 || !opens(g.Map, g.switches, i) {
			continue
		}
		t := m.Trace(m.PoseAt(0), from.Pos, to.Pos, hull, physics.MaskPlayer)
		if (int(to.on) == i+1 || t.Hit() && !t.StartSolid) && (door == 0 || !triggered(m)) {
			door = uint8(i + 1)
		}
	}
	return door
}

// room returns a box that holds a player who is at about a node.
func (n *Node) room() physics.Bounds {
	return physics.HullOf(n.Body, false, false).Bounds().Shift(n.Pos).Grow(berth)
}

// Spares tells whether a crusher keeps away from a trip for long enough to dash in and out.
func (g *Graph) Spares(crusher int, phase int64, to NodeID) bool {
	const dash, step = 1500, 100 // ms
	m, room := &g.Map.Movers[crusher], g.Nodes[to].room().Grow(spacing/2)
	for ahead := int64(0); ahead <= dash; ahead += step {
		if m.Reach(m.PoseAt(phase + ahead)).Overlaps(room) {
			return false
		}
	}
	return true
}

// SwitchFor returns the nearest switch that opens a door and leaves time to get back to it, or nil.
func (g *Graph) SwitchFor(door int, from NodeID) (best *Switch) {
	m := &g.Map.Movers[door]
	least := float64(m.Stroke+m.Wait) / 1000
	for i := range g.switches {
		if seconds, ok := g.switches[i].Seconds(from); ok && seconds < least && slices.Contains(g.switches[i].shut, door) {
			best, least = &g.switches[i], seconds
		}
	}
	return best
}

func (g *Graph) anchorSwitch(sw *Switch) {
	sw.Node = g.nearest(sw.Pos, 3*spacing, func(n *Node) bool {
		face := sw.box.Nearest(n.Pos)
		return n.entered && physics.Distance(face, n.Pos) < 1.5*spacing &&
			!g.Map.Solid.Trace(n.Pos, face, physics.Hull{}, physics.MaskPlayer).Hit()
	})
}

// dropLockedLinks removes the ways through doors from a side on which they have no switch.
func (g *Graph) dropLockedLinks() {
	for id := range g.Nodes {
		g.Nodes[id].Links = slices.DeleteFunc(g.Nodes[id].Links, func(l Link) bool {
			door, ok := l.Door()
			return ok && remote(&g.Map.Movers[door]) && g.SwitchFor(door, NodeID(id)) == nil
		})
	}
}
