package nav

import (
	"slices"

	"hindsight/physics"
)

// keptPlaces is how many tables of places are kept: those of the flags, and of a few players who are being followed.
const keptPlaces = 12

// Place returns a goal for anywhere in a graph that is Ready, or nil if no node is near. Its table is made when it is first asked for,
// which takes about a millisecond. A place that is loose may be a few nodes off, so that one table serves for a while as a player moves.
func (g *Graph) Place(pos physics.Vec, loose bool) *Goal {
	reach := 1.0
	if loose {
		reach = 3 * spacing
	}
	if i := slices.IndexFunc(g.places, func(known *Goal) bool { return physics.Distance(known.Pos, pos) < reach }); i >= 0 {
		goal := g.places[i]
		g.places = append(slices.Delete(g.places, i, i+1), goal)
		return goal
	}
	goal := &Goal{Pos: pos, Node: None}
	if g.anchor(goal); goal.Node == None {
		goal.Node = g.Locate(pos)
	}
	if goal.Node == None {
		return nil
	}
	g.reverseLinks()
	goal.costs = g.costsTo(goal)
	g.places = append(g.places[max(0, len(g.places)-keptPlaces+1):], goal)
	return goal
}
