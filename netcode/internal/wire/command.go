package wire

import (
	"math/bits"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/physics"
)

// commandChain codes commands, each as a difference from the one before it in the packet.
type commandChain struct {
	last   game.Command
	orders [2]int // how large the last turn was, in bits, for yaw and pitch
}

// first codes the packet's first command, as a difference from its own aim and view.
func (ch *commandChain) first(c *coder, cmd *game.Command, guess Guess) {
	*ch = commandChain{last: game.Command{Msec: usualMsec, Aim: cmd.Aim, View: cmd.View}, orders: [2]int{5, 5}}
	signed(c, &ch.last.Aim.Yaw, 16)
	signed(c, &ch.last.Aim.Pitch, 16)
	near(c, &ch.last.View.At, guess.Time, 16)
	near(c, &ch.last.View.From, guess.Snapshot, 14)
	delta(c, &ch.last.View.To, ch.last.View.From+1, 1)
	view := ch.last.View
	ch.next(c, cmd)
	c.require(cmd.View == view) // no writer makes another, and one far from the guess could not be written again
}

const usualMsec = 8

func (ch *commandChain) next(c *coder, cmd *game.Command) {
	last := &ch.last
	if c.reading {
		*cmd = game.Command{
			ID: cmd.ID, Msec: last.Msec, Forward: last.Forward, Right: last.Right, Up: last.Up, Roll: last.Roll,
			Attack: last.Attack, Aim: last.Aim, View: last.View,
		}
	}
	if c.when(cmd.Msec != last.Msec || cmd.Forward != last.Forward || cmd.Right != last.Right || cmd.Up != last.Up || cmd.Roll != last.Roll || cmd.Attack != last.Attack) {
		delta(c, &cmd.Msec, last.Msec, 0)
		c.axis(&cmd.Forward)
		c.axis(&cmd.Right)
		c.axis(&cmd.Up)
		c.axis(&cmd.Roll)
		c.flag(&cmd.Attack)
	}
	if c.when(cmd.Aim != last.Aim) {
		ch.turn(c, &cmd.Aim.Yaw, last.Aim.Yaw, 0)
		ch.turn(c, &cmd.Aim.Pitch, last.Aim.Pitch, 1)
	}
	c.view(&cmd.View, last.View)
	if c.when(cmd.Selects || cmd.Acks || cmd.Sighted) {
		c.extras(cmd)
	}
	ch.last = *cmd
}

// turn codes an angle. A hand moves smoothly, so each turn is about as large as the last.
func (ch *commandChain) turn(c *coder, a *physics.Angle, last physics.Angle, which int) {
	delta(c, a, last, ch.orders[which])
	size := int(*a - last)
	ch.orders[which] = (ch.orders[which] + bits.Len(uint(2*max(size, -size)))) / 2
}

// axis is short for a key, and longer for a stick.
func (c *coder) axis(v *int8) {
	switch {
	case !c.when(*v != 0):
		set(c, v, 0)
	case c.when(*v != 127 && *v != -127):
		signed(c, v, 8)
		c.require(*v != -128)
	case c.when(*v > 0):
		set(c, v, 127)
	default:
		set(c, v, -127)
	}
}

func (c *coder) view(v *game.View, last game.View) {
	set(c, v, last)
	if !c.when(*v != last) {
		return
	}
	delta(c, &v.At, last.At+usualMsec, 2)
	if c.when(v.From != last.From || v.To != last.To) {
		delta(c, &v.From, last.To, 0)
		delta(c, &v.To, v.From+1, 0)
	}
}

func (c *coder) extras(cmd *game.Command) {
	if c.flag(&cmd.Selects) {
		enum(c, &cmd.Select, rules.WeaponCount)
	}
	if c.flag(&cmd.Acks) {
		fixed(c, &cmd.Warp, 16)
	}
	if c.flag(&cmd.Sighted) {
		c.view(&cmd.Sight.View, cmd.View)
		delta(c, &cmd.Sight.Aim.Yaw, cmd.Aim.Yaw, 6)
		delta(c, &cmd.Sight.Aim.Pitch, cmd.Aim.Pitch, 5)
		delta(c, &cmd.Sight.Roll, 0, 0)
		for i := range cmd.Sight.Eye {
			delta(c, &cmd.Sight.Eye[i], 0, 6)
		}
	}
}
