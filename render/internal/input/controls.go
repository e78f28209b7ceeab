package input

import (
	"fmt"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
)

// keyTurnRate is how fast a key turns the view, in degrees a second.
const keyTurnRate = 140

// action is a set of the +commands, such as +attack, with a bit for each.
type action uint16

const (
	forward action = 1 << iota
	back
	moveLeft
	moveRight
	moveUp
	moveDown
	walk
	attack
	turnLeft
	turnRight
	lookUp
	lookDown
	scores
	zoom
	rollCW
	rollCCW
)

// controls is the state that the bound console commands set, and from which each frame's input is made.
type controls struct {
	held   action      // down now
	tapped action      // pressed since the last frame, so that a click shorter than a frame still fires
	next   frame.Input // the mouse's turn and any weapon switch since the last frame
}

// register adds +NAME and -NAME for each action, and the weapon commands. A bind runs +NAME on a press, and -NAME on the release.
func (c *controls) register(console *config.Console) {
	for _, hold := range [...]struct {
		name, help string
		action     action
	}{
		{"forward", "Run forward", forward},
		{"back", "Run backward", back},
		{"moveleft", "Step left", moveLeft},
		{"moveright", "Step right", moveRight},
		{"moveup", "Jump, or swim up", moveUp},
		{"movedown", "Duck, or swim down", moveDown},
		{"speed", "Walk", walk},
		{"attack", "Fire", attack},
		{"left", "Turn left", turnLeft},
		{"right", "Turn right", turnRight},
		{"lookup", "Look up", lookUp},
		{"lookdown", "Look down", lookDown},
		{"scores", "Show the scoreboard", scores},
		{"zoom", "Narrow the view to cg_zoomFov", zoom},
		{"roll_cw", "Roll clockwise, in free flight", rollCW},
		{"roll_ccw", "Roll anticlockwise, in free flight", rollCCW},
	} {
		console.Register(plain("+"+hold.name, hold.help+".", func() { c.held, c.tapped = c.held|hold.action, c.tapped|hold.action }))
		console.Register(plain("-"+hold.name, "End +"+hold.name+".", func() { c.held &^= hold.action }))
	}
	console.Register(plain("weapnext", "Switch to the next weapon.", func() { c.next.Cycle = 1 }))
	console.Register(plain("weapprev", "Switch to the weapon before.", func() { c.next.Cycle = -1 }))
	console.Register(config.Command{
		Name: "weapon", Usage: "NUMBER|NAME", Help: "Switch to a weapon.", Run: c.selectWeapon, Complete: weaponNames,
	})
}

// plain makes a command that takes no arguments and cannot fail.
func plain(name, help string, run func()) config.Command {
	return config.Command{Name: name, Help: help, Run: func(args []string) error {
		if len(args) > 0 {
			return config.ErrUsage
		}
		run()
		return nil
	}}
}

func weaponNames() []string {
	var names []string
	for w := range rules.WeaponCount {
		names = append(names, w.String())
	}
	return names
}

func (c *controls) selectWeapon(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	for w := range rules.WeaponCount {
		if strings.EqualFold(args[0], w.String()) || args[0] == strconv.Itoa(int(w)+1) {
			c.next.Select, c.next.Selects = w, true
			return nil
		}
	}
	return fmt.Errorf("no weapon %q: give 1 to %d, or one of %s", args[0], rules.WeaponCount, strings.Join(weaponNames(), ", "))
}

// take returns the input for a frame of that many seconds, and clears all but the held actions.
func (c *controls) take(seconds float64) frame.Input {
	active := c.held | c.tapped
	in := c.next
	in.Forward, in.Right = active.axis(forward, back), active.axis(moveRight, moveLeft)
	in.Yaw += active.axis(turnLeft, turnRight) * keyTurnRate * seconds
	in.Pitch += active.axis(lookUp, lookDown) * keyTurnRate * seconds
	in.Held, in.Tapped = c.held.buttons(), c.tapped.buttons()
	c.tapped, c.next = 0, frame.Input{}
	return in
}

// axis returns 1 or -1 if just one of two opposite actions is in the set, and otherwise 0.
func (a action) axis(plus, minus action) (value float64) {
	if a&plus != 0 {
		value++
	}
	if a&minus != 0 {
		value--
	}
	return value
}

// buttons returns the actions that are buttons in a user command.
func (a action) buttons() (buttons frame.Buttons) {
	for _, pair := range [...]struct {
		action action
		button frame.Buttons
	}{
		{attack, frame.Attack}, {moveUp, frame.Jump}, {moveDown, frame.Duck},
		{walk, frame.Walk}, {rollCW, frame.RollCW}, {rollCCW, frame.RollCCW},
	} {
		if a&pair.action != 0 {
			buttons |= pair.button
		}
	}
	return buttons
}
