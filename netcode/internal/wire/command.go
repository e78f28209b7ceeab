package wire

import (
	"math/bits"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

// commandChain codes commands, each as a difference from the one before it in the packet.
type commandChain struct {
	last   game.Command
	orders [2]int // how large the last turn was, in bits, for yaw and pitch
}

// first codes the packet's first command, as a difference from its own aim and view.
func (ch *commandChain) first(c *bitpack.Coder, cmd *game.Command, guess Guess) {
	*ch = commandChain{last: game.Command{Msec: usualMsec, Aim: cmd.Aim, View: cmd.View}, orders: [2]int{5, 5}}
	bitpack.Signed(c, &ch.last.Aim.Yaw, 16)
	bitpack.Signed(c, &ch.last.Aim.Pitch, 16)
	bitpack.Near(c, &ch.last.View.At, guess.Time, 16)
	bitpack.Near(c, &ch.last.View.From, guess.Snapshot, 14)
	bitpack.Delta(c, &ch.last.View.To, ch.last.View.From+1, 1)
	view := ch.last.View
	ch.next(c, cmd)
	c.Require(cmd.View == view) // a writer never gives the first command a second view
}

const usualMsec = 8

func (ch *commandChain) next(c *bitpack.Coder, cmd *game.Command) {
	last := &ch.last
	if c.Reading() {
		*cmd = game.Command{
			ID: cmd.ID, Msec: last.Msec, Forward: last.Forward, Right: last.Right, Up: last.Up, Roll: last.Roll,
			Attack: last.Attack, Aim: last.Aim, View: last.View,
		}
	}
	steered := cmd.Forward != last.Forward || cmd.Right != last.Right || cmd.Up != last.Up || cmd.Roll != last.Roll
	if c.When(steered || cmd.Msec != last.Msec || cmd.Attack != last.Attack) {
		bitpack.Delta(c, &cmd.Msec, last.Msec, 0)
		codeAxis(c, &cmd.Forward)
		codeAxis(c, &cmd.Right)
		codeAxis(c, &cmd.Up)
		codeAxis(c, &cmd.Roll)
		c.Flag(&cmd.Attack)
	}
	if c.When(cmd.Aim != last.Aim) {
		ch.turn(c, &cmd.Aim.Yaw, last.Aim.Yaw, 0)
		ch.turn(c, &cmd.Aim.Pitch, last.Aim.Pitch, 1)
	}
	codeView(c, &cmd.View, last.View)
	if c.When(cmd.Selects || cmd.Acks || cmd.Sighted) {
		codeExtras(c, cmd)
	}
	ch.last = *cmd
}

// turn codes an angle. A hand moves smoothly, so each turn is about as large as the last.
func (ch *commandChain) turn(c *bitpack.Coder, a *physics.Angle, last physics.Angle, which int) {
	bitpack.Delta(c, a, last, ch.orders[which])
	size := int(*a - last)
	ch.orders[which] = (ch.orders[which] + bits.Len(uint(2*max(size, -size)))) / 2
}

// codeAxis is short for a key, and longer for a stick.
func codeAxis(c *bitpack.Coder, v *int8) {
	switch {
	case !c.When(*v != 0):
		bitpack.Set(c, v, 0)
	case c.When(*v != 127 && *v != -127):
		bitpack.Signed(c, v, 8)
		c.Require(*v != -128)
	case c.When(*v > 0):
		bitpack.Set(c, v, 127)
	default:
		bitpack.Set(c, v, -127)
	}
}

func codeView(c *bitpack.Coder, v *game.View, last game.View) {
	bitpack.Set(c, v, last)
	if !c.When(*v != last) {
		return
	}
	bitpack.Delta(c, &v.At, last.At+usualMsec, 2)
	if c.When(v.From != last.From || v.To != last.To) {
		bitpack.Delta(c, &v.From, last.To, 0)
		bitpack.Delta(c, &v.To, v.From+1, 0)
	}
}

func codeExtras(c *bitpack.Coder, cmd *game.Command) {
	if c.Flag(&cmd.Selects) {
		bitpack.Enum(c, &cmd.Select, rules.WeaponCount)
	}
	if c.Flag(&cmd.Acks) {
		bitpack.Fixed(c, &cmd.Warp, 16)
	}
	if c.Flag(&cmd.Sighted) {
		codeView(c, &cmd.Sight.View, cmd.View)
		bitpack.Delta(c, &cmd.Sight.Aim.Yaw, cmd.Aim.Yaw, 6)
		bitpack.Delta(c, &cmd.Sight.Aim.Pitch, cmd.Aim.Pitch, 5)
		bitpack.Delta(c, &cmd.Sight.Roll, 0, 0)
		for i := range cmd.Sight.Eye {
			bitpack.Delta(c, &cmd.Sight.Eye[i], 0, 6)
		}
	}
}
