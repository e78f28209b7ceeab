// Package actors makes the polygons of all that moves: players, weapons,
// items, projectiles, effects and debug lines.
package actors

import (
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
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
// through a stride. Call Advance once for each frame, then Draw for each view
// of it. The zero value is ready.
type Stage struct {
	// Shown is drawn as one more of the map's decorations.
	Shown *maps.Decoration
	Look  Look

	now     time.Duration
	motions [rules.MaxPlayers]motion
	hand    hand
	effects []effect
	marks   []effect
	corpses []corpse
	pen     pen
	lights  []scene.Light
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
	s.hand.left = s.Look.GunLeft
	s.hand.advance(f, elapsed)
	s.expire()
	s.leaveCorpses(f)
	for i := range f.Events {
		s.react(&f.Events[i], f, railTrailTime)
	}
	for i := range f.Projectiles {
		s.leaveSmoke(&f.Projectiles[i], before, f)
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
	p.lights, p.look = s.lights, s.Look
	for i := range f.Map.Decorations {
		p.decoration(&f.Map.Decorations[i], f)
	}
	if s.Shown != nil {
		p.decoration(s.Shown, f)
	}
	for i := range f.Players {
		if m := s.motionOf(f.Players[i].ID); m != nil {
			who := &f.Players[i]
			p.player(who, m, f)
			if m.bolt.lit(s.now) && !who.Dead {
				m.bolt.draw(p, m.muzzle(who, s.now), eyeOf(who), f)
			}
		}
	}
	for i := range s.corpses {
		s.corpses[i].draw(p, f)
	}
	for i := range f.Items {
		p.item(&f.Items[i], f)
	}
	p.flags(f)
	for i := range f.Map.Triggers {
		if !f.Map.Scenery().Enclosed { // a compiled map's maker has drawn its pads and teleporters
			p.trigger(&f.Map.Triggers[i], f.Time)
		}
	}
	for i := range f.Projectiles {
		p.projectile(&f.Projectiles[i], f)
	}
	for i := range s.marks {
		s.marks[i].draw(p, s.now)
	}
	for i := range s.effects {
		s.effects[i].draw(p, s.now)
	}
	for i := range f.Outlines {
		p.outline(&f.Outlines[i])
	}
	for _, ray := range f.Lines {
		p.line(ray.From, ray.To, p.debugWidth(), veil(SourceColor(ray.Source), 1))
	}
	if holdsWeapon(f) {
		if m := s.motionOf(f.Self.ID); m != nil && m.bolt.lit(s.now) {
			m.bolt.draw(p, s.hand.muzzle(p.camera, s.now), p.camera, f)
		}
		if !s.Look.HideGun {
			to.Overlay()
			s.hand.draw(p, f)
		}
	}
}
