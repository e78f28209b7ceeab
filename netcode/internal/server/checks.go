package server

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

const (
	// warpPatience is how long an overdue warp waits for a command to be forced into, before the server makes one.
	warpPatience = 50 * time.Millisecond
	// refusalNews is how soon any client that gets snapshots has heard that a pickup was refused.
	refusalNews rules.Millis = 1000
)

// check replaces what no honest client could have put in a command, and returns the world as the client saw it.
func (r *remote) check(c *game.Command, arrived time.Duration) *game.Scene {
	now, seat := r.sim.clock.Now, r.player.Seat
	if r.commands.Lost() || r.verifier.Wrong() {
		r.frames.Doubt(&seat.Player)
	}
	var scene *game.Scene
	if r.commands.Lost() {
		scene = r.shooter.PoseForLost(now, c, &seat.Player)
	} else {
		scene = r.shooter.CheckAndPose(now, arrived, c, &seat.Player)
	}
	r.frames.CheckEye(c, seat, scene, r.shooter)
	return scene
}

// checkShot comes after each step, and has the others see the player aim where a shot went.
func (r *remote) checkShot(c *game.Command, out *game.Outcome) {
	p, state := r.player, &r.player.Seat.Player
	if facing := r.frames.Stepped(state, out); facing.For > 0 {
		p.track.Face(facing.Forward, state.Clock+facing.For)
	}
	if !out.WeaponRefused {
		return
	}
	// An honest client also fires a refused weapon, until the news reaches it. Such a shot is void, but is not held against it.
	if seen := r.sim.compensator.History.Get(c.View.From); seen != nil {
		if _, ignored := r.warpAges.MadeBefore(timing.Duration(seen.Time-refusalNews), state); ignored {
			p.stats.Refuse(wire.RefusedWeapon)
		}
	}
}

// forceWarps has a command acknowledge the warps that are overdue in real time, and tells whether the client had not.
func (r *remote) forceWarps(c *game.Command) bool {
	return r.warpAges.Force(c, r.warpsDue(), &r.player.Seat.Player)
}

// warpsDue returns the time before which all warps must have been applied.
func (r *remote) warpsDue() time.Duration {
	return r.sim.clock.Now - timing.Duration(rules.Millis(max(r.sim.vars.MaxWarpDelay, r.sim.vars.MaxCommandLag)))
}

// moveSilent moves the player on with empty commands, if the client's own are too late or keep a warp waiting.
func (r *remote) moveSilent() {
	seat, present := r.player.Seat, &r.sim.compensator.Present
	run := func(empty *game.Command) {
		r.forceWarps(empty)
		events := r.sim.execute(r.player, empty, present, r.shooter, r.sim.clock.Now).Events
		for i := range events {
			events[i].Command = 0 // the client did not predict this step, so it gets the events as any other client does
		}
	}
	r.commands.FillSilence(r.conditions(), &seat.Player, present.View, run)
	r.warpAges.Note(r.sim.clock.Now, seat)
	if _, overdue := r.warpAges.MadeBefore(r.warpsDue()-warpPatience, &seat.Player); overdue {
		r.commands.Interrupt(present.View, run)
	}
}
