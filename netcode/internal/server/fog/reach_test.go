package fog

import (
	"testing"

	"hindsight/game"
	"hindsight/maps"
	"hindsight/physics"
)

func TestTheEyesBoxHoldsAStandingEyeInEveryPosture(t *testing.T) {
	for name, state := range map[string]physics.State{
		"ducked": {Flags: physics.Ducked}, "dead": {Mode: physics.Dead}, "burst": {Mode: physics.Gib},
	} {
		p := game.NewPlayer()
		p.Mode, p.Flags = state.Mode, state.Flags
		r := reach{present: &game.Scene{Map: new(maps.Map)}, player: &p, lag: Link{Interval: 16}.lag(0)}
		standing := physics.Vec{0, 0, physics.EyeHeightOf(false, false)}
		if eyes, _ := r.own(); !eyes.Contains(p.Eye()) || !eyes.Contains(standing) {
			t.Errorf("%s: %v lacks %v or %v", name, eyes, p.Eye(), standing)
		}
	}
}
