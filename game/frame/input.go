package frame

import "hindsight/game/rules"

// Input is what the player did since the frame before.
type Input struct {
	Forward, Right float64 // -1 to 1
	// Yaw and Pitch turn the view by this many degrees: left, and up.
	Yaw, Pitch float64
	// Held has the buttons that are down now. Tapped has those that went down
	// since the frame before, even if they are up again.
	Held, Tapped Buttons
	// Select asks for a weapon, if Selects is set.
	Select  rules.Weapon
	Selects bool
	// Cycle asks for the next weapon (1) or the one before (-1).
	Cycle int
}

// Buttons is a set of the actions that are held down.
type Buttons uint8

// The buttons.
const (
	Attack Buttons = 1 << iota
	Jump
	Duck
	Walk
	RollCW
	RollCCW
)
