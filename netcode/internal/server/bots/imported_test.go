package bots_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// worldWatch notes the first time that a player leaves the world, and the first that one is in a wall.
// A body that falls on after the map's own void has killed it has not left.
type worldWatch struct {
	rig          *rig.Rig
	left, inWall error
}

func (w *worldWatch) check(p *game.Player) {
	m := w.rig.Server.Map()
	if w.left == nil && !p.Dead() && !m.Bounds.Contains(p.Pos) {
		w.left = fmt.Errorf("at %v a bot left the world at %.1f", w.rig.Now, p.Pos)
	}
	if w.inWall == nil && m.Solid.Trace(p.Pos, p.Pos, p.Hull(), physics.MaskPlayer).StartSolid {
		w.inWall = fmt.Errorf("at %v a bot was in a wall at %.1f", w.rig.Now, p.Pos)
	}
}

// tourImported plays eight bots on a .map file.
func tourImported(t *testing.T, path string, length time.Duration) {
	r := endless(t, path, 1, 1, 2, 2, 3, 3, 4, 4, 5)
	m, world := r.Server.Map(), worldWatch{rig: r}
	got := watchTour(r, 8, length, world.check)
	if err := errors.Join(world.left, world.inWall); err != nil {
		t.Fatal(err)
	}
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
