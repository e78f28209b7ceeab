package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/physics"
)

// setOut picks the link to take from a node that the bot has reached.
func (b *Brain) setOut(f *frame.Frame, at nav.NodeID) {
	l := &b.legs
	b.plan(f, at)
	goal := b.errand.goal
	if l.detour != nil {
		goal = &l.detour.Goal
	}
	if goal == nil {
		b.wander()
		return
	}
	link, ok := b.graph.Next(at, goal)
	switch {
	case ok && link.Kind == nav.Fly && b.open(f, link):
		b.begin(b.graph.Approach(&b.body, b.graph.Shortcut(b.body.Pos, link.To, goal)))
		return
	case ok:
		if b.roundCorner(at, link) {
			return
		}
	case at != goal.Node:
		b.errand.goal, l.detour, l.stage = nil, nil, lost
		return
	case l.detour != nil:
		l.stage, l.deadline = pressing, b.now+time.Second
		return
	case goal.InFlight:
		link = goal.Flight
		b.finishErrand(10 * time.Second)
	default:
		l.stage, l.deadline, l.failures = fetching, b.now+700*time.Millisecond, 0
		if nav.Flying(&b.body) {
			l.deadline, l.gaze = l.deadline+time.Second, goal.Pos
		}
		return
	}
	b.begin(b.graph.Start(at, link))
	b.lookAhead(at, goal)
	if !b.open(f, link) {
		b.openDoor(f, at, link)
	} else if (link.Kind == nav.Jump || link.Kind == nav.Drop) && !b.graph.Rehearse(&b.body, l.trip) {
		l.stage, l.deadline = liningUp, b.now+1200*time.Millisecond
	}
}

func (b *Brain) begin(trip nav.Trip) {
	l := &b.legs
	l.stage, l.trip, l.gaze, l.cutting, l.rounding = travelling, trip.As(&b.params), trip.Dest, false, false
	// The graph's times hold for its own parameters.
	slowness := max(1, b.graph.Params.RunSpeed/max(b.params.RunSpeed, 1), min(b.graph.Params.Gravity/max(b.params.Gravity, 1), 3))
	l.deadline = b.now + 450*time.Millisecond + time.Duration(1.5*slowness*float64(trip.Seconds)*float64(time.Second))
	if door, ok := trip.Door(); ok {
		l.deadline += time.Duration(b.graph.Map.Movers[door].Stroke) * time.Millisecond
	}
}

func (b *Brain) lookAhead(at nav.NodeID, goal *nav.Goal) {
	l, nodes := &b.legs, b.graph.Nodes
	link := l.trip.Link
	for i := 0; i < 4 && link.Kind == nav.Walk; i++ {
		next, ok := b.graph.Next(link.To, goal)
		if !ok || next.Kind == nav.Teleport {
			break
		}
		if i == 0 && next.Kind == nav.Walk && nodes[at].Open && nodes[link.To].Open {
			l.cutting, l.carrot = true, physics.Lerp(nodes[link.To].Pos, nodes[next.To].Pos, 0.6)
		}
		link, l.gaze = next, nodes[next.To].Pos
	}
	if l.trip.Kind == nav.Teleport {
		l.gaze = physics.MulAdd(b.body.Pos, 1, b.body.Vel)
	}
}
