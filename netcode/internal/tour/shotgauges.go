package tour

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// rays pairs each of the player's rays, as the client drew it, with the server's verdict.
type rays struct{ waiting []ray }

type ray struct {
	shot uint16
	met  rules.PlayerID
	wide float64 // how far to one side of the coach's middle it passed, in u
}

func isRayOf(e *rules.Event, id rules.PlayerID) bool {
	return e.Kind == rules.EventTrail && e.Player == id
}

func (r *rays) player(f *frame.Frame, _ frame.Input, id rules.PlayerID) {
	for _, e := range f.Events {
		if coach := find(f, id); isRayOf(&e, f.Self.ID) && coach != nil {
			across := e.End.Sub(e.Pos).Cross(physics.Vec{0, 0, 1})
			r.waiting = append(r.waiting, ray{shot: e.Shot, met: e.Other, wide: math.Abs(physics.Normalize(across).Dot(coach.Pos.Sub(e.Pos)))})
		}
	}
}

// take returns the ray of a shot that the server has judged, unless it is from before the measurement.
func (r *rays) take(shot uint16) (drawn ray, found bool) {
	i := slices.IndexFunc(r.waiting, func(w ray) bool { return w.shot == shot })
	if i < 0 {
		return ray{}, false
	}
	drawn, r.waiting = r.waiting[i], r.waiting[i+1:]
	return drawn, true
}

// disagreement counts the rays that hit on one end only, among those that hit on either.
type disagreement struct {
	rays
	wrong, all int
}

func (g *disagreement) judged(shot uint16, met rules.PlayerID) {
	drawn, found := g.take(shot)
	if !found || drawn.met == rules.Nobody && met == rules.Nobody {
		return
	}
	g.all++
	if drawn.met != met {
		g.wrong++
	}
}

func (g *disagreement) read() reading { return share(g.wrong, g.all) }

// widestHit keeps the ray furthest from the coach's middle that the server called a hit.
type widestHit struct {
	rays
	widest reading
}

func (g *widestHit) judged(shot uint16, met rules.PlayerID) {
	if drawn, found := g.take(shot); found && met != rules.Nobody && drawn.wide >= g.widest.value {
		g.widest = reading{drawn.wide, fmt.Sprintf("%.0f u", drawn.wide)}
	}
}

func (g *widestHit) read() reading { return g.widest }

// lateHits averages, over the times that the player hides, how long after reaching cover the player is still hit.
type lateHits struct {
	framesOnly
	late    mean
	exposed bool
	counted time.Duration // how far this spell in cover has been added; zero before the first
}

func (g *lateHits) player(f *frame.Frame, _ frame.Input, id rules.PlayerID) {
	coach := find(f, id)
	if coach == nil {
		return
	}
	was := g.exposed
	g.exposed = inSight(f, coach.Pos.Add(physics.Vec{0, 0, physics.EyeHeightOf(coach.Ducked, coach.Dead)}), f.Self.Pos)
	switch {
	case g.exposed:
	case was:
		g.late.add(0, 1)
		g.counted = f.Time
	case g.counted != 0 && hitsTaken(f, id) > 0:
		g.late.add(milliseconds(f.Time-g.counted), 0)
		g.counted = f.Time
	}
}

func (g *lateHits) read() reading { return g.late.in("ms") }

// rocketGap averages how far off a rocket was drawn a round trip before the player
// felt it: the last moment at which a key could have reached the server in time.
type rocketGap struct {
	framesOnly
	gaps   mean
	recent deque.Deque[sighting] // of the last round trip
	// reached is when a rocket was last drawn at the player, until its hit is felt. A nudged one is gone from the screen by then.
	reached     sighting
	began, last time.Duration // the first frame, and the one before this
}

type sighting struct {
	at  time.Duration
	gap float64 // to the nearest rocket, or infinity
}

func (g *rocketGap) player(f *frame.Frame, _ frame.Input, coach rules.PlayerID) {
	now := sighting{at: f.Time, gap: math.Inf(1)}
	for _, p := range f.Projectiles {
		if p.Owner == coach {
			now.gap = min(now.gap, physics.Distance(p.Pos, f.Self.Pos))
		}
	}
	// A rocket is last drawn at most one frame's flight from the body.
	const bodyReach = 60 // u
	atPlayer := bodyReach + float64(rules.Rocket.Spec().Speed)*min(f.Time-g.last, time.Second/3).Seconds()
	g.last = f.Time
	trip, felt := timing.Duration(f.Link.Stats.RoundTrip), hitsTaken(f, coach) > 0
	switch {
	case felt:
		g.reached = sighting{}
	case now.gap < atPlayer:
		g.reached = now
	case g.reached.at != 0 && f.Time-g.reached.at < trip:
		now.gap = g.reached.gap
	}
	g.recent.Push(now)
	for g.recent.Len() > 1 && f.Time-g.recent.At(1).at >= trip {
		g.recent.Pop()
	}
	g.began = cmp.Or(g.began, f.Time) // a hit in the first moments is from a rocket that was not watched
	if then := g.recent.Front(); felt && f.Time-g.began > 2*trip && !math.IsInf(then.gap, 1) {
		g.gaps.add(then.gap, 1)
	}
}

func (g *rocketGap) read() reading { return g.gaps.in("u") }
