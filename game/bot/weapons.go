package bot

import (
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// blastMargin is how much further off than its radius the bot wants its own blast, in u.
const blastMargin = 30

// merit rates a weapon at a range, roughly as the damage in a second that the bot can expect of it.
func merit(w rules.Weapon, dist float64) float64 {
	// At 0, 150, 400, 750 and from 1400 u.
	ranges := [...]float64{0, 150, 400, 750, 1400}
	rates := [rules.WeaponCount][len(ranges)]float64{
		rules.Gauntlet:   {40, 2, 1, 1, 1},
		rules.Machinegun: {50, 45, 35, 28, 18},
		rules.Shotgun:    {110, 95, 45, 18, 5},
		rules.Grenade:    {3, 10, 42, 10, 2},
		rules.Rocket:     {3, 30, 100, 50, 15},
		rules.Lightning:  {110, 105, 90, 45, 0},
		rules.Rail:       {45, 50, 58, 62, 62},
		rules.Plasma:     {100, 100, 70, 35, 12},
	}[w]
	if spec := w.Spec(); w == rules.Lightning && dist > spec.Range {
		return 0
	} else if w == rules.Rocket && dist > spec.Radius+blastMargin {
		dist = max(dist, 350)
	}
	for i := 1; i < len(ranges); i++ {
		if dist < ranges[i] {
			return rates[i-1] + (rates[i]-rates[i-1])*(dist-ranges[i-1])/(ranges[i]-ranges[i-1])
		}
	}
	return rates[len(rates)-1]
}

// idealRange returns how far from its foe the bot likes to be with a weapon, in u.
func idealRange(w rules.Weapon) float64 {
	return [rules.WeaponCount]float64{0, 400, 140, 380, 320, 350, 800, 260}[w]
}

// bestWeapon returns the loaded weapon that suits a range. A switch takes time, so unless the bot has some to spare it
// must be clearly better than the one in its hands.
func bestWeapon(self *frame.Self, dist float64, leisure bool) rules.Weapon {
	best, most := self.Weapon, -1.0
	for w := range rules.WeaponCount {
		if !self.Owned.Has(w) || self.Ammo[w] == 0 {
			continue
		}
		m := merit(w, dist)
		if w == self.Next && !leisure {
			m *= 1.35
		}
		if m > most {
			best, most = w, m
		}
	}
	return best
}

func (b *Brain) chooseWeapon(f *frame.Frame, in *frame.Input) {
	if !b.due(&b.hands.chooseAt, b.skill.reaction) {
		return
	}
	dist := 450.0 // at which most fights begin
	if b.aware() {
		dist = physics.Distance(b.foe().pos, f.Self.Eye)
	}
	if w := bestWeapon(&f.Self, dist, !b.aware()); w != f.Self.Next {
		in.Select, in.Selects = w, true
	}
}

// mayFire tells whether a shot along the line of sight would spare the bot and its team.
func mayFire(f *frame.Frame, dist float64) bool {
	spec, dir := f.Self.Weapon.Spec(), lineOfSight(f)
	if spec.Rays > 0 && dist > spec.Range+40 {
		return false
	}
	if spec.Radius > 0 {
		// The bot runs on while it flies.
		safe := spec.Radius + blastMargin + float64(0.15*max(0, physics.Dot(f.Self.Vel, dir)))
		if spec.Splash > 50 && dist < safe || !inSight(f, physics.MulAdd(f.Self.Eye, min(safe, dist), dir)) {
			return false
		}
	}
	for i := range f.Players {
		p := &f.Players[i]
		if p.ID == f.Self.ID || p.Dead || !f.Self.Team.Allied(p.Team) {
			continue
		}
		way := p.Pos.Sub(f.Self.Eye)
		along := max(0, min(physics.Dot(way, dir), dist))
		blast := physics.Distance(way, physics.Scale(dir, dist)) < spec.Radius
		if blast || along > 0 && physics.Distance(way, physics.Scale(dir, along)) < 48 {
			return false
		}
	}
	return true
}

// burst is how long the bot fires before it pauses, at the skills that do.
const burst = 900 * time.Millisecond

func (b *Brain) pausing() bool {
	return (b.now-b.senses.noticedAt-b.skill.reaction)%(burst+b.skill.pause) > burst
}
