package meter

import (
	"math"
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// picture is what a shot needs of a drawn frame.
type picture struct {
	world    frame.Frame // only the map and its movers
	zeroPing bool        // under Zero Ping Movement, where a wrong state is vetoed
	eye      physics.Vec
	orient   physics.Quat
	targets  []frame.Player
}

func (p *picture) take(f *frame.Frame) {
	world := frame.Frame{Map: f.Map, Movers: append(p.world.Movers[:0], f.Movers...)}
	*p = picture{world: world, zeroPing: f.Link.NoZeroPing == "", eye: f.Camera.Eye, orient: f.Camera.Orient, targets: p.targets[:0]}
	if f.Camera.Outside {
		p.eye = f.Self.Eye
	}
	for _, other := range f.Players {
		if other.ID != f.Self.ID && !other.Dead {
			p.targets = append(p.targets, other)
		}
	}
}

func (p *picture) copyFrom(other *picture) {
	targets := append(p.targets[:0], other.targets...)
	movers := append(p.world.Movers[:0], other.world.Movers...)
	*p = *other
	p.targets, p.world.Movers = targets, movers
}

// shot is the two ends' records of one command's hitscan shot.
type shot struct {
	command rules.CommandID
	at      time.Duration

	fired  bool
	weapon rules.Weapon
	life   game.Life // the shooter's, as predicted
	seen   picture   // kept only for the trace
	rays   []ray

	judged  bool
	verdict wire.Verdict

	witnessed bool
	report    wire.HitReport
}

// ray is a ray through the drawn frame.
type ray struct {
	dir   physics.Vec
	reach float64
	hit   rules.PlayerID
}

func (m *Meter) shot(id rules.CommandID) *shot {
	for i := len(m.shots) - 1; i >= 0; i-- {
		if m.shots[i].command == id {
			return &m.shots[i]
		}
	}
	m.shots = append(m.shots, shot{command: id, at: m.now})
	return &m.shots[len(m.shots)-1]
}

// fired casts a shot through the frame that was on screen. Of the game's own
// shot it uses only the spread.
func (m *Meter) fired(fired *game.Shot, life game.Life, seen *picture) {
	if seen.world.Map == nil {
		return
	}
	s, spec := m.shot(fired.Command), fired.Weapon.Spec()
	s.fired, s.weapon, s.life = true, fired.Weapon, life
	if m.Trace != nil {
		s.seen.copyFrom(seen)
	}
	for i := range spec.Rays {
		right, up := fired.Spread(i)
		r := ray{dir: seen.orient.Rotate(physics.Vec{1, -right, up}).Normalize(), hit: rules.Nobody}
		r.reach = seen.reach(r.dir, spec.Range)
		// Two players who overlap against one wall can be hit at the very same distance. The lower slot wins.
		nearest := math.Inf(1)
		for _, target := range seen.targets {
			if dist := distanceTo(seen.eye.Sub(target.Pos), r.dir, target.Hull); dist <= r.reach && dist < nearest {
				nearest, r.hit = dist, target.ID
			}
		}
		s.rays = append(s.rays, r)
	}
}

// reach returns how far a ray can go before a wall or a mover.
func (p *picture) reach(dir physics.Vec, limit float64) float64 {
	return limit * p.world.Trace(p.eye, p.eye.Add(dir.Mul(limit)), physics.Hull{}, physics.MaskShot).Fraction
}

// distanceTo returns how far a ray goes before it enters a hull at the origin, or infinity.
func distanceTo(from, dir physics.Vec, hull physics.Hull) float64 {
	if hull.Radius > 0 {
		return distanceToCapsule(from, dir, hull)
	}
	enter, leave := 0.0, math.Inf(1)
	for i := range from {
		a, b := (hull.Box.Min[i]-from[i])/dir[i], (hull.Box.Max[i]-from[i])/dir[i]
		if !math.IsNaN(a) && !math.IsNaN(b) {
			enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
		}
	}
	if enter > leave {
		return math.Inf(1)
	}
	return enter
}

// distanceToCapsule searches rather than solves, so that it shares no formula with the game's test.
func distanceToCapsule(from, dir physics.Vec, hull physics.Hull) float64 {
	gap := func(t float64) float64 { return gapTo(from.Add(dir.Mul(t)), hull) }
	// The gap is convex along the ray: find its least, and then where it first reaches zero.
	high := lowestAt(gap, from.Len()+100, 80)
	if gap(high) > 0 {
		return math.Inf(1)
	}
	for low := 0.0; high-low > 1e-9; {
		if middle := (low + high) / 2; gap(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// Judged takes the server's verdict on a shot.
func (m *Meter) Judged(v *wire.Verdict) {
	s := m.shot(v.Command)
	s.judged, s.verdict = true, *v
}

func (m *Meter) settleShots(before time.Duration) {
	done := 0
	for ; done < len(m.shots) && m.shots[done].at < before; done++ {
		m.countShot(&m.shots[done])
		m.countHits(&m.shots[done])
	}
	m.shots = slices.Delete(m.shots, 0, done)
}

func (m *Meter) countShot(s *shot) {
	t, rays := &m.totals, len(s.rays)
	if !s.fired {
		rays = s.verdict.Weapon.Spec().Rays
	}
	switch from := m.path.at(s.command - 1); {
	case s.verdict.Void:
		t.Void += rays
	case m.shown.zeroPing && from.command == s.command-1 && from.wrong:
		t.Void += rays
		t.VoidByVeto += rays
	case !s.fired || !s.judged || s.weapon != s.verdict.Weapon:
		t.Unmatched += rays
	default:
		for i, r := range s.rays {
			t.Shots++
			if r.hit != rules.Nobody {
				t.SeenHit++
			}
			if s.verdict.Hits[i] != rules.Nobody {
				t.ServerHit++
			}
			if r.hit != s.verdict.Hits[i] {
				t.Disagreed++
			}
			m.Trace.shot(m.Client, &s.seen, r, s.verdict.Hits[i])
		}
	}
}
