package skipcorrection

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// Frame is the server frame that is being published.
type Frame struct {
	Now    time.Duration
	Length rules.Millis
	// Snapshot has the frame's time and movers already.
	Snapshot *game.Snapshot
	// World is what an extrapolated player collides with.
	World *game.Scene
	// Smooth is g_smoothClients.
	Smooth bool
}

// Pace is how a player's commands arrive. The zero Pace is a bot's, whose commands are never late.
type Pace struct {
	Arrivals *timing.JitterBuffer
	// Idle tells that they have stopped.
	Idle bool
}

// Shown is a player as last published, before rounding.
type Shown struct {
	State *physics.State
	Aim   physics.Aim
	// Clock is the moment of the player's command clock, and View the time that the player was looking at then.
	Clock time.Duration
	View  rules.Millis
}

// corpse is a dead player's body. It leaves the track, since the player's commands
// run on for a round trip after the death, and falls by itself.
type corpse struct {
	sample
	lying, gibbed bool
}

// Started tells whether any command has been recorded.
func (t *Track) Started() bool { return t.samples.Len() > 0 }

// Shown returns what was last published.
func (t *Track) Shown() Shown {
	return Shown{State: &t.last.state, Aim: t.last.input.Aim, Clock: t.shown, View: t.last.view}
}

// Publish returns what a frame shows of the player. The zero Body shows nobody.
func (t *Track) Publish(f *Frame, seat *game.Seat, pace Pace) game.Body {
	if !t.Started() {
		return game.Body{}
	}
	now := t.play(f, &seat.Player.Tuning.Move, pace)
	now.state.Pos = t.rider.place(&now, f.Snapshot, f.World.Map, f.Length)
	flags := seat.Flags() &^ game.Gibbed
	switch {
	case seat.Lives(now.life):
		t.corpse = corpse{}
		if t.stalled() || pace.Idle {
			flags, now.state.Vel = flags|game.Stalled, physics.Vec{}
		}
	case seat.Watching() || seat.Health > 0 && !t.corpse.lying:
		// This is a spectator, one who is out of the round, or a player whose first spawn has yet to reach the playhead.
		t.corpse = corpse{}
		return game.Body{}
	default:
		now, flags = t.corpse.fall(f, seat, now), flags|game.Dead
		if t.corpse.gibbed {
			flags |= game.Gibbed
		}
	}
	body := game.Publish(&now.state, now.input.Aim)
	if now.clock < t.facing.until && flags&game.Dead == 0 {
		body.Aim = game.Publish(&physics.State{}, physics.AimAlong(now.state.Body, t.facing.forward)).Aim
	}
	body.Flags |= flags
	body.Weapon, body.Life, body.Teleports = now.weapon, now.life, now.teleports
	body.Mover = now.riding.mover
	return body
}

// fall moves the corpse on by a frame. A new one starts where the player was shown dying.
func (c *corpse) fall(f *Frame, seat *game.Seat, died sample) sample {
	if !c.lying {
		*c = corpse{sample: died, lying: true, gibbed: seat.Flags()&game.Gibbed != 0}
		c.riding, c.input = riding{}, physics.Input{Aim: died.input.Aim}
		c.state.Mode, c.state.Vel = physics.Dead, c.state.Vel.Add(seat.LastPush)
	}
	extrapolate(&c.sample, c.clock+f.Length, &seat.Player.Tuning.Move, f.World)
	return c.sample
}
