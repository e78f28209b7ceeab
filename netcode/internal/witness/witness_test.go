package witness_test

import (
	"testing"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/witness"
)

func TestOnlyDamageThatWasDealtInFullCountsAsHurt(t *testing.T) {
	// Three pellets of 10 hit a player with 100 health and 50 armour.
	for name, tc := range map[string]struct {
		amount, health, armour int
		quad, harmless, hurt   bool
	}{
		"dealt":                   {amount: 30, health: 90, armour: 30, hurt: true},
		"no pain":                 {health: 100, armour: 50},
		"pain, but no loss":       {amount: 30, health: 100, armour: 50},
		"a loss of less":          {amount: 30, health: 91, armour: 30},
		"armour took it all":      {amount: 30, health: 100, armour: 20},
		"a pellet is missing":     {amount: 20, health: 94, armour: 36},
		"the quad is missing":     {amount: 30, health: 90, armour: 30, quad: true},
		"with the quad":           {amount: 90, health: 60, armour: 0, quad: true, hurt: true},
		"g_damage 0":              {amount: 30, health: 100, armour: 50, harmless: true, hurt: true},
		"g_damage 0, and too low": {amount: 29, health: 100, armour: 50, harmless: true},
	} {
		shooter := &game.Seat{ID: 0, Vitals: game.Vitals{Health: 100}}
		target := &game.Seat{ID: 1, Vitals: game.Vitals{Health: 100, Armour: 50}}
		m := &game.Match{Seats: []*game.Seat{shooter, target}}
		var w witness.Witness
		w.Before(m, true)
		target.Health, target.Armour = tc.health, tc.armour
		if tc.amount > 0 {
			m.Events = append(m.Events, rules.Event{Kind: rules.EventPain, Player: 1, Weapon: rules.Shotgun, Amount: tc.amount})
		}
		fired := witness.Fired{Weapon: rules.Shotgun, Hits: game.Verdict{1, 1, 1}, Quad: tc.quad}
		report := w.After(witness.Shot{Match: m, Shooter: shooter, Fired: fired, Harmless: tc.harmless})
		if report.Hurt.Has(1) != tc.hurt || report.FromDead || report.Dead != 0 {
			t.Errorf("%s: %+v, want hurt %v", name, report, tc.hurt)
		}
	}
}
