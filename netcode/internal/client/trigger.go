package client

import (
	"hindsight/game"
	"hindsight/physics"
)

// trigger is the client's half of lag compensation. It gives each command the view that was on
// screen, and each shot the very frame in which the player clicked, so that the server can test
// the shot against what the shooter saw.
type trigger struct {
	shown   sight // the frame on screen
	atClick sight // the frame that was on screen at a click that no command has used yet
	clicked bool
}

// sight is what a shot needs of a drawn frame.
type sight struct {
	game.Sight
	eye physics.Vec
}

// click notes a press of attack. At a high frame rate, more frames may be drawn before a command is due.
func (t *trigger) click() {
	if !t.clicked {
		t.atClick, t.clicked = t.shown, true
	}
}

// aim gives the local player's next command its view and, if it fires, its aim and eye. Held fire uses the newest frame.
func (t *trigger) aim(c *game.Command, me *game.Player, unpredicted bool) {
	c.View = t.shown.View
	seen := t.shown
	if t.clicked {
		seen, t.clicked = t.atClick, false
	}
	if !c.Attack {
		return
	}
	if unpredicted {
		seen.eye = me.Eye() // the drawn eye is a round trip behind, too far for the server to accept
	}
	me.AimFrom(c, seen.Sight, seen.eye)
}
