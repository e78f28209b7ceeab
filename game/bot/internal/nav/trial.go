package nav

import (
	"math"

	"hindsight/maps"
	"hindsight/physics"
)

const (
	trialMsec    = 32
	trialSeconds = trialMsec / 1000.0
	trialSteps   = 250 // 8 s: a chain of pads in low gravity
	// arrival is how near to its end a trial must come, in u. A step is 10 u long.
	arrival = 8
	// stairDrop is the furthest that the floor falls in one link of a walk, in u.
	stairDrop = 52
	// berth is how far a link keeps from the triggers that it does not use, in u.
	berth = 10

	teleportSpeed, teleportMsec = 400, 160
)

type ending uint8

const (
	going ending = iota
	arrived
	blocked
	crossed  // a walk has led into another gravity
	diverted // by a pad, a teleporter, a wind tunnel or a ladder
	died
)

// trial is a simulated player on a trip.
type trial struct {
	physics.State
	ending  ending
	seconds float64
	ledge   float64 // how far the player ran before he first left the ground, in u
	fell    bool
	damage  int
	items   []int // that the player touched in the air
}

func (g *Graph) restingAt(id NodeID) physics.State {
	n := &g.Nodes[id]
	s := physics.State{Pos: n.Pos, Body: n.Body, Flags: physics.OnGround}
	switch n.medium {
	case water:
		s.Flags, s.WaterLevel = 0, 2
	case space:
		s.Flags = physics.Free
	}
	return s
}

// try steers a player along a trip until done says so, or he can get no further.
func (g *Graph) try(from physics.State, trip Trip, done func(*Trip, *physics.State) bool) trial {
	t := trial{State: from}
	for step, stalled := 0, 0; t.ending == going; step++ {
		before := t.Pos
		g.step(&t, &trip)
		if !t.fell && Airborne(&t.State) {
			t.fell, t.ledge = true, physics.Length(Flat(before.Sub(from.Pos), t.Up()))
		}
		if stalled++; physics.Distance(before, t.Pos) > g.Params.RunSpeed*trialSeconds/12 || Airborne(&t.State) ||
			t.Spin != (physics.Vec{}) && !g.settled(&t.State) {
			stalled = 0
		}
		switch {
		case t.ending != going:
		case trip.Kind != Climb && g.Climbing(&t.State): // by chance, in a way that a bot would not repeat
			t.ending = diverted
		case trip.Kind == Walk && breaks(g.Map.PullAt(before), g.Map.PullAt(t.Pos)):
			t.ending = crossed
		case done(&trip, &t.State):
			t.ending = arrived
		case stalled >= 2, step >= trialSteps, !t.fell && !Flying(&t.State) && step >= trialSteps/6:
			t.ending = blocked
		}
	}
	return t
}

// move runs one step of a trial.
func (g *Graph) move(t *trial, wish Wish, params *physics.Params) {
	s, pull := t.State, g.Map.PullAt(t.Pos)
	s.Body = Levelled(&s, pull)
	in := inputFor(&s, wish)
	in.Pull, in.Msec = pull, trialMsec
	out := physics.Move(&t.State, in, params, &g.world)
	if g.spent++; t.Spin != (physics.Vec{}) {
		g.spent += 3 // a turning capsule costs that much more than a box
	}
	t.seconds += trialSeconds
	if out.Landed {
		t.damage += physics.FallDamage(out.ImpactSpeed, false, t.WaterLevel)
	}
	if t.WaterType&(physics.Lava|physics.Slime) != 0 || !g.Map.Bounds.Grow(64).Contains(t.Pos) {
		t.ending = died
	}
}

func (g *Graph) step(t *trial, trip *Trip) {
	s := t.State
	s.Body = Levelled(&s, g.Map.PullAt(t.Pos))
	g.move(t, trip.Steer(&s, trialSeconds), trip.params)
	g.touchTriggers(t, trip)
	if trip.flown && !g.Ready() {
		for _, i := range g.floating {
			if within(&t.Pos, &g.Map.Items[i].Pos, itemReach) && g.Goals[i].Node == None {
				t.items = append(t.items, i)
			}
		}
	}
}

func inputFor(s *physics.State, wish Wish) physics.Input {
	const full = 126.9
	if Flying(s) {
		keys := physics.Scale(Thrust(s.Body, wish.Dir), full)
		return physics.Input{Forward: int8(keys[0]), Right: int8(keys[1]), Up: int8(keys[2]), Aim: s.Turned}
	}
	aim := physics.Aim{Yaw: physics.AimAlong(s.Body, wish.Dir).Yaw}
	return physics.Input{Forward: int8(full * physics.Length(wish.Dir)), Up: 127 * wish.Rise, Aim: aim}
}

// felt tells whether a trigger moves or hurts a player in a box.
func felt(t *maps.Trigger, box physics.Bounds) bool {
	return t.Box.Overlaps(box) && t.Kind != maps.Switch && t.Touches(box) // the first test spares most a call
}

// touchTriggers follows the rules of the game's triggers.
func (g *Graph) touchTriggers(t *trial, trip *Trip) {
	body := t.Hull().Bounds().Shift(t.Pos)
	near := body.Grow(berth)
	if trip.Kind != Walk && g.world.crushes(near) { // only a walk can be timed
		t.ending = died
	}
	for i := range g.Map.Triggers {
		switch trigger := &g.Map.Triggers[i]; {
		case !felt(trigger, near):
		case trigger.Kind == maps.Wind && (trigger == trip.gate || trip.Committed() || !g.updraught(trigger)):
			if trigger.Touches(body) {
				t.blow(trigger)
			}
		case trigger.Kind == maps.Hazard || trigger.Kind == maps.Void:
			if trigger.Touches(body.Grow(1)) {
				t.ending = died
			}
		case trigger != trip.gate && !trip.Committed():
			t.ending = max(t.ending, diverted)
		case !trigger.Touches(body):
		case trip.gate == nil:
			t.ending = max(t.ending, diverted)
		case trigger.Kind == maps.Pad:
			t.Vel, t.Flags = trip.throwOf(trigger), t.Flags&^physics.OnGround
		default:
			t.Body, t.Spin = standing(g.Map, trigger.Target).Body, physics.Vec{}
			forward, _, up := physics.Aim{Yaw: trigger.Yaw}.Axes(t.Body)
			t.Pos, t.Vel = trigger.Target.Add(up), physics.Scale(forward, teleportSpeed-trigger.Brake)
			t.Flags &^= physics.OnGround | physics.Free
			t.Timer, t.TimerKind = teleportMsec, physics.TimerKnockback
		}
	}
}

// updraught tells whether a trigger is a wind that lifts a player off his feet.
func (g *Graph) updraught(t *maps.Trigger) bool {
	if t.Kind != maps.Wind {
		return false
	}
	at := t.Box.Centre()
	lift := t.Force * physics.Dot(physics.Normalize(t.Target), g.Map.PullAt(at).Up)
	return !g.weightless(at) && lift > g.gravityAt(at, &g.Params) && g.world.Contents(at, physics.MaskLiquid) == 0
}

func (t *trial) blow(wind *maps.Trigger) {
	dir := physics.Normalize(wind.Target)
	if room := physics.Length(wind.Target) - physics.Dot(t.Vel, dir); room > 0 {
		t.Vel = physics.MulAdd(t.Vel, min(room, float64(wind.Force*trialSeconds)), dir)
	}
}

func within(a, b *physics.Vec, reach float64) bool {
	return math.Abs(a[0]-b[0]) <= reach && math.Abs(a[1]-b[1]) <= reach && math.Abs(a[2]-b[2]) <= reach
}

func atEnd(t *Trip, s *physics.State) bool  { return t.Arrived(s, 2*arrival) || t.Missed(s) }
func landed(t *Trip, s *physics.State) bool { return t.flown && !Airborne(s) && t.graph.settled(s) }

// travel tries a trip to its very end.
func (g *Graph) travel(from physics.State, trip Trip) (t trial, ok bool) {
	t = g.try(from, trip, atEnd)
	trip.through = true
	return t, t.ending == arrived && trip.Arrived(&t.State, 2*arrival)
}

// Rehearse tells whether a trip would succeed for a player as he moves now.
// The graph only knows that it does from rest.
func (g *Graph) Rehearse(s *physics.State, trip Trip) bool {
	_, ok := g.travel(*s, trip)
	return ok
}

// Landing returns where a player in the air will come down if he does nothing, and whether he survives it.
func (g *Graph) Landing(s *physics.State, own *physics.Params) (at physics.Vec, safe bool) {
	trip := g.tripTo(s.Pos, s.Pos, Link{Kind: Drop, coast: true})
	// One who is stuck, as a bot is before its first spawn, would never land, and each of his steps is very slow.
	t := g.try(*s, trip.As(own), func(trip *Trip, now *physics.State) bool { return now.Pos == s.Pos || landed(trip, now) })
	return t.Pos, t.ending != died
}

// supported tells whether there is a floor under the middle of a standing player.
func (g *Graph) supported(s *physics.State) bool {
	return g.world.Trace(s.Pos, physics.MulAdd(s.Pos, -24-stairDrop, s.Up()), physics.Hull{}, physics.MaskPlayer).Hit()
}
