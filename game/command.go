// Package game holds the rules of a match. It knows no network and no clock. It has two halves.
//
// The shared half runs on both the client and the server. Player.Step (step.go) runs one user command. It gives the
// same bits on both ends, because both run it in the same Scene: the world as the command's sender saw it. Scene.Set
// (interpolation.go) builds that scene from two snapshots. Prediction, interpolation and lag compensation all rest on
// these two functions.
//
// The authoritative half, Match, runs on the server alone. It has health, scores and all else that depends on more
// than one player's input. Start at Match.Execute (execute.go).
package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Command is a user command: a player's input for one step.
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
	// Warp, if Acks is set, acknowledges the server's warps up to this one. They take effect just before this command.
	Warp WarpID
	Acks bool
	// Sight, if Sighted is set, is the frame that was on screen when this command's shot was clicked.
	Sight   Sight
	Sighted bool
}

// MaxStep is the longest that one command can last, in ms.
const MaxStep = 66

// MaxCatchUp is the longest pause that a client catches up on, by making its commands in one frame.
// A longer one is dropped whole, so that nothing fast-forwards.
const MaxCatchUp rules.Millis = 1000

// View names a drawn moment: the two snapshots that were interpolated, and the time between them. From equals To when
// the client had no later one and extrapolated. The time alone would not do, because what is drawn depends on which
// snapshots arrived.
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
