package nav

import (
	"math"

	"hindsight/physics"
)

// These moves are no links of the graph. They depend on a player's speed or weapon, so each is rehearsed when it is wanted.

// Hop is one jump of a strafe-jumping run.
type Hop struct {
	Mark physics.Vec // what the player heads for
	left bool        // the side that the player pushes to
}

// Steer returns the push in the air that gains most speed in a step of dt seconds. Only the speed along a push is capped,
// so that is a push as far off the velocity as leaves room for one step's gain. It changes sides to keep heading for the mark.
func (h *Hop) Steer(s *physics.State, p *physics.Params, dt float64) Wish {
	const swerve = 0.07 // the sine of how far the heading may stray
	up, way := s.Up(), physics.Normalize(Level(s, h.Mark.Sub(s.Pos)))
	vel := Flat(s.Vel, up)
	speed, heading := physics.Length(vel), physics.Normalize(vel)
	if grounded(s) {
		return Wish{Dir: way, Rise: 1}
	}
	side := physics.Cross(up, heading)
	if physics.Dot(way, heading) < 0 { // past the mark
		return Wish{}
	}
	if off := physics.Dot(way, side); math.Abs(off) > swerve {
		h.left = off > 0
	}
	if !h.left {
		side = physics.Scale(side, -1)
	}
	along := min(1, p.RunSpeed*(1-float64(p.AirAccel*dt))/max(speed, 1))
	if math.Abs(physics.Dot(way, side)) > 3*swerve { // turning matters more
		along = min(along, 0.3)
	}
	return Wish{Dir: physics.MulAdd(physics.Scale(heading, along), math.Sqrt(1-float64(along*along)), side)}
}

// hopTime is how long a jump lasts on the level, in seconds.
const hopTime = 0.68

// straightOn returns the furthest node of a way, within a reach, that a player can head straight for on foot. It may be the first.
func (g *Graph) straightOn(from physics.Vec, at NodeID, goal *Goal, reach float64) physics.Vec {
	way := append(make([]NodeID, 0, 24), at)
	for len(way) < cap(way) && physics.Distance(from, g.Nodes[at].Pos) < reach {
		l, ok := g.Next(at, goal)
		if n := &g.Nodes[l.To]; !ok || l.Kind != Walk || l.door != 0 || n.on != 0 || n.curved || n.crushed {
			break
		}
		at, way = l.To, append(way, l.To)
	}
	last := len(way) - 1
	for last > 0 && !g.InReach(from, &g.Nodes[way[last]]) {
		last = max(0, last-2)
	}
	return g.Nodes[way[last]].Pos
}

// PlanHop finds a jump along the way from a node to a goal that lands safely, and is quicker than running.
func (g *Graph) PlanHop(s *physics.State, own *physics.Params, at NodeID, goal *Goal) (Hop, bool) {
	speed := physics.Length(Flat(s.Vel, s.Up()))
	hop := Hop{Mark: g.straightOn(s.Pos, at, goal, 2*hopTime*speed)}
	if physics.Distance(s.Pos, hop.Mark) < 0.9*hopTime*speed {
		return hop, false
	}
	t, ok := g.tryHop(s, own, hop)
	if !ok || physics.Length(Flat(t.Vel, t.Up())) < min(speed, 1.2*own.RunSpeed) {
		return hop, false
	}
	const skid = 0.2 // s of its speed that the player may slide on
	before, _ := goal.Seconds(at)
	after, ok := goal.Seconds(g.Locate(t.Pos))
	return hop, ok && before-after > t.seconds && g.Probe(&g.world, &t.State, physics.Scale(Flat(t.Vel, t.Up()), skid)) <= Wall
}

func (g *Graph) tryHop(s *physics.State, own *physics.Params, hop Hop) (t trial, ok bool) {
	const longest = 1.2 // s
	t.State = *s
	for t.seconds < longest && t.ending == going && (t.seconds == 0 || Airborne(&t.State)) {
		g.move(&t, hop.Steer(&t.State, own, trialSeconds), own)
		g.touchTriggers(&t, &Trip{})
	}
	return t, t.ending == going && t.damage == 0 && grounded(&t.State) && t.WaterLevel == 0
}

// rocketPoints is the damage, before it is halved, of a rocket that is fired straight down in the step of a jump.
const rocketPoints = 95

// RocketJump tells whether a player who stands at rest gets to an item by a jump and a rocket at the feet, with Glide for the flight.
func (g *Graph) RocketJump(s *physics.State, own *physics.Params, item physics.Vec) bool {
	const longest, mostDamage = 3, 5 // s; from the landing
	t := trial{State: *s}
	t.Vel, t.Flags = physics.Scale(s.Up(), own.JumpSpeed), t.Flags&^physics.OnGround
	t.Knock(physics.Scale(s.Up(), own.KnockSpeed(rocketPoints)), rocketPoints)
	touched := false
	for t.seconds < longest && t.ending == going && Airborne(&t.State) {
		g.move(&t, Wish{Dir: g.Glide(&t.State, Over(item, s.Up()), own)}, own)
		g.touchTriggers(&t, &Trip{})
		touched = touched || within(&t.Pos, &item, itemReach)
	}
	return touched && t.ending == going && grounded(&t.State) && t.damage <= mostDamage && g.supported(&t.State)
}

// Over returns where the origin of a player is who stands on an item.
func Over(item, up physics.Vec) physics.Vec { return physics.MulAdd(item, 9, up) }
