package meter

import (
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Sightings tells what a client's own projectiles were seen to hit, by the same rule as the report's projectiles_seen_hit.
type Sightings struct{ screen screen }

// See takes each of the client's frames.
func (s *Sightings) See(f *frame.Frame) { s.screen.see(f, physics.Hull{}, f.Time) }

// Hit returns the player into whom a projectile was drawn, or Nobody.
func (s *Sightings) Hit(id rules.MissileID) rules.PlayerID {
	if seen := s.screen.sightings[id]; seen != nil {
		return seen.hit()
	}
	return rules.Nobody
}

// Forget drops the projectiles that were last drawn before a time.
func (s *Sightings) Forget(before time.Duration) { s.screen.forget(before) }
