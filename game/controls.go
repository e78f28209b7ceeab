package game

import (
	"math"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Controls turns input, which comes once a frame, into commands, which come
// once a step. A tap is kept until a step has used it.
type Controls struct {
	yaw, pitch float64 // degrees
	in         frame.Input
	faced      uint8
	free       bool
}

const (
	runAxis  = 127
	walkAxis = 64
)

// Take adds a frame's input.
func (c *Controls) Take(in frame.Input) {
	if turn := in.Yaw + in.Pitch; !math.IsNaN(turn) && !math.IsInf(turn, 0) {
		limit := physics.MaxPitch.Degrees()
		c.yaw = math.Remainder(c.yaw+in.Yaw, 360)
		c.pitch += in.Pitch
		if c.free {
			c.pitch = math.Remainder(c.pitch, 360)
		} else {
			c.pitch = max(-limit, min(limit, c.pitch))
		}
	}
	in.Tapped |= c.in.Tapped
	in.Cycle += c.in.Cycle
	if !in.Selects {
		in.Select, in.Selects = c.in.Select, c.in.Selects
	}
	c.in = in
}

// Turn turns the view left, as a rotating floor does.
func (c *Controls) Turn(degrees float64) { c.yaw = math.Remainder(c.yaw+degrees, 360) }

// Choose asks for a weapon in the next command, unless the player has already asked for one.
func (c *Controls) Choose(w rules.Weapon) {
	if !c.in.Selects {
		c.in.Select, c.in.Selects = w, true
	}
}

// Aim returns where the player looks now.
func (c *Controls) Aim() physics.Aim {
	return physics.Aim{Yaw: physics.AngleOf(c.yaw), Pitch: physics.AngleOf(c.pitch)}
}

// Follow turns the view when p has spawned, been teleported or ended a free flight.
func (c *Controls) Follow(p *Player) {
	c.free = p.Flags&physics.Free != 0
	if p.Faced != c.faced {
		c.faced, c.yaw, c.pitch = p.Faced, p.Facing.Degrees(), 0
	}
}

// Command returns the input part of p's next command.
func (c *Controls) Command(p *Player) Command {
	buttons := c.in.Held | c.in.Tapped
	full := float64(runAxis)
	if buttons&frame.Walk != 0 {
		full = walkAxis
	}
	axis := func(v float64) int8 { return int8(math.Round(max(-1, min(1, v)) * full)) }
	cmd := Command{Forward: axis(c.in.Forward), Right: axis(c.in.Right), Attack: buttons&frame.Attack != 0, Aim: c.Aim()}
	if buttons&frame.Jump != 0 {
		cmd.Up = axis(1)
	} else if buttons&frame.Duck != 0 {
		cmd.Up = axis(-1)
	}
	if buttons&frame.RollCW != 0 {
		cmd.Roll += axis(1)
	}
	if buttons&frame.RollCCW != 0 {
		cmd.Roll -= axis(1)
	}
	if c.in.Selects && c.in.Select < rules.WeaponCount {
		cmd.Select, cmd.Selects = c.in.Select, true
	} else if c.in.Cycle != 0 {
		cmd.Select, cmd.Selects = p.Gun.cycle(c.in.Cycle), true
	}
	c.in.Tapped, c.in.Selects, c.in.Cycle = 0, false, 0
	return cmd
}

// cycle returns the usable weapon that lies this many places from the chosen one.
func (g *Gun) cycle(places int) rules.Weapon {
	stride := rules.Weapon(1)
	if places < 0 {
		stride, places = rules.WeaponCount-1, -places
	}
	w := g.Next
	for range min(places, int(rules.WeaponCount)) {
		for range rules.WeaponCount {
			w = (w + stride) % rules.WeaponCount
			if g.Usable(w) {
				break
			}
		}
	}
	return w
}
