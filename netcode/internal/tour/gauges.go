package tour

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// gauge measures a lesson's figure. It sees only drawn frames and verdicts, and knows nothing of the switches.
type gauge interface {
	// player gets each of the player's frames, with the input that followed it.
	player(f *frame.Frame, in frame.Input, coach rules.PlayerID)
	// judged gets the server's verdict on each of the player's rays and projectiles: whom it hit, or Nobody.
	judged(shot uint16, met rules.PlayerID)
	read() reading
}

// reading is a figure; more is worse. It has no words until something has been measured.
type reading struct {
	value float64
	words string
}

// framesOnly is for a gauge that needs only the player's frames.
type framesOnly struct{}

func (framesOnly) judged(uint16, rules.PlayerID) {}

// mean is a weighted average.
type mean struct{ sum, weight float64 }

func (m *mean) add(amount, weight float64) { m.sum, m.weight = m.sum+amount, m.weight+weight }

func (m *mean) in(unit string) reading {
	if m.weight == 0 {
		return reading{}
	}
	return reading{m.sum / m.weight, fmt.Sprintf("%.0f %s", m.sum/m.weight, unit)}
}

func milliseconds(d time.Duration) float64 { return 1000 * d.Seconds() }

// keyDelay times the eye's first move after a key that is pressed at rest.
type keyDelay struct {
	framesOnly
	delays  mean
	eye     physics.Vec
	keyed   time.Duration // when a key was last down
	began   time.Duration
	pressed time.Duration // zero unless a press waits to show
}

func (g *keyDelay) player(f *frame.Frame, in frame.Input, _ rules.PlayerID) {
	// rest is long enough for an earlier press to have shown.
	const rest = 500 * time.Millisecond
	// The lesson before leaves a deep jitter buffer for some seconds, which would count here as if it were the ping's doing.
	const deep, draining = 50, 6 * time.Second
	g.began = cmp.Or(g.began, f.Time)
	settled := f.Link.Stats.ViewDelay < deep || f.Time-g.began > draining
	moved := f.Camera.Eye.Sub(g.eye).Vec2().Len() > 0.01
	g.eye = f.Camera.Eye
	if moved && g.pressed != 0 {
		g.delays.add(milliseconds(f.Time-g.pressed), 1)
		g.pressed = 0
	}
	if in.Forward != 0 || in.Right != 0 {
		if settled && !moved && f.Time-g.keyed > rest {
			g.pressed = f.Time
		}
		g.keyed = f.Time
	}
}

func (g *keyDelay) read() reading { return g.delays.in("ms") }

// corrections counts them against the occasions that could cause one.
type corrections struct {
	framesOnly
	unit  string
	count func(f *frame.Frame, coach rules.PlayerID) int // the occasions in a frame

	begun                  bool
	first, last, occasions int
}

func (g *corrections) player(f *frame.Frame, _ frame.Input, coach rules.PlayerID) {
	g.last = f.Link.Stats.Corrections
	if !g.begun || g.last < g.first {
		g.begun, g.first, g.occasions = true, g.last, 0
	}
	g.occasions += g.count(f, coach)
}

func (g *corrections) read() reading {
	if g.occasions == 0 {
		return reading{}
	}
	made, unit := g.last-g.first, g.unit
	if g.occasions > 1 {
		unit += "s"
	}
	return reading{float64(made) / float64(g.occasions), fmt.Sprintf("%d in %d %s", made, g.occasions, unit)}
}

// bumps counts each time that the player comes up to the coach from afar.
func bumps() func(*frame.Frame, rules.PlayerID) int {
	const touching, apart = 44, 120 // u between their middles
	near := false
	return func(f *frame.Frame, id rules.PlayerID) int {
		coach := find(f, id)
		if coach == nil {
			return 0
		}
		gap := physics.Distance(f.Self.Pos, coach.Pos)
		near = near && gap < apart
		if near || gap > touching {
			return 0
		}
		near = true
		return 1
	}
}

// lostOnTheMove counts the packets of commands that are lost while the player moves. At rest a lost command changes nothing.
func lostOnTheMove(f *frame.Frame, _ rules.PlayerID) (n int) {
	for _, p := range f.Packets {
		if p.Up && p.Lost && f.Self.Vel.Vec2().Len() > 1 {
			n++
		}
	}
	return n
}

func hitsTaken(f *frame.Frame, coach rules.PlayerID) (n int) {
	for _, e := range f.Events {
		if e.Kind == rules.EventPain && e.Player == f.Self.ID && e.Other == coach {
			n++
		}
	}
	return n
}

// jerks sums the coach's drawn movement that the drawn velocity does not account for.
type jerks struct {
	framesOnly
	stray mean
	last  frame.Player
	at    time.Duration
}

func (g *jerks) player(f *frame.Frame, _ frame.Input, id rules.PlayerID) {
	coach := find(f, id)
	if coach == nil {
		return
	}
	if dt := (f.Time - g.at).Seconds(); g.at != 0 {
		due := g.last.Pos.Add(g.last.Vel.Add(coach.Vel).Mul(dt / 2))
		g.stray.add(physics.Distance(coach.Pos, due), dt)
	}
	g.last, g.at = *coach, f.Time
}

func (g *jerks) read() reading { return g.stray.in("u a second") }

// lean averages the angle between the player's up and gravity's at the drawn eye, while the player runs.
type lean struct {
	framesOnly
	angles mean
}

func (g *lean) player(f *frame.Frame, _ frame.Input, _ rules.PlayerID) {
	if f.Self.Vel.Len() > f.Self.Params.RunSpeed/2 {
		cosine := f.Self.Body.Rotate(physics.Vec{0, 0, 1}).Dot(f.Map.PullAt(f.Self.Eye).Up)
		g.angles.add(math.Acos(max(-1, min(1, cosine)))*180/math.Pi, 1)
	}
}

func (g *lean) read() reading { return g.angles.in("deg") }
