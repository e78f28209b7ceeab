// Package actors makes the polygons of all that moves: players, weapons,
// projectiles, effects and debug lines.
package actors

import (
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// Sink takes the polygons. It is a *scene.Builder outside tests.
type Sink interface {
	InView(centre physics.Vec, radius float64) bool
	Add(style scene.Style, corners []scene.Corner)
	Overlay()
}

// Stage remembers what outlasts a frame: effects, and how far each player is
// through his stride. Call Advance once for each frame, then Draw for each view
// of it. The zero value is ready.
type Stage struct {
	now     time.Duration
	motions [rules.MaxPlayers]motion
	hand    hand
	effects []effect
	pen     pen
}

// Advance moves on to a frame, and starts the effects of its events.
func (s *Stage) Advance(f *frame.Frame, railTrailTime time.Duration) {
	before := s.now
	s.now = f.Time
	elapsed := min((s.now - before).Seconds(), 0.25)
	for i := range f.Players {
		if m := s.motionOf(f.Players[i].ID); m != nil {
			m.advance(&f.Players[i], elapsed)
		}
	}
	s.hand.advance(f, elapsed)
	s.expire()
	for i := range f.Events {
		s.react(&f.Events[i], f, railTrailTime)
	}
	for i := range f.Projectiles {
		s.leaveSmoke(&f.Projectiles[i], before)
	}
}

func (s *Stage) motionOf(id rules.PlayerID) *motion {
	if id < 0 || int(id) >= len(s.motions) {
		return nil
	}
	return &s.motions[id]
}

// Draw sends one view of a frame to a sink. The frame must have a map.
func (s *Stage) Draw(to Sink, view scene.View, f *frame.Frame) {
	p := &s.pen
	p.begin(to, view)
	for i := range f.Players {
		if m := s.motionOf(f.Players[i].ID); m != nil {
			p.player(&f.Players[i], m, f)
		}
	}
	for i := range f.Projectiles {
		p.projectile(&f.Projectiles[i])
	}
	for i := range s.effects {
		s.effects[i].draw(p, s.now)
	}
	for i := range f.Outlines {
		p.outline(&f.Outlines[i])
	}
	if !f.Camera.Outside && !f.Self.Dead {
		to.Overlay()
		s.hand.draw(p, f)
	}
}

// PlayerColor returns the colour of a player's armour, name and rail trail.
func PlayerColor(id rules.PlayerID) assets.Color {
	palette := [...]assets.Color{
		{0.1, 0.85, 1}, {1, 0.42, 0.08}, {0.45, 1, 0.15}, {1, 0.2, 0.7},
		{1, 0.88, 0.1}, {0.66, 0.4, 1}, {1, 0.18, 0.16}, {0.15, 1, 0.7},
		{0.25, 0.45, 1}, {1, 0.68, 0.62}, {0.95, 0.95, 0.95},
	}
	return palette[int(uint8(id))%len(palette)]
}
