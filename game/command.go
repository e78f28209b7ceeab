// Package game holds the rules of a match. It knows no network and no clock.
//
// It has two halves. Player.Step runs one command, and gives the same result on
// client and server because both run it in the same Scene: the world as the
// command's sender saw it. Match is the server's alone: health, scores and all
// else that depends on more than one player's input.
package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Command is a player's input for one step.
type Command struct {
	ID                 rules.CommandID
	Msec               uint8
	Forward, Right, Up int8
	Roll               int8
	Attack             bool
	Aim                physics.Aim
	// View is the world that was on screen when the command was made.
	View View

	// Select asks for a weapon, if Selects is set.
	Select  rules.Weapon
	Selects bool
	// Warp, if Acks is set, is the last warp that takes effect before this command.
	Warp WarpID
	Acks bool
	// Sight, if Sighted is set, is the frame at the click of this command's shot.
	Sight   Sight
	Sighted bool
}

// MaxStep is the longest that one command can last.
const MaxStep = 66

// MaxCatchUp is the most time that a client turns into commands in one frame.
// The rest of a longer pause is dropped, so that nothing fast-forwards.
const MaxCatchUp rules.Millis = 1000

// View names a drawn moment: the two snapshots that were blended, and the time
// between them. From equals To when the client had no later one and extrapolated.
// The time alone would not do: which snapshots arrived changes what is drawn.
type View struct {
	From, To SnapshotID
	At       rules.Millis
}

// ShotView returns the view that a shot fired by c was aimed in.
func (c *Command) ShotView() View {
	if c.Sighted {
		return c.Sight.View
	}
	return c.View
}
