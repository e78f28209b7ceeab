package lagcomp

import (
	"math"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
)

// viewPace holds a client's views to the pace of an interpolation clock.
//
// A frame makes all the commands that are due, and they all name the view of the frame before. That was drawn when the command
// clock stood at the first of them, give or take a step. So each frame gives one point of view time against command time, and
// the slope between any two such points is within the rates of a timing.Playhead. A view may stand still only within one frame.
type viewPace struct {
	started bool
	// claimed is the view time that the last frame named, and allowed the one that it got.
	claimed, allowed rules.Millis
	began            rules.Millis // the command clock at that frame's first command
	usual            rules.Millis // the view time less the command clock, when the view last moved smoothly
	// floor and ceiling are where the slowest and the fastest line through the points so far cross command time 0.
	floor, ceiling float64

	// ends holds the commands that are known to be the last of their frames: a datagram's newest is one.
	ends          [256]rules.CommandID
	ended, attack bool // of the last command
	length        frameLength
	// unseen is how much command time was lost just before this command. Its frame may have begun anywhere in that.
	unseen rules.Millis

	first     rules.Millis // the map's first view time
	lateness  rules.Millis // of the commands, less the pauses that have been allowed for
	fixedStep uint8
	retuned   rules.Millis // the command clock when fixedStep last changed
}

const (
	// longestFrame is how much command time one frame can make.
	longestFrame = game.MaxCatchUp + game.MaxStep
	// rounding covers both clocks' being cut to whole ms.
	rounding = 3
)

func (v *viewPace) frameEndsAt(id rules.CommandID) { v.ends[int(id)%len(v.ends)] = id }

// lose takes a command that stands in for a lost one.
func (v *viewPace) lose(c *game.Command, p *game.Player) {
	length := p.Tuning.StepLength(c.Msec)
	v.unseen += length
	if p.Tuning.FixedStep == 0 { // the lost one may have been of any length
		v.floor -= timing.SlowestRate * float64(length)
		v.ceiling += timing.FastestRate * float64(game.MaxStep-length)
	}
}

// next returns the earliest view time that the frame of the player's next command can have, and the one that it gets.
func (v *viewPace) next(c *game.Command, p *game.Player, arrived rules.Millis) (earliest, at rules.Millis) {
	longest := v.length.longest(arrived, p.Clock)
	// A frame's input is fixed, so attack is never pressed in the middle of one.
	newFrame := v.ended || c.View.At != v.claimed || c.Attack && !v.attack || p.Clock-v.began > longest
	switch {
	case v.unpaced(c, p):
		v.start(c.View.At, p, arrived)
		v.length.start(arrived, p.Clock)
	case newFrame:
		earliest = v.advance(c.View.At, p, arrived)
		v.length.begin(arrived, p.Clock)
	}
	v.ended, v.attack, v.unseen = v.ends[int(c.ID)%len(v.ends)] == c.ID, c.Attack, 0
	v.lateness = min(v.lateness, arrived-p.Clock)
	return earliest, v.allowed
}

// unpaced tells whether there is nothing to hold a command's view against.
func (v *viewPace) unpaced(c *game.Command, p *game.Player) bool {
	if v.first == 0 {
		v.first = c.View.At
	}
	if v.fixedStep != p.Tuning.FixedStep {
		v.fixedStep, v.retuned, v.started = p.Tuning.FixedStep, p.Clock, false
	}
	// A map's first view stands still until the client's jitter buffer has filled.
	filling := c.View.At == v.first && p.Clock < history.Span
	// The two command clocks differ until the client hears that the length of a step has changed.
	unaware := rules.Millis(c.Msec) != p.Tuning.StepLength(c.Msec) && v.retuned > 0 && p.Clock-v.retuned < history.Span
	return !v.started || filling || unaware
}

func (v *viewPace) start(at rules.Millis, p *game.Player, arrived rules.Millis) {
	v.started, v.ceiling = true, math.Inf(1)
	v.lateness = arrived - p.Clock - game.MaxCatchUp // the first view after a break may be from before a pause
	v.claimed, v.unseen, v.usual = at, longestFrame, at-p.Clock
	v.allow(at, p)
	v.floor = math.Inf(-1) // this view may go on standing in commands that are lost
}

// advance takes the view time of a new frame, and returns the earliest that it could have been.
func (v *viewPace) advance(claimed rules.Millis, p *game.Player, arrived rules.Millis) (earliest rules.Millis) {
	earliest = rules.Millis(max(float64(v.allowed), v.floor+timing.SlowestRate*v.soonest(p)-rounding))
	latest := max(earliest, rules.Millis(v.ceiling+timing.FastestRate*float64(p.Clock))+rounding)
	if claimed > latest && v.paused(arrived-p.Clock) {
		latest, v.ceiling = claimed, math.Inf(1)
	}
	at, moved := max(earliest, min(latest, claimed)), float64(claimed-v.claimed)
	jumped := moved > timing.FastestRate*float64(p.Clock-v.began+game.MaxStep)
	if at != claimed && (moved <= 0 || jumped) {
		// Clamping a view that stands or jumps would give its sender the slowest or the fastest pace. It gets the usual one.
		at = max(earliest, min(latest, p.Clock+v.usual))
	} else if moved > 0 {
		v.usual = at - p.Clock
	}
	v.claimed = claimed
	v.allow(at, p)
	return earliest
}

// paused tells whether the commands have fallen behind as they do when a client drops a long pause. Its view jumps over that.
func (v *viewPace) paused(lateness rules.Millis) bool {
	if lateness-v.lateness < game.MaxCatchUp/2 {
		return false
	}
	v.lateness = min(lateness, v.lateness+game.MaxCatchUp*9/10)
	return true
}

// soonest returns the earliest command time at which the view of the player's next command can have been drawn.
func (v *viewPace) soonest(p *game.Player) float64 {
	return float64(p.Clock - min(v.unseen, longestFrame) - rules.Millis(v.fixedStep))
}

func (v *viewPace) allow(at rules.Millis, p *game.Player) {
	v.allowed, v.began = at, p.Clock
	v.floor = max(v.floor, float64(at)-timing.SlowestRate*float64(p.Clock))
	v.ceiling = min(v.ceiling, float64(at)-timing.FastestRate*v.soonest(p))
}
