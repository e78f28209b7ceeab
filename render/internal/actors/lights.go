package actors

import (
	"cmp"
	"slices"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/scene"
)

// muzzleLightTime is longer than a flash, so that a rapid weapon's light flickers and does not strobe.
const muzzleLightTime = 140 * time.Millisecond

// Lights returns the shots and blasts that light the most of a view. Draw then lights its models by them.
func (s *Stage) Lights(view Sink, f *frame.Frame) []scene.Light {
	s.lights = s.lights[:0]
	shine := func(pos vec, radius float64, color assets.Color, strength float64) {
		if strength > 0 && view.InView(pos, radius/2) {
			s.lights = append(s.lights, scene.Light{Pos: pos, Radius: radius, Color: color.Mul(float32(strength))})
		}
	}
	carry := func(pos vec, weapon rules.Weapon, fired moment, quad bool) {
		if left := fired.fade(s.now, muzzleLightTime); left > 0 && weapon != rules.Gauntlet {
			shine(pos, 200, flashColor(weapon), 0.9*left)
		} else if quad {
			shine(pos, 180, ItemColor(maps.Quad), 1)
		}
	}
	for i := range f.Players {
		if who, m := &f.Players[i], s.motionOf(f.Players[i].ID); m != nil && !who.Dead {
			carry(who.Pos, who.Weapon, m.fired, who.Quad)
		}
	}
	if holdsWeapon(f) {
		carry(f.Camera.Eye, s.hand.weapon, s.hand.fired, f.Self.Quad > 0)
	}
	for i := range f.Projectiles {
		switch missile := &f.Projectiles[i]; missile.Weapon {
		case rules.Rocket:
			shine(missile.Pos, 220, flame(), 1.5)
		case rules.Plasma:
			shine(missile.Pos, 130, WeaponColor(rules.Plasma), 0.35)
		}
	}
	for i := range s.effects {
		switch e := &s.effects[i]; e.kind {
		case blastEffect:
			shine(e.pos.Add(e.normal.Mul(32)), 360, e.color, 3*(1-1.3*e.age(s.now)))
		case spawnEffect:
			shine(e.pos, 160, e.color, 1.2*(1-e.age(s.now)))
		}
	}
	weight := func(l scene.Light) float64 {
		return float64(l.Color.Len()) * l.Radius / (l.Radius + l.Pos.Sub(f.Camera.Eye).Len())
	}
	slices.SortFunc(s.lights, func(a, b scene.Light) int { return cmp.Compare(weight(b), weight(a)) })
	s.lights = s.lights[:min(len(s.lights), scene.MaxLights)]
	return s.lights
}
