package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// footwork is movement off the graph: short runs to fight, to dodge, or to come unstuck.
type footwork struct {
	dir     physics.Vec
	until   time.Duration
	hop     bool
	probeAt time.Duration
	boutAt  time.Duration // when the bot next decides how to move in a fight

	threat   uint32 // the projectile that the bot last noticed
	threatAt time.Duration
	escape   physics.Vec // zero unless the bot means to dodge it
}

// step returns the wish of the present short run, if there is one.
func (b *Brain) step(f *frame.Frame) (wish nav.Wish, ok bool) {
	w, s := &b.footwork, &b.body
	free := s.Flags&(physics.OnGround|physics.Free) != 0 && !b.legs.busy()
	switch {
	case !free:
	case w.escape != (physics.Vec{}) && b.now >= w.threatAt+b.skill.reaction:
		b.dash(350*time.Millisecond, w.escape, physics.Scale(w.escape, -1))
		w.escape, w.boutAt = physics.Vec{}, w.until
	case b.fighting() && b.due(&w.boutAt, 600*time.Millisecond):
		b.spar(f)
	}
	if b.now >= w.until {
		return wish, false
	}
	if nav.Airborne(s) {
		return wish, false
	}
	if b.due(&w.probeAt, 60*time.Millisecond) {
		if footing := b.footing(w.dir, 28); footing != nav.Firm {
			w.boutAt = b.now + 100*time.Millisecond
			w.until = b.now
			if footing == nav.Wall {
				return wish, false
			}
			w.dir, w.until, w.hop = physics.Normalize(nav.Level(s, physics.Scale(s.Vel, -1))), b.now+100*time.Millisecond, false
			w.probeAt = w.until
		}
	}
	wish.Dir = w.dir
	if s.WaterLevel >= 2 ||
		w.hop && physics.Dot(s.Vel, w.dir) > 200 && b.footing(w.dir, 110) == nav.Firm && b.footing(w.dir, 230) == nav.Firm {
		wish.Rise, w.hop = 1, false
	}
	return wish, true
}

// footing returns what the bot would meet by running on in a direction, allowing for its speed.
func (b *Brain) footing(dir physics.Vec, reach float64) nav.Footing {
	slide := 0.12 // s
	if nav.Flying(&b.body) {
		slide = 0.3
	}
	return b.graph.Probe(b.view, &b.body, physics.MulAdd(physics.Scale(dir, reach), slide, nav.Level(&b.body, b.body.Vel)))
}

// dash starts a short run in the first of some directions that has firm footing, and tells whether any had.
func (b *Brain) dash(length time.Duration, dirs ...physics.Vec) bool {
	for _, dir := range dirs {
		dir = physics.Normalize(nav.Level(&b.body, dir))
		if b.footing(dir, 64) == nav.Firm {
			w := &b.footwork
			w.dir, w.until, w.hop, b.legs.stage = dir, b.now+length, false, lost
			return true
		}
	}
	return false
}

// wander runs a little way in any direction.
func (b *Brain) wander() {
	w, l := &b.footwork, &b.legs
	l.stage = lost
	dir := physics.Normalize(nav.Level(&b.body, b.scatter(1)))
	side := physics.Cross(dir, b.body.Up())
	if !b.dash(b.between(200*time.Millisecond, 450*time.Millisecond), dir, side, physics.Scale(dir, -1), physics.Scale(side, -1)) {
		// The bot is hemmed in, and any harmless way out will do.
		if b.footing(dir, 64) != nav.Danger {
			w.dir, w.until = dir, b.now+200*time.Millisecond
			w.probeAt = w.until
		}
	}
	l.gaze = physics.MulAdd(b.body.Pos, 400, w.dir)
}

// spar circles the foe at the range that suits the weapon, unless the bot has better things to do.
func (b *Brain) spar(f *frame.Frame) {
	w := &b.footwork
	melee := f.Self.Weapon == rules.Gauntlet
	if !melee && (b.errand.goal != nil && b.errand.urgent || !b.chance(0.7*b.skill.agility)) {
		return
	}
	way := nav.Level(&b.body, b.foe().pos.Sub(b.body.Pos))
	towards := physics.Normalize(way)
	side := physics.Cross(towards, b.body.Up())
	if b.chance(0.5) {
		side = physics.Scale(side, -1)
	}
	advance := physics.Scale(towards, max(-1, min(1, (physics.Length(way)-idealRange(f.Self.Weapon))/250)))
	if melee {
		advance = physics.Scale(towards, 8)
	}
	if b.dash(w.boutAt-b.now, advance.Add(side), advance.Sub(side)) {
		w.hop = b.chance(b.skill.agility / 5)
	}
}

// watchProjectiles notices a projectile in sight that will pass close by, and picks a way out of its path.
func (b *Brain) watchProjectiles(f *frame.Frame) {
	const horizon, tooClose = 1.2, 110 // s, u
	w := &b.footwork
	if w.escape != (physics.Vec{}) {
		if b.now > w.threatAt+2*b.skill.reaction {
			w.escape = physics.Vec{}
		}
		return
	}
	for i := range f.Projectiles {
		p := &f.Projectiles[i]
		if p.Owner == f.Self.ID || p.ID == w.threat && w.threatAt != 0 {
			continue
		}
		way := b.body.Pos.Sub(p.Pos)
		seconds := physics.Dot(way, p.Vel) / max(physics.Dot(p.Vel, p.Vel), 1)
		miss := physics.MulAdd(way, -seconds, p.Vel)
		if seconds < 0 || seconds > horizon || physics.Length(miss) > tooClose || !inView(f, lineOfSight(f), p.Pos) || !inSight(f, p.Pos) {
			continue
		}
		w.threat, w.threatAt = p.ID, b.now
		if b.chance(b.skill.agility) {
			w.escape = physics.Cross(p.Vel, b.body.Up())
			if physics.Dot(w.escape, miss) < 0 {
				w.escape = physics.Scale(w.escape, -1)
			}
			w.escape = w.escape.Add(miss)
		}
		return
	}
}
