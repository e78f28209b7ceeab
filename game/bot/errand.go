package bot

import (
	"math"
	"time"

	"hindsight/game"
	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// errand is where a bot is going.
type errand struct {
	goal            *nav.Goal // nil if nowhere
	index           int       // of the goal
	urgent          bool      // worth leaving a fight for
	rethink, lookAt time.Duration
}

// itemMemory is what the bot believes of a goal. It learns that an item is gone only by seeing or hearing it.
type itemMemory struct {
	back    time.Duration // when it is worth a visit again
	visited time.Duration
	// timed tells that the bot has heard a major item taken, and so knows to the second that it comes at back.
	timed bool
}

const (
	rethinkPeriod = 1200 * time.Millisecond
	// urgentWorth is the worth for each second of the way that draws the bot out of a fight.
	urgentWorth = 25
	// hunt is the worth of the place where an enemy is.
	hunt = 160
	// itemEarshot and itemEyeshot are how far off the bot notices that an item is taken, in u.
	itemEarshot, itemEyeshot = 600, 800
)

// plan keeps the errand up to date, for a bot who is at or near a node.
func (b *Brain) plan(f *frame.Frame, at nav.NodeID) {
	e := &b.errand
	if e.goal != nil && e.index < min(len(f.Map.Items), len(f.Items)) && b.due(&e.lookAt, 300*time.Millisecond) {
		item := &f.Items[e.index]
		if !item.Present && b.items[e.index].back <= b.now && physics.Distance(item.Pos, f.Self.Eye) < itemEyeshot &&
			inView(f, lineOfSight(f), item.Pos) && inSight(f, item.Pos) {
			b.finishErrand(respawnOf(item.Kind) / 3)
		}
	}
	if b.due(&e.rethink, rethinkPeriod) || e.goal == nil {
		b.chooseErrand(f, at)
	}
}

func major(kind maps.ItemKind) bool {
	return kind == maps.MegaHealth || kind == maps.YellowArmour || kind == maps.RedArmour || kind == maps.Quad
}

// early is how long before a timed item comes back the bot wants to be there.
const early = 1800 * time.Millisecond

// awaits tells whether the bot's goal is an item that is about to come back.
func (b *Brain) awaits() bool {
	memory := &b.items[b.errand.index]
	return memory.timed && b.now < memory.back+time.Second/4 && memory.back-b.now < 2*early
}

func respawnOf(kind maps.ItemKind) time.Duration {
	return time.Duration(rules.SpecOf(kind).Respawn) * time.Millisecond
}

// finishErrand leaves the present goal alone for at least a while.
func (b *Brain) finishErrand(while time.Duration) {
	if e := &b.errand; e.goal != nil {
		memory := &b.items[e.index]
		memory.timed = memory.timed && memory.back >= b.now+while
		memory.back, memory.visited, e.goal = max(memory.back, b.now+while), b.now, nil
	}
}

func (b *Brain) hearPickup(f *frame.Frame, e *rules.Event) {
	timed := b.skill.stunts && major(e.Item)
	if physics.Distance(e.Pos, f.Self.Pos) > itemEarshot && (!timed || e.Item != maps.Quad) { // everyone hears the quad taken
		return
	}
	index, nearest := -1, 80.0
	for i, item := range f.Map.Items {
		if d := physics.Distance(item.Pos, e.Pos); item.Kind == e.Item && d < nearest {
			index, nearest = i, d
		}
	}
	if index < 0 {
		return
	}
	b.items[index] = itemMemory{back: b.now + respawnOf(e.Item), visited: b.now, timed: timed}
	if b.errand.index == index {
		b.errand.goal = nil
	}
}

// chooseErrand takes the goal that is worth most for each second of the way.
func (b *Brain) chooseErrand(f *frame.Frame, at nav.NodeID) {
	const setOff, loyalty = 1.5, 1.6 // s added to every way; the favour shown to the present goal
	e, quarry, duty := &b.errand, b.quarry(f), b.dutyAt(f, at)
	best, index, byRocket := 0.0, -1, false
	for i := range b.graph.Goals {
		goal := &b.graph.Goals[i]
		seconds, ok := goal.Seconds(at)
		const detour = 2 // s that a rocket jump must save
		jumps := (!ok || seconds > rocketJumpTime+detour) && b.mayRocketJump(f, i)
		if jumps {
			seconds = rocketJumpTime
		} else if !ok || duty.post != nil && !within(duty.post, goal.Node, postReach) {
			continue
		}
		worth := b.worth(f, i, seconds)
		if i == quarry && seconds > 0.5 && !duty.attack {
			worth += hunt
		}
		score := worth / (seconds + setOff) * (0.85 + float64(0.3*b.random.Float64()))
		if goal == e.goal {
			score *= loyalty
		}
		if score > best {
			best, index, byRocket = score, i, jumps
		}
	}
	e.goal = nil
	switch {
	case within(duty.goal, at, math.Inf(1)) && duty.priority > best:
		e.goal, e.index, e.urgent = duty.goal, len(b.graph.Goals), duty.urgent
	case byRocket:
		e.goal, e.index, e.urgent = &b.graph.Goals[index], index, false
		b.stunt = stunt{kind: bracing, item: e.goal.Pos, until: b.now + 2*time.Second}
	case index >= 0:
		e.goal, e.index = &b.graph.Goals[index], index
		seconds, _ := e.goal.Seconds(at)
		e.urgent = index < len(f.Map.Items) && need(&f.Self, f.Map.Items[index].Kind) > urgentWorth*(seconds+setOff)
	}
}

// worth returns what the bot expects of a goal that is some seconds away, in points of health.
func (b *Brain) worth(f *frame.Frame, goal int, seconds float64) float64 {
	memory := &b.items[goal]
	// A place grows more interesting while the bot stays away, so it gets all over the map.
	worth := 1 + min((b.now-memory.visited).Seconds(), 480)/6
	if f.Match.Flags != (rules.Flags{}) {
		worth = 1 + worth/20 // there are flags to think of
	}
	if goal < len(f.Map.Items) && game.HasItems(&f.Match) && f.Map.Items[goal].Supply.AbsentIn&(1<<f.Match.Mode) == 0 {
		worth += need(&f.Self, f.Map.Items[goal].Kind)
	}
	switch wait := (memory.back - b.now).Seconds(); {
	case memory.timed && wait > -3 && wait < seconds+early.Seconds():
		return 3 * worth // it is sure to be there, and the enemy wants it too
	case wait > seconds/2:
		return worth / 1000
	}
	return worth
}

// quarry returns the goal nearest to an enemy who is worth going after, or -1.
func (b *Brain) quarry(f *frame.Frame) int {
	const trail = 5 * time.Second // for which a noise is followed
	age := b.now - b.senses.heardAt - b.skill.reaction
	place, known := b.senses.noise, b.senses.heard && age >= 0 && age < trail
	if b.aware() {
		place, known = b.senses.sightings[0].pos, true
	}
	if !known || f.Self.Health+f.Self.Armour < 70 {
		return -1
	}
	node, index, least := b.graph.Locate(place), -1, math.Inf(1)
	for i := range b.graph.Goals {
		if seconds, ok := b.graph.Goals[i].Seconds(node); ok && seconds < least {
			index, least = i, seconds
		}
	}
	return index
}

// need returns what an item is worth to a player, in points of health.
func need(self *frame.Self, kind maps.ItemKind) float64 {
	spec := rules.SpecOf(kind)
	ammo := int(self.Ammo[spec.Weapon])
	switch {
	case spec.Quad > 0:
		return 150
	case spec.Feather > 0:
		return 15
	case spec.Health > 0:
		gain := max(0, min(spec.Health, spec.Cap-self.Health))
		return float64(gain) * 100 / float64(min(max(self.Health, 25), 125))
	case spec.Armour > 0:
		return float64(max(0, min(spec.Armour, spec.Cap-self.Armour)))
	case spec.Arms && !self.Owned.Has(spec.Weapon):
		if bestWeapon(self, 400, true) <= rules.Machinegun {
			return 130
		}
		return 55
	case ammo == rules.Endless || ammo >= rules.MaxAmmo:
		return 0
	case !self.Owned.Has(spec.Weapon):
		return 4
	}
	return 45 * float64(spec.Ammo) / float64(spec.Ammo+3*ammo)
}
