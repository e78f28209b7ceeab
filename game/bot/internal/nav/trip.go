package nav

import (
	"math"

	"hindsight/maps"
	"hindsight/physics"
)

// Wish is how a player wants to move.
type Wish struct {
	Dir  physics.Vec // at most 1 long, and level unless the player is in free flight
	Rise int8        // 1 jumps or swims up; -1 swims down
}

// Trip is a link being travelled, by a bot or in a trial.
type Trip struct {
	Link
	From, Dest physics.Vec

	graph   *Graph
	params  *physics.Params
	gate    *maps.Trigger
	destWet bool
	through bool // the player has jumped, boarded, crossed over, or been thrown or teleported
	flown   bool
	pull    physics.Pull // where the player was last steered, on a crossing
	passage Passage
}

// Start begins a trip along one of a node's links.
func (g *Graph) Start(from NodeID, l Link) Trip {
	t := g.tripTo(g.Nodes[from].Pos, g.Nodes[l.To].Pos, l)
	t.destWet = g.Nodes[l.To].medium == water
	return t
}

// Approach begins a trip straight to a node, from a place that is off the graph.
func (g *Graph) Approach(s *physics.State, to NodeID) Trip {
	n := &g.Nodes[to]
	l := Link{To: to, Seconds: float32(physics.Distance(s.Pos, n.Pos) / max(g.Params.RunSpeed/2, 1))}
	if n.medium == space {
		l.Kind = Fly
	} else if n.medium == water || swimming(s) {
		l.Kind = Swim
	}
	t := g.Start(to, l)
	t.From = s.Pos
	return t
}

func (g *Graph) tripTo(from, dest physics.Vec, l Link) Trip {
	t := Trip{Link: l, From: from, Dest: dest, graph: g, params: &g.Params, pull: g.Map.PullAt(from)}
	if l.Kind == Pad || l.Kind == Teleport || l.Kind == Blow {
		t.gate = &g.Map.Triggers[l.trigger]
	}
	return t
}

// As returns the trip for a player who moves otherwise than the graph assumes.
func (t Trip) As(own *physics.Params) Trip {
	t.params = own
	return t
}

// Steer returns what to do for the next dt seconds. The body must be Levelled.
func (t *Trip) Steer(s *physics.State, dt float64) Wish {
	up := s.Up()
	if wish, ok := t.leadIn(s); ok {
		return wish
	}
	t.flown = t.flown || Airborne(s) && (t.through || t.Kind == Drop || t.Kind == Climb) || t.through && (Flying(s) || t.Kind == Cross)
	switch {
	case Flying(s) && t.Dest == t.From:
		return Wish{}
	case Flying(s):
		return Wish{Dir: Run(s, t.Dest, t.params)}
	case t.Kind == Climb && physics.Dot(t.Dest.Sub(s.Pos), up) > 0:
		return t.climb(s)
	case swimming(s) || t.Kind == Swim:
		return t.swim(s)
	case t.Kind == Blow && t.gate.Box.Contains(s.Pos):
		return Wish{Dir: Halt(s, t.gate.Box.Centre())}
	case t.coast && (Airborne(s) || t.Kind == Cross && t.Dest == t.From):
		return Wish{}
	case Airborne(s) && t.Kind != Walk:
		return Wish{Dir: t.graph.Glide(s, t.Dest, t.params)}
	}
	w := Wish{Dir: Run(s, t.Dest, t.params)}
	if t.Kind == Jump && !t.through {
		ahead := physics.MulAdd(s.Pos, dt/2, s.Vel).Sub(t.From)
		if physics.Dot(ahead, physics.Normalize(Flat(t.Dest.Sub(t.From), up))) >= float64(t.runUp) {
			t.through, w.Rise = true, 1
		}
	}
	return w
}

// leadIn steers the player into the trigger or the gravity that the link goes through, until he is in it.
func (t *Trip) leadIn(s *physics.State) (Wish, bool) {
	switch {
	case t.through:
	case t.gate != nil:
		t.through = t.passedGate(s)
		return Wish{Dir: Run(s, t.gate.Box.Centre(), t.params)}, !t.through
	case t.Kind == Cross:
		pull := t.graph.Map.PullAt(s.Pos)
		t.through, t.pull = breaks(t.pull, pull), pull
		return t.cross(s), !t.through
	}
	return Wish{}, false
}

// passedGate goes by what the trigger does to the player, since he may be in it for less than a frame.
func (t *Trip) passedGate(s *physics.State) bool {
	switch t.Kind {
	case Teleport:
		return physics.Distance(s.Pos, t.gate.Target) < 64
	case Blow:
		return Airborne(s) && t.gate.Box.Grow(16).Contains(s.Pos)
	}
	return physics.Distance(s.Vel, t.throwOf(t.gate)) < 120 && Airborne(s)
}

func (t *Trip) throwOf(pad *maps.Trigger) physics.Vec {
	from := pad.Box.Centre()
	return physics.PadVelocity(from, pad.Target, t.graph.Map.PullAt(from).Up, t.graph.gravityAt(from, t.params))
}

func (t *Trip) swim(s *physics.State) Wish {
	var w Wish
	across, height := t.offset(s)
	if across > 6 {
		w.Dir = Run(s, t.Dest, t.params)
	}
	switch {
	case !swimming(s):
	case height > 4 || !t.destWet:
		w.Rise = 1
	case height < -8:
		w.Rise = -1
	}
	return w
}

// offset returns how far off the end is, on the level and upwards.
func (t *Trip) offset(s *physics.State) (across, height float64) {
	way, up := t.Dest.Sub(s.Pos), t.graph.Map.PullAt(s.Pos).Up
	if Flying(s) {
		return physics.Length(way), 0
	}
	return physics.Length(Flat(way, up)), physics.Dot(way, up)
}

// Arrived tells whether the player is within radius of the end.
func (t *Trip) Arrived(s *physics.State, radius float64) bool {
	across, height := t.offset(s)
	switch {
	case (t.gate != nil || t.Kind == Cross || t.Kind == Ride) && !t.through:
		return false
	case Flying(s): // the player turns too slowly to hit a point
		return across < radius+snug
	case across > radius:
		return false
	case Airborne(s): // a runner skims down stairs
		return t.Kind == Walk && height < 8 && height > -2*stairDrop
	}
	return math.Abs(height) < 28
}

// Missed tells whether the player has come down, or been pushed, far from where the link leads.
func (t *Trip) Missed(s *physics.State) bool {
	across, height := t.offset(s)
	switch t.Kind {
	case Fly:
		return !Flying(s)
	case Ride:
		return t.passage == Stranded || t.passage == Leaving && math.Abs(height) > 2*stairDrop ||
			t.passage <= Boarding && physics.Distance(s.Pos, t.From) > 5*spacing
	case Walk:
		return across > 4*spacing || math.Abs(height) > 3*stairDrop
	}
	return t.flown && grounded(s) && (across > 3*spacing || math.Abs(height) > 40)
}

// Committed tells whether it is too late to turn back.
func (t *Trip) Committed() bool { return t.through || t.flown }
