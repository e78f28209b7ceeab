package meter

import (
	"maps"
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// screen notes how near each drawn projectile came to the players that matter: the client's own
// projectiles to the others, and the others' projectiles to the client's player.
type screen struct {
	sightings map[rules.MissileID]*sighting
	onScreen  []*sighting // in the last frame
	frame     int
	last      [rules.MaxPlayers]drawnBody // in the last frame that had each
	bodies    []frame.Player
}

type drawnBody struct {
	frame int
	pos   physics.Vec
}

// sighting is one projectile's path on one screen.
type sighting struct {
	owner    rules.PlayerID
	pos, vel physics.Vec // as last drawn
	frame    int
	at       time.Duration
	first    time.Duration // the client's command clock when it was first drawn
	passes   map[rules.PlayerID]pass
}

// pass is how a drawn path went by a player, in u. Below zero is inside the body.
type pass struct {
	// gap is that of the path as drawn. Aimed also takes in where it was heading, if it ended on the player.
	gap, aimed float64
}

const (
	// margin is how far into a body a path must go to be a seen hit, and how far clear to be a seen miss, in u.
	margin = 4
	// followThrough is how far a path that ends on a body is continued, in u. It shows how squarely that was hit.
	followThrough = 16
	// bodyReach is further than any part of a body is from its origin, in u.
	bodyReach = 64
)

// clear tells whether the projectile was never drawn within the margin of a player. A nil sighting was never drawn at all.
func (s *sighting) clear(of rules.PlayerID) bool {
	if s == nil {
		return true
	}
	p, near := s.passes[of]
	return !near || p.gap > margin
}

// hit returns the player into whom the projectile was drawn deepest, if by the margin or more. Otherwise it returns Nobody.
func (s *sighting) hit() rules.PlayerID {
	hit, deepest := rules.Nobody, float64(-margin)
	for id, p := range s.passes {
		if p.aimed < deepest || p.aimed == deepest && id > hit {
			hit, deepest = id, p.aimed
		}
	}
	return hit
}

// see takes a frame, the hull of the client's player, and the client's command clock.
func (s *screen) see(f *frame.Frame, own physics.Hull, clock time.Duration) {
	s.frame++
	s.bodies = append(s.bodies[:0], frame.Player{ID: f.Self.ID, Pos: f.Self.Pos, Hull: own})
	for _, p := range f.Players {
		if p.ID != f.Self.ID && !p.Dead {
			s.bodies = append(s.bodies, p)
		}
	}
	before := len(s.onScreen)
	for _, p := range f.Projectiles {
		seen := s.sighting(rules.MissileID{Owner: p.Owner, Shot: uint16(p.ID)}, p.Pos, clock)
		seen.vel, seen.at = p.Vel, f.Time
		s.extend(seen, p.Pos)
	}
	for _, e := range f.Events {
		if e.Kind != rules.EventExplosion {
			continue
		}
		// An explosion ends a path that was heading for it. By itself it is no path.
		seen := s.sightings[rules.MissileID{Owner: e.Player, Shot: e.Shot}]
		if seen != nil && seen.frame == s.frame-1 && e.Pos.Sub(seen.pos).Dot(seen.vel) > 0 {
			seen.at = f.Time
			s.extend(seen, e.Pos)
		}
	}
	for _, seen := range s.onScreen[:before] {
		if seen.frame != s.frame {
			s.followThrough(seen)
		}
	}
	s.onScreen = append(s.onScreen[:0], s.onScreen[before:]...)
	for _, body := range s.bodies {
		if body.ID != rules.Nobody {
			s.last[body.ID] = drawnBody{frame: s.frame, pos: body.Pos}
		}
	}
}

func (s *screen) sighting(id rules.MissileID, pos physics.Vec, clock time.Duration) *sighting {
	if s.sightings == nil {
		s.sightings = map[rules.MissileID]*sighting{}
	}
	if s.sightings[id] == nil {
		s.sightings[id] = &sighting{owner: id.Owner, pos: pos, first: clock, passes: map[rules.PlayerID]pass{}}
	}
	return s.sightings[id]
}

// targets returns the bodies that a projectile is measured against.
func (s *screen) targets(seen *sighting) []frame.Player {
	if seen.owner == s.bodies[0].ID {
		return s.bodies[1:]
	}
	return s.bodies[:1]
}

// extend adds a stretch to a path. The projectile and a body both move from frame to frame, so it is measured relative to the body.
func (s *screen) extend(seen *sighting, to physics.Vec) {
	for _, body := range s.targets(seen) {
		if body.ID == rules.Nobody {
			continue
		}
		from, end := to.Sub(body.Pos), to.Sub(body.Pos)
		if last := s.last[body.ID]; seen.frame == s.frame-1 && last.frame == s.frame-1 && last.pos.Sub(body.Pos).Len() < teleportStride {
			from = seen.pos.Sub(last.pos)
		}
		if end.Len() > bodyReach+end.Sub(from).Len() {
			continue
		}
		gap := leastGap(from, end, body.Hull)
		if p, near := seen.passes[body.ID]; !near || gap < p.gap {
			seen.passes[body.ID] = pass{gap: gap, aimed: min(gap, p.aimed)}
		}
	}
	seen.pos, seen.frame = to, s.frame
	s.onScreen = append(s.onScreen, seen)
}

// followThrough continues a path that ended in the last frame, if that was on a body.
func (s *screen) followThrough(seen *sighting) {
	for _, body := range s.targets(seen) {
		p, near := seen.passes[body.ID]
		if !near || seen.vel.Len() == 0 {
			continue
		}
		if from := seen.pos.Sub(s.last[body.ID].pos); gapTo(from, body.Hull) <= margin {
			p.aimed = min(p.aimed, leastGap(from, from.Add(seen.vel.Normalize().Mul(followThrough)), body.Hull))
			seen.passes[body.ID] = p
		}
	}
}

func (s *screen) forget(before time.Duration) {
	maps.DeleteFunc(s.sightings, func(_ rules.MissileID, seen *sighting) bool { return seen.at < before })
}

// gapTo returns how far a point is from a hull at the origin. Inside, it is the depth, below zero.
func gapTo(point physics.Vec, hull physics.Hull) float64 {
	if hull.Radius > 0 {
		p, axis := point.Sub(hull.A), hull.B.Sub(hull.A)
		return p.Sub(axis.Mul(max(0, min(1, p.Dot(axis)/max(axis.Dot(axis), 1e-9))))).Len() - hull.Radius
	}
	var outside physics.Vec
	inside := math.Inf(-1)
	for i := range point {
		past := max(hull.Box.Min[i]-point[i], point[i]-hull.Box.Max[i])
		outside[i], inside = max(0, past), max(inside, past)
	}
	return outside.Len() + min(0, inside)
}

// leastGap returns the least gapTo along a stretch. The gap is convex along it.
func leastGap(from, to physics.Vec, hull physics.Hull) float64 {
	gap := func(t float64) float64 { return gapTo(from.Add(to.Sub(from).Mul(t)), hull) }
	return gap(lowestAt(gap, 1, 20))
}

// lowestAt returns where a convex function is least, from 0 to high, by so many rounds of ternary search.
func lowestAt(f func(float64) float64, high float64, rounds int) float64 {
	low := 0.0
	for range rounds {
		if a, b := low+(high-low)/3, high-(high-low)/3; f(a) < f(b) {
			high = b
		} else {
			low = a
		}
	}
	return high
}
