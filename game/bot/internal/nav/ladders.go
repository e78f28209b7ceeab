package nav

import (
	"math"

	"hindsight/physics"
)

// ladder is how a Climb is steered.
type ladder struct {
	foot physics.Vec // where the player touches it, well within its width
	into physics.Vec // level, and of unit length
}

// scoutLadder climbs a ladder that lies on the way to a point, and tells whether that led anywhere.
func (g *Graph) scoutLadder(id NodeID, to physics.Vec) bool {
	start := g.restingAt(id)
	found, ok := g.ladderTowards(&start, to)
	if !ok || len(g.ladders) > math.MaxInt16 {
		return false
	}
	l := Link{Kind: Climb, trigger: int16(len(g.ladders))}
	g.ladders = append(g.ladders, found)
	top := physics.MulAdd(physics.MulAdd(found.foot, spacing, found.into), farAway, start.Up())
	t := g.try(start, g.tripTo(start.Pos, top, l), landed)
	return t.ending == arrived && physics.Dot(t.Pos.Sub(start.Pos), start.Up()) > g.Params.StepHeight && g.connect(id, &t, l)
}

// ladderMargin is how far to either side of a ladder's foot a player still holds it, in u.
const ladderMargin = 16

func (g *Graph) ladderTowards(s *physics.State, to physics.Vec) (ladder, bool) {
	met := g.world.Trace(s.Pos, to, s.Hull(), physics.Ladder)
	if !met.Hit() || met.AllSolid {
		return ladder{}, false
	}
	into := physics.Normalize(Flat(physics.Scale(met.Normal, -1), s.Up()))
	side := physics.Cross(into, s.Up())
	holds := func(across float64) bool {
		from := physics.MulAdd(met.End, across, side)
		return g.world.Trace(from, from.Add(into), s.Hull(), physics.Ladder).Hit()
	}
	for _, across := range [...]float64{0, ladderMargin, -ladderMargin} {
		if holds(across-ladderMargin) && holds(across+ladderMargin) {
			return ladder{physics.MulAdd(met.End, across, side), into}, true
		}
	}
	return ladder{}, false
}

// climb pushes at the ladder, once the player is in front of it.
func (t *Trip) climb(s *physics.State) Wish {
	const before = -8 // u
	l, depth := &t.graph.ladders[t.trigger], float64(spacing)
	if !Airborne(s) && physics.Length(Flat(Flat(s.Pos.Sub(l.foot), s.Up()), l.into)) > ladderMargin/2 {
		depth = before
	}
	return Wish{Dir: Run(s, physics.MulAdd(l.foot, depth, l.into), t.params)}
}

// Climbing tells whether a player is at a ladder, and neither stands nor falls.
func (g *Graph) Climbing(s *physics.State) bool {
	return Airborne(s) && physics.Dot(s.Vel, s.Up()) >= 0 &&
		g.world.Trace(s.Pos, s.Pos, physics.Hull{Box: s.Hull().Bounds().Grow(2)}, physics.Ladder).StartSolid
}
