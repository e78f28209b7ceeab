package nav

import (
	"math"

	"hindsight/maps"
	"hindsight/physics"
)

// Wish is how a player wants to move.
type Wish struct {
	Dir  physics.Vec // level, and at most 1 long
	Rise int8        // 1 jumps or swims up; -1 swims down
}

// Trip is a link being travelled, by a bot or in a trial.
type Trip struct {
	Link
	From, Dest physics.Vec

	params  *physics.Params
	gate    *maps.Trigger
	destWet bool
	through bool // he has jumped, been thrown or been teleported
	flown   bool
}

// Start begins a trip along one of a node's links.
func (g *Graph) Start(from NodeID, l Link) Trip {
	t := g.tripTo(g.Nodes[from].Pos, g.Nodes[l.To].Pos, l)
	t.destWet = g.Nodes[l.To].Wet
	return t
}

// Approach begins a trip straight to a node, from a place that is off the graph.
func (g *Graph) Approach(s *physics.State, to NodeID) Trip {
	n := &g.Nodes[to]
	l := Link{To: to, Seconds: float32(physics.Distance(s.Pos, n.Pos) / max(g.Params.RunSpeed/2, 1))}
	if n.Wet || swimming(s) {
		l.Kind = Swim
	}
	t := g.Start(to, l)
	t.From = s.Pos
	return t
}

func (g *Graph) tripTo(from, dest physics.Vec, l Link) Trip {
	t := Trip{Link: l, From: from, Dest: dest, params: &g.Params}
	if l.Kind == Pad || l.Kind == Teleport {
		t.gate = &g.Map.Triggers[l.trigger]
	}
	return t
}

// Steer returns what to do for the next dt seconds.
func (t *Trip) Steer(s *physics.State, dt float64) Wish {
	up := s.Up()
	if t.gate != nil && !t.through {
		if t.through = t.passedGate(s); !t.through {
			return Wish{Dir: Run(s, t.gate.Box.Centre(), t.params)}
		}
	}
	t.flown = t.flown || Airborne(s) && (t.through || t.Kind == Drop)
	switch {
	case swimming(s) || t.Kind == Swim:
		return t.swim(s)
	case Airborne(s) && t.coast:
		return Wish{}
	case Airborne(s) && t.Kind != Walk:
		return Wish{Dir: Glide(s, t.Dest, t.params)}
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

// passedGate goes by what the trigger does to him, since he may be in it for less than a frame.
func (t *Trip) passedGate(s *physics.State) bool {
	if t.Kind == Teleport {
		return physics.Distance(s.Pos, t.gate.Target) < 64
	}
	return physics.Distance(s.Vel, throwOf(t.gate, s.Up(), t.params)) < 120
}

func throwOf(pad *maps.Trigger, up physics.Vec, p *physics.Params) physics.Vec {
	return physics.PadVelocity(pad.Box.Centre(), pad.Target, up, p.Gravity)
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
	way, up := t.Dest.Sub(s.Pos), s.Up()
	return physics.Length(Flat(way, up)), physics.Dot(way, up)
}

// Arrived tells whether he is within radius of the end.
func (t *Trip) Arrived(s *physics.State, radius float64) bool {
	across, height := t.offset(s)
	switch {
	case across > radius || t.gate != nil && !t.through:
		return false
	case Airborne(s): // a runner skims down stairs
		return t.Kind == Walk && height < 8 && height > -2*stairDrop
	}
	return math.Abs(height) < 28
}

// Missed tells whether he has come down, or been pushed, far from where the link leads.
func (t *Trip) Missed(s *physics.State) bool {
	across, height := t.offset(s)
	if t.Kind == Walk {
		return across > 4*spacing || math.Abs(height) > 3*stairDrop
	}
	return t.flown && grounded(s) && (across > 3*spacing || math.Abs(height) > 40)
}

// Committed tells whether it is too late to turn back.
func (t *Trip) Committed() bool { return t.through || t.flown }

// Run returns the way to push in order to run at a point: it also cancels any sideways drift.
func Run(s *physics.State, to physics.Vec, p *physics.Params) physics.Vec {
	up := s.Up()
	dir := physics.Normalize(Flat(to.Sub(s.Pos), up))
	drift := Flat(Flat(s.Vel, up), dir)
	return physics.Normalize(physics.Scale(dir, p.RunSpeed).Sub(drift))
}

// Halt returns the way to push in order to come to rest on a point.
func Halt(s *physics.State, at physics.Vec) physics.Vec {
	const coasting, fullPush = 0.09, 16 // s that friction takes to stop him; u
	way := Flat(at.Sub(physics.MulAdd(s.Pos, coasting, s.Vel)), s.Up())
	return physics.Scale(physics.Normalize(way), min(1, 0.3+physics.Length(way)/fullPush))
}

// Glide returns the way to push in the air in order to come down on a point.
func Glide(s *physics.State, to physics.Vec, p *physics.Params) physics.Vec {
	up, way := s.Up(), to.Sub(s.Pos)
	rise := physics.Dot(s.Vel, up)
	square := float64(rise*rise) - float64(2*p.Gravity*physics.Dot(way, up))
	if square <= 0 || p.Gravity <= 0 {
		return physics.Normalize(Flat(way, up))
	}
	left := max((rise+math.Sqrt(square))/p.Gravity, 0.05)
	lack := Flat(physics.Scale(way, 1/left).Sub(s.Vel), up)
	if physics.Length(lack) < 8 {
		return physics.Vec{}
	}
	return physics.Normalize(lack)
}
