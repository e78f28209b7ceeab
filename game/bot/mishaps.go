package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/physics"
)

// scramble makes for the nearest dry place.
func (b *Brain) scramble() nav.Wish {
	b.legs.stage = lost
	if b.due(&b.legs.deadline, 400*time.Millisecond) {
		if id := b.graph.Shore(b.body.Pos); id != nav.None {
			b.legs.gaze = b.graph.Nodes[id].Pos
		}
	}
	return nav.Wish{Dir: nav.Run(&b.body, b.legs.gaze, &b.params), Rise: 1}
}

// giveUp shakes the bot loose from whatever holds it, and in the end tries another goal.
func (b *Brain) giveUp() {
	l := &b.legs
	if l.failures++; l.failures >= 3 || l.stage == fetching {
		l.failures, l.detour = 0, nil
		b.finishErrand(8 * time.Second)
	}
	b.wander()
}

// fidget makes the bot run a little way if it has stayed in one place, waiting or held up: it is an easy mark there.
func (b *Brain) fidget() {
	const place, patience, run = 72, 2 * time.Second, 500 * time.Millisecond // u
	l := &b.legs
	if l.stayed == 0 || physics.Distance(l.place, b.body.Pos) > place {
		l.place, l.stayed = b.body.Pos, b.now
	}
	pounces := l.stage == fetching && b.awaits() && b.items[b.errand.index].back-b.now < early
	if b.now-l.stayed > patience && !pounces && b.now >= b.footwork.until && !nav.Airborne(&b.body) && (b.view.Self.Riding == 0 || !l.busy()) {
		if l.stage == lost && b.now-l.stayed > patience+run && b.stepOff() {
			return
		}
		b.wander()
		if w := &b.footwork; w.until > b.now {
			w.until = b.now + run
		}
		// A swimmer is too slow to get away in one run. Running again at once would keep the bot from its route for good.
		if b.body.WaterLevel > 0 {
			l.stayed = b.now
		}
	}
}

// stepOff runs over a harmless ledge, if it finds one. A blast can leave a bot on a perch that the graph does not reach.
func (b *Brain) stepOff() bool {
	const reach, length = 96, 600 * time.Millisecond // u
	dir := physics.Normalize(nav.Level(&b.body, b.scatter(1)))
	if b.footing(dir, reach) != nav.Ledge || b.footing(dir, 2*reach) == nav.Danger {
		return false
	}
	b.footwork.dir, b.footwork.until, b.footwork.probeAt = dir, b.now+length, b.now+length
	return true
}

// fall steers a flight that the bot did not plan: on to where it leads if that is safe, and otherwise to the nearest
// floor.
func (b *Brain) fall() nav.Wish {
	l, s := &b.legs, &b.body
	if physics.Length(s.Vel) < 20 && b.now-l.stayed > time.Second || b.now < l.wriggle { // the bot is wedged off the ground
		if b.due(&l.wriggle, 300*time.Millisecond) {
			l.refuge = s.Pos.Add(b.scatter(100))
		}
		l.falling = false
		return nav.Wish{Dir: nav.Run(s, l.refuge, &b.params)}
	}
	if b.due(&l.deadline, 600*time.Millisecond) || !l.falling {
		var safe bool
		l.refuge, safe = b.graph.Landing(s, &b.params)
		if !safe {
			l.refuge = l.ground
			if id := b.graph.Shore(physics.MulAdd(s.Pos, 0.3, s.Vel)); id != nav.None {
				l.refuge = b.graph.Nodes[id].Pos
			}
		}
		l.falling = true
	}
	return nav.Wish{Dir: b.graph.Glide(s, l.refuge, &b.params)}
}
