package client

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
)

// vitals shows health and armour as the server last told them, plus the pickups
// in commands that it had not run by then. A refused one thus drops out by itself.
type vitals struct {
	told    game.Vitals
	pending []pendingPickup
}

type pendingPickup struct {
	command rules.CommandID
	kind    maps.ItemKind
}

func (v *vitals) tell(told game.Vitals, executed rules.CommandID) {
	v.told = told
	v.pending = slices.DeleteFunc(v.pending, func(k pendingPickup) bool { return k.command <= executed })
}

func (v *vitals) predicted() game.Vitals {
	shown := v.told
	for _, k := range v.pending {
		if shown.Health > 0 {
			shown.Take(k.kind)
		}
	}
	return shown
}

// notePickups shows what a step picked up, and changes to a new weapon.
func (p *play) notePickups(c *game.Command, before, after *game.Player, out *game.Outcome) {
	for _, k := range out.Pickups {
		if !after.Tuning.AwaitItems {
			p.vitals.pending = append(p.vitals.pending, pendingPickup{command: c.ID, kind: k.Kind})
		}
	}
	for w := range rules.WeaponCount {
		if p.vars.AutoSwitch && !c.Attack && after.Life == before.Life && after.Gun.Owned.Has(w) && !before.Gun.Owned.Has(w) {
			p.controls.Choose(w)
		}
	}
}
