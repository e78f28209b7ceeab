package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/physics"
)

// legs carry a bot along the graph.
type legs struct {
	stage    stage
	trip     nav.Trip
	deadline time.Duration // for the stage
	// carrot is where the bot runs on open floor, which is past the trip's end so that it does not zigzag. gaze is further
	// along still.
	carrot, gaze physics.Vec
	cutting      bool
	rounding     bool // a corner, so the bot must come right up to the trip's end
	failures     int  // since the bot last reached a goal

	falling bool
	wriggle time.Duration // until when the bot pushes one way to come loose
	refuge  physics.Vec   // where to steer a fall that is no part of a trip
	ground  physics.Vec   // where the bot last stood
	breath  time.Duration

	place  physics.Vec // that the bot has been near since stayed
	stayed time.Duration
	detour *nav.Switch // that the bot must press before it goes on
}

type stage uint8

const (
	lost     stage = iota // off the graph
	liningUp              // coming to rest at the start of a jump
	travelling
	fetching // the last step, from a goal's node to the goal
	waiting  // for a door
	pressing // a switch
)

// passing is how near to a node counts as being there, in u.
const passing = 26

// move returns how the bot wants to move.
func (b *Brain) move(f *frame.Frame) nav.Wish {
	l := &b.legs
	if !nav.Airborne(&b.body) {
		l.falling, l.ground = false, b.body.Pos
	}
	if b.body.WaterLevel < 3 {
		l.breath = b.now
	}
	if b.body.WaterType&(physics.Lava|physics.Slime) != 0 && b.body.WaterLevel > 0 {
		return b.scramble()
	}
	if b.skill.stunts {
		if wish, ok := b.perform(f); ok {
			return wish
		}
	}
	b.fidget()
	wish, ok := b.step(f)
	if !ok {
		wish = b.travel(f)
	}
	if (l.stage != travelling || l.trip.Kind != nav.Climb) && b.graph.Climbing(&b.body) {
		wish.Rise = -1 // it got on by chance
	}
	if l.breath != 0 && b.now-l.breath > 8*time.Second {
		wish.Rise = 1
	}
	return wish
}

// busy tells whether the bot's legs are in the middle of something that a sidestep would ruin.
func (l *legs) busy() bool {
	return l.stage == travelling && (l.trip.Committed() || l.trip.Kind != nav.Walk && l.trip.Kind != nav.Fly && l.trip.Kind != nav.Ride)
}

func (b *Brain) travel(f *frame.Frame) nav.Wish {
	l, s := &b.legs, &b.body
	switch {
	case l.stage == lost:
	case l.stage == travelling && b.passed():
		b.setOut(f, l.trip.To)
	case l.stage == travelling && l.trip.Missed(s):
		l.stage = lost
	case b.now > l.deadline:
		b.giveUp()
	}
	if l.stage == lost {
		if nav.Airborne(s) {
			return b.fall()
		}
		if deck, ok := b.adrift(f); ok {
			return nav.Wish{Dir: nav.Halt(s, deck)}
		}
		b.findGraph(f)
	}
	switch l.stage {
	case liningUp:
		return b.lineUp()
	case fetching:
		return b.fetch()
	case waiting:
		return b.awaitDoor(f)
	case pressing:
		return b.press()
	case travelling:
		if l.trip.Kind == nav.Ride {
			return b.ride(f)
		}
		if l.cutting {
			return nav.Wish{Dir: nav.Run(s, l.carrot, &b.params)}
		}
		return b.watchStep(l.trip.Steer(s, b.dt))
	}
	return nav.Wish{}
}

func (b *Brain) passed() bool {
	l := &b.legs
	switch {
	case l.cutting:
		return l.trip.Arrived(&b.body, 1.5*passing)
	case l.rounding:
		return l.trip.Arrived(&b.body, b.stride())
	}
	return l.trip.Arrived(&b.body, passing)
}

// stride returns how near to a point the bot can be sure to come at its frame rate, in u.
func (b *Brain) stride() float64 { return max(5, 0.6*b.params.RunSpeed*b.dt) }

// roundCorner goes on to a node first if, from where the bot is, a corner is in the way of its link.
func (b *Brain) roundCorner(at nav.NodeID, link nav.Link) bool {
	if link.Kind != nav.Walk || b.graph.Nodes[at].Open && b.graph.Nodes[link.To].Open {
		return false
	}
	trip := b.graph.Approach(&b.body, at)
	if trip.Arrived(&b.body, b.stride()) || b.graph.InReach(b.body.Pos, &b.graph.Nodes[link.To]) {
		return false
	}
	gaze := b.legs.gaze
	b.begin(trip)
	b.legs.rounding, b.legs.gaze = true, gaze
	return true
}

// watchStep brakes if the bot's speed is carrying it off a walk and into danger.
func (b *Brain) watchStep(wish nav.Wish) nav.Wish {
	const stopping = 0.11 // s of the bot's speed that it takes to stop
	l, s := &b.legs, &b.body
	drift := nav.Flat(s.Vel, s.Up())
	if l.trip.Kind == nav.Walk && b.graph.Nodes[l.trip.To].Risky && physics.Dot(physics.Normalize(drift), wish.Dir) < 0.8 &&
		physics.Length(drift) > 100 && b.graph.Probe(b.view, s, physics.Scale(drift, stopping)) == nav.Danger {
		wish.Dir = physics.Normalize(wish.Dir.Sub(physics.Normalize(drift)))
	}
	return wish
}

func (b *Brain) findGraph(f *frame.Frame) {
	id := nav.None
	if b.atlas.ready() {
		id = b.graph.Locate(b.body.Pos)
	}
	if id == nav.None {
		b.wander()
		return
	}
	if trip := b.graph.Approach(&b.body, id); trip.Arrived(&b.body, 1.4*passing) {
		b.setOut(f, id)
	} else {
		b.begin(trip)
	}
}

func (b *Brain) lineUp() nav.Wish {
	l, s := &b.legs, &b.body
	if physics.Length(nav.Flat(l.trip.From.Sub(s.Pos), s.Up())) < 10 && physics.Length(s.Vel) < 110 &&
		!nav.Airborne(s) && b.graph.Rehearse(s, l.trip) {
		b.begin(l.trip)
		return l.trip.Steer(s, b.dt)
	}
	return nav.Wish{Dir: nav.Halt(s, l.trip.From)}
}

func (b *Brain) fetch() (wish nav.Wish) {
	goal, s := b.errand.goal, &b.body
	if goal != nil && b.awaits() {
		b.legs.deadline = b.now + 700*time.Millisecond
	} else if goal == nil || physics.Distance(goal.Pos, s.Pos) < passing {
		b.finishErrand(6 * time.Second)
		b.legs.stage = lost
		return wish
	}
	wish.Dir = nav.Halt(s, goal.Pos)
	if nav.Flying(s) {
		wish.Dir = nav.Run(s, goal.Pos, &b.params)
	}
	if height := physics.Dot(goal.Pos.Sub(s.Pos), s.Up()); height > passing {
		wish.Rise = 1
	}
	return wish
}
