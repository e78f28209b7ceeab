package bot

import (
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// senses holds all that a bot knows of its enemies. Nothing else reads their places from the frame.
type senses struct {
	glanceAt, scanAt time.Duration

	foe       rules.PlayerID
	hasFoe    bool
	visible   bool // at the last glance
	noticedAt time.Duration
	sightings [8]sighting // newest first
	count     int

	noise   physics.Vec // roughly where an enemy was heard
	heardAt time.Duration
	heard   bool
}

type sighting struct {
	at       time.Duration
	pos, vel physics.Vec
	up       physics.Vec // zero in free flight
	onGround bool
}

const (
	glancePeriod = 55 * time.Millisecond  // at the foe
	scanPeriod   = 130 * time.Millisecond // for others
	// A foe who shows again within shortMemory is no surprise. One who stays hidden for longMemory is forgotten.
	shortMemory, longMemory = 500 * time.Millisecond, 2500 * time.Millisecond
	noiseMemory             = 1200 * time.Millisecond
	// viewCosine is that of half the field of view, which is 120 degrees.
	viewCosine = 0.5
	// How far shots and steps are heard, in u.
	shotEarshot, stepEarshot = 1600, 400
)

func (b *Brain) sense(f *frame.Frame) {
	s := &b.senses
	for i := range f.Events {
		b.hear(f, &f.Events[i])
	}
	if s.hasFoe && b.due(&s.glanceAt, glancePeriod) {
		b.glance(f)
	}
	if b.due(&s.scanAt, scanPeriod) {
		b.scan(f)
		b.watchProjectiles(f)
	}
}

func playerIn(f *frame.Frame, id rules.PlayerID) *frame.Player {
	for i := range f.Players {
		if f.Players[i].ID == id {
			return &f.Players[i]
		}
	}
	return nil
}

func hostile(f *frame.Frame, p *frame.Player) bool {
	return p != nil && p.ID != f.Self.ID && !p.Dead && !f.Self.Team.Allied(p.Team)
}

func inView(f *frame.Frame, forward, p physics.Vec) bool {
	way := p.Sub(f.Self.Eye)
	return physics.Dot(way, forward) >= viewCosine*physics.Length(way)
}

// visiblePart returns a player's middle or else the head, if either can be seen.
func visiblePart(f *frame.Frame, forward physics.Vec, p *frame.Player) (physics.Vec, bool) {
	head := p.Pos.Add(physics.Rotate(p.Body, physics.Vec{0, 0, physics.EyeHeightOf(p.Ducked, false)}))
	if !inView(f, forward, head) {
		return physics.Vec{}, false
	}
	if inSight(f, p.Pos) {
		return p.Pos, true
	}
	return head, inSight(f, head)
}

func lineOfSight(f *frame.Frame) physics.Vec {
	aim := f.Self.Aim
	if f.Self.Free {
		aim = physics.Aim{}
	}
	forward, _, _ := aim.Axes(f.Self.Body)
	return forward
}

func (b *Brain) glance(f *frame.Frame) {
	s := &b.senses
	p, unseen := playerIn(f, s.foe), b.now-s.sightings[0].at
	if !hostile(f, p) || unseen > longMemory {
		s.hasFoe, s.visible = false, false
		return
	}
	part, visible := visiblePart(f, lineOfSight(f), p)
	s.visible = visible
	if !visible {
		return
	}
	if unseen > shortMemory {
		s.noticedAt, s.count = b.now, 0
	}
	s.note(b.now, p, part)
}

func (s *senses) note(now time.Duration, p *frame.Player, part physics.Vec) {
	copy(s.sightings[1:], s.sightings[:])
	s.sightings[0], s.count = sighting{at: now, pos: part, vel: p.Vel, onGround: p.OnGround}, min(s.count+1, len(s.sightings))
	if !p.Free {
		s.sightings[0].up = physics.Rotate(p.Body, physics.Vec{0, 0, 1})
	}
}

// scan takes the nearest enemy in sight for the bot's foe, but keeps to the present one unless another is much nearer.
func (b *Brain) scan(f *frame.Frame) {
	s, forward, nearest := &b.senses, lineOfSight(f), math.Inf(1)
	if s.visible {
		nearest = physics.Distance(f.Self.Eye, s.sightings[0].pos) / 2
	}
	for i := range f.Players {
		p := &f.Players[i]
		dist := physics.Distance(f.Self.Eye, p.Pos)
		if f.Match.Flags.CarriedBy(p.ID) != rules.Free {
			dist /= 4 // a flag's carrier comes first
		}
		if dist >= nearest || !hostile(f, p) || s.hasFoe && p.ID == s.foe {
			continue
		}
		if part, ok := visiblePart(f, forward, p); ok {
			nearest = dist
			s.foe, s.hasFoe, s.visible, s.noticedAt, s.count = p.ID, true, true, b.now, 0
			s.note(b.now, p, part)
		}
	}
}

func (b *Brain) hear(f *frame.Frame, e *rules.Event) {
	s, earshot := &b.senses, 0.0
	switch e.Kind {
	case rules.EventPickup:
		b.hearPickup(f, e)
		earshot = itemEarshot
	case rules.EventFire:
		earshot = shotEarshot
	case rules.EventJump, rules.EventLand, rules.EventFootstep, rules.EventPad, rules.EventSplash:
		earshot = stepEarshot
	}
	if earshot == 0 || s.visible || s.heard && b.now-s.heardAt < b.skill.reaction+noiseMemory {
		return
	}
	// Under the fog of war, the sound of an enemy who is out of sight is Nobody's.
	if dist := physics.Distance(e.Pos, f.Self.Eye); dist < earshot && (e.Player == rules.Nobody || hostile(f, playerIn(f, e.Player))) {
		const vagueness = 0.12 // of the distance
		s.noise, s.heardAt, s.heard = e.Pos.Add(b.scatter(vagueness*dist)), b.now, true
	}
}

// aware tells whether the bot has had time to react to its foe, seen or lately seen.
func (b *Brain) aware() bool {
	return b.senses.hasFoe && b.now-b.senses.noticedAt >= b.skill.reaction
}

func (b *Brain) fighting() bool { return b.senses.visible && b.aware() }

// foe returns where the bot believes its foe to be. One in sight is extrapolated from an old sighting, so a change of
// direction fools the bot for a while. One out of sight stays where last seen.
func (b *Brain) foe() sighting {
	s := &b.senses
	if !s.visible {
		return sighting{pos: s.sightings[0].pos}
	}
	i := 0
	for i < s.count-1 && b.now-s.sightings[i].at < b.skill.tracking {
		i++
	}
	seen := s.sightings[i]
	seen.pos = physics.MulAdd(seen.pos, (b.now - seen.at).Seconds(), seen.vel)
	return seen
}

// alarm returns the place of a noise that the bot is turning to.
func (b *Brain) alarm() (physics.Vec, bool) {
	age := b.now - b.senses.heardAt - b.skill.reaction
	// If the bot finds someone there, it keeps looking until it has reacted to that.
	return b.senses.noise, b.senses.heard && age >= 0 && (age < noiseMemory/2 || b.senses.visible && age < 2*noiseMemory)
}
