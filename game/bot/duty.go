package bot

import (
	"cmp"
	"math"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// duty is what a bot's team wants of it.
type duty struct {
	goal *nav.Goal // nil if nothing
	// priority competes with what an item is worth for each second of the way.
	priority float64
	urgent   bool
	attack   bool // the bot goes after no enemy
	// post, if set, is a place that the bot stays near.
	post *nav.Goal
}

const (
	routine, vital = 24, 90
	// postReach is how far a defender strays from the flag, in seconds.
	postReach = 3.5
)

// dutyAt returns the duty of a bot who is at a node.
func (b *Brain) dutyAt(f *frame.Frame, at nav.NodeID) duty {
	switch team := f.Self.Team; {
	case team != rules.Red && team != rules.Blue:
	case f.Match.Flags.Of(team).State != rules.NoFlag:
		return b.flagDuty(f, at)
	case f.Match.Round.Stage != rules.NoRound:
		return b.keepTogether(f)
	}
	return duty{}
}

// defends tells whether the bot is among the third of its team that stays at home. A bot that is alone attacks.
func defends(f *frame.Frame) bool {
	rank := 0
	for i := range f.Players {
		if p := &f.Players[i]; p.ID < f.Self.ID && p.Team == f.Self.Team {
			rank++
		}
	}
	return rank%3 == 1
}

// flagDuty attacks, defends, escorts or returns. A bot knows where a dropped flag lies, but not where an enemy has carried one.
func (b *Brain) flagDuty(f *frame.Frame, at nav.NodeID) duty {
	const near = 7 // s
	own, theirs := f.Match.Flags.Of(f.Self.Team), f.Match.Flags.Of(f.Self.Team.Opponent())
	stand := func(flag *rules.Flag) *nav.Goal { return b.graph.Place((&rules.Flag{Home: flag.Home}).Place(), false) }
	lying := func(flag *rules.Flag, always bool) *nav.Goal {
		if flag.State != rules.Dropped {
			return nil
		} else if goal := b.graph.Place(flag.Place(), false); always || within(goal, at, near) {
			return goal
		}
		return nil
	}
	carries, defender := f.Match.Flags.CarriedBy(f.Self.ID) != rules.Free, defends(f)
	if goal := lying(own, defender && !carries); goal != nil {
		return duty{goal: goal, priority: vital, urgent: true}
	}
	if goal := lying(theirs, !defender); goal != nil {
		return duty{goal: goal, priority: vital, urgent: true}
	}
	switch carrier := playerIn(f, theirs.Carrier); {
	case carries && own.State == rules.AtHome:
		return duty{goal: stand(own), priority: vital, urgent: true}
	case carries, defender && own.State == rules.AtHome:
		return guard(stand(own), at, carries)
	case own.State == rules.Carried: // that is where its carrier is going
		return guard(stand(theirs), at, false)
	case theirs.State == rules.Carried && carrier != nil:
		return b.escort(carrier, 250, 2*routine)
	case theirs.State != rules.AtHome:
		return duty{}
	}
	goal := stand(theirs)
	return duty{goal: b.raid.next(b, at, stand(own), goal), priority: routine, urgent: within(goal, at, near), attack: true}
}

// raid is the way that an attacker takes in one life. Were it always the shortest, the teams would meet in the middle for good.
type raid struct {
	chosen bool
	via    *nav.Goal // an item or a spawn point about half way, until the bot is past it
}

// next returns where an attacker who is at a node goes next.
func (r *raid) next(b *Brain, at nav.NodeID, home, target *nav.Goal) *nav.Goal {
	if home == nil || target == nil {
		return target
	}
	if !r.chosen {
		r.chosen = true
		met := 0
		for i := range b.graph.Goals {
			goal := &b.graph.Goals[i]
			back, _ := home.Seconds(goal.Node)
			if on, ok := target.Seconds(goal.Node); ok && on < 1.6*back && back < 1.6*on {
				if met++; b.random.IntN(met) == 0 {
					r.via = goal
				}
			}
		}
	}
	if r.via != nil {
		left, _ := target.Seconds(r.via.Node)
		if within(r.via, at, 1.5) || within(target, at, 0.8*left) || !within(r.via, at, math.Inf(1)) {
			r.via = nil
		}
	}
	return cmp.Or(r.via, target)
}

func within(goal *nav.Goal, at nav.NodeID, reach float64) bool {
	if goal == nil {
		return false
	}
	seconds, ok := goal.Seconds(at)
	return ok && seconds < reach
}

// guard goes to a post, and there leaves the bot to the items nearby.
func guard(post *nav.Goal, at nav.NodeID, urgent bool) duty {
	if within(post, at, postReach) {
		return duty{goal: post, priority: 1, post: post}
	}
	return duty{goal: post, priority: 2 * routine, urgent: urgent}
}

// escort goes after a teammate who is further off than a distance.
func (b *Brain) escort(mate *frame.Player, distance, priority float64) duty {
	if physics.Distance(mate.Pos, b.body.Pos) < distance {
		priority /= 4
	}
	return duty{goal: b.graph.Place(mate.Pos, true), priority: priority}
}

// keepTogether has a team follow its first living player in a round, unless there is an enemy to go after.
func (b *Brain) keepTogether(f *frame.Frame) duty {
	const apart = 500 // u
	for i := range f.Players {
		if p := &f.Players[i]; p.ID < f.Self.ID && p.Team == f.Self.Team && !p.Dead {
			if physics.Distance(p.Pos, b.body.Pos) < apart {
				break
			}
			return b.escort(p, apart, routine/2)
		}
	}
	return duty{}
}
