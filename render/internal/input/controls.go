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

// action is something that a key holds down.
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

// controls collects what the player's commands ask for, until the next frame takes it.
type controls struct {
	held, tapped action
	next         frame.Input
}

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
	console.Register(config.Command{Name: "weapon", Usage: "NUMBER|NAME", Help: "Switch to a weapon.", Run: c.selectWeapon, Complete: weaponNames})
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

// take returns the input of a frame that lasted that many seconds.
func (c *controls) take(seconds float64) frame.Input {
	active := c.held | c.tapped
	axis := func(plus, minus action) float64 { return float64(min(active&plus, 1)) - float64(min(active&minus, 1)) }
	in := c.next
	in.Forward, in.Right = axis(forward, back), axis(moveRight, moveLeft)
	in.Yaw += axis(turnLeft, turnRight) * keyTurnRate * seconds
	in.Pitch += axis(lookUp, lookDown) * keyTurnRate * seconds
	in.Held, in.Tapped = c.held.buttons(), c.tapped.buttons()
	c.tapped, c.next = 0, frame.Input{}
	return in
}

func (a action) buttons() frame.Buttons {
	one := func(of action, button frame.Buttons) frame.Buttons { return frame.Buttons(min(a&of, 1)) * button }
	return one(attack, frame.Attack) | one(moveUp, frame.Jump) | one(moveDown, frame.Duck) | one(walk, frame.Walk) |
		one(rollCW, frame.RollCW) | one(rollCCW, frame.RollCCW)
}
