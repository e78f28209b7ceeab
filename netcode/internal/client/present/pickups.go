package present

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/client/prediction"
)

// Vitals shows health and armour as the server last sent them, plus the pickups in the commands
// that it had not run by then. A pickup that the server refuses thus drops out by itself.
type Vitals struct {
	server  game.Vitals
	pending []pendingPickup
}

type pendingPickup struct {
	command rules.CommandID
	kind    maps.ItemKind
}

// Predicted takes each step when it is first run.
func (v *Vitals) Predicted(step prediction.Result) {
	if step.After.Tuning.AwaitItems {
		return
	}
	for _, k := range step.Outcome.Pickups {
		v.pending = append(v.pending, pendingPickup{command: step.Command.ID, kind: k.Kind})
	}
}

// Receive takes the server's vitals, which include the commands up to acked.
func (v *Vitals) Receive(server game.Vitals, acked rules.CommandID) {
	v.server = server
	v.pending = slices.DeleteFunc(v.pending, func(k pendingPickup) bool { return k.command <= acked })
}

// Shown returns what the HUD shows.
func (v *Vitals) Shown() game.Vitals {
	shown := v.server
	for _, k := range v.pending {
		if shown.Health > 0 {
			shown.Take(k.kind)
		}
	}
	return shown
}
