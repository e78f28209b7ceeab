package nav

import (
	"hindsight/maps"
	"hindsight/physics"
)

// Footing says what a short run would meet.
type Footing uint8

// The footings, from best to worst.
const (
	Firm Footing = iota
	Wall
	Ledge  // a harmless fall, or another gravity
	Danger // the void, a harmful liquid, a crusher or whatever would carry the player off
)

// Tracer sweeps a hull through the map and its movers as they are now.
type Tracer interface {
	Trace(from, to physics.Vec, hull physics.Hull, mask physics.Contents) physics.Trace
}

// Probe returns the footing at the end of a short level run. It is far cheaper than a trial.
func (g *Graph) Probe(now Tracer, s *physics.State, way physics.Vec) Footing {
	const deepest = 400 // u
	if Flying(s) {
		return g.probeFlight(now, s.Pos, way)
	}
	hull, from := physics.HullOf(s.Body, true, false), physics.MulAdd(s.Pos, 16, s.Up())
	run := now.Trace(from, from.Add(way), hull, physics.MaskPlayer)
	pull := g.Map.PullAt(run.End)
	if pull.Strength == 0 || physics.Dot(pull.Up, s.Up()) < 0.6 {
		return Ledge
	}
	floor := now.Trace(run.End, physics.MulAdd(run.End, -deepest, pull.Up), physics.Hull{}, physics.MaskPlayer)
	swept := hull.Bounds().Shift(run.End).Union(hull.Bounds().Shift(physics.MulAdd(floor.End, 24, pull.Up)))
	if !floor.Hit() || g.world.Contents(floor.End.Add(pull.Up), physics.Lava|physics.Slime) != 0 || g.world.crushes(swept) {
		return Danger
	}
	for i := range g.Map.Triggers {
		if t := &g.Map.Triggers[i]; felt(t, swept) && (t.Kind != maps.Wind || g.updraught(t)) {
			return Danger
		}
	}
	switch {
	case physics.Distance(run.End, floor.End) > 40+stairDrop:
		return Ledge
	case run.Hit() && physics.Dot(run.Normal, pull.Up) < 0.7:
		return Wall
	}
	return Firm
}

func (g *Graph) probeFlight(now Tracer, from, way physics.Vec) Footing {
	run := now.Trace(from, from.Add(way), physics.Hull{Radius: snug}, physics.MaskPlayer)
	switch {
	case !g.calm(from, run.End):
		return Danger
	case run.Hit():
		return Wall
	}
	return Firm
}
