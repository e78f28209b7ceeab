package server_test

import (
	"os"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/physics"
)

// tourImported plays eight bots on LibreQuake's deathmatch maps, which are no part of the project.
func tourImported(t *testing.T, length time.Duration, names ...string) {
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			path := "../../../../shared/maps/" + name + ".map"
			if _, err := os.Stat(path); err != nil {
				t.Skipf("LibreQuake's maps are absent: %v", err)
			}
			t.Parallel()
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
		})
	}
}

func TestBotsPlayAnImportedMap(t *testing.T) { tourImported(t, time.Minute, "lqdm2") }
