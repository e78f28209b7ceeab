package bots_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/physics"
)

// tourImported plays eight bots on a .map file.
func tourImported(t *testing.T, path string, length time.Duration) {
	r := endless(t, path, 1, 1, 2, 2, 3, 3, 4, 4, 5)
	m := r.Server.Map()
	got := watchTour(r, 8, length, func(p *game.Player) {
		if !m.Bounds.Contains(p.Pos) {
			t.Fatalf("at %v a bot left the world at %.1f", r.Now, p.Pos)
		}
		if m.Solid.Trace(p.Pos, p.Pos, p.Hull(), physics.MaskPlayer).StartSolid {
			t.Fatalf("at %v a bot was in a wall at %.1f", r.Now, p.Pos)
		}
	})
	frags, taken := got.deaths[rules.CauseWeapon]-got.ownGoals, len(m.Items)-len(got.untaken)
	t.Logf("%d frags, %d of %d items taken: %+v", frags, taken, len(m.Items), got)
	if got.longestStay >= 5*time.Second {
		t.Errorf("a bot was stuck for %v at %.0f", got.longestStay, got.stayedAt)
	}
	if float64(frags) < 8*length.Minutes() || taken < len(m.Items)/3 {
		t.Error("too few frags or pickups")
	}
}

func TestBotsPlayAnImportedMap(t *testing.T) {
	tourImported(t, "../../../../maps/editor/yard.map", time.Minute)
}
