package guard

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/eyelift"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Frames follows one player's steps, to know what frames the client can have drawn. It lasts for one map.
type Frames struct {
	// steps begins with the one before the first command that named the present view. A frame with that view was drawn during one of them.
	steps deque.Deque[step]
	lift  eyelift.Lift
	stats *wire.Stats
	// sureFrom is the command time from which the client's camera is known again, after a wrong prediction.
	sureFrom rules.Millis

	// These are from the last step.
	eyeHeight        float64
	teleports, faced uint8
}

// step is the player's head at the two ends of a step.
type step struct {
	from, to head
	up       physics.Vec
}

// head is where a player's eye is, and where it looks.
type head struct {
	eye, forward physics.Vec
	lift         float64
	ride         game.Ride
}

const (
	// maxSteps is more than the longest frame makes.
	maxSteps = 256
	// doubtTime covers the longest cg_errorDecay, and the longest frame after it.
	doubtTime = 1000 + game.MaxCatchUp
)

// NewFrames returns the Frames of a player who has not yet moved. It counts refusals in stats.
func NewFrames(stats *wire.Stats) *Frames { return &Frames{stats: stats} }

// Doubt notes that the client's prediction may be wrong now. Until it has eased out a correction, its camera is
// where the server cannot know, and nothing is held against it.
func (f *Frames) Doubt(p *game.Player) { f.sureFrom = p.Clock + doubtTime }

func (f *Frames) refuse(kind wire.Refusal, p *game.Player) {
	if p.Clock >= f.sureFrom {
		f.stats.Refuse(kind)
	}
}

// anchor returns the eye that a command's shot is measured from, and forgets the steps before that.
func (f *Frames) anchor(c *game.Command, p *game.Player) physics.Vec {
	if c.View.At == p.Anchor.At && p.Anchor.Body != (physics.Quat{}) {
		return p.Anchor.Eye
	}
	for f.steps.Len() > 1 {
		f.steps.Pop()
	}
	return game.SnapEye(p.Eye())
}

// Stepped takes the player after each step. If the others might not see the player aim where a shot went, it returns how to show that.
func (f *Frames) Stepped(p *game.Player, out *game.Outcome) Facing {
	aim := out.Aim
	if p.Faced != f.faced {
		aim = physics.Aim{Yaw: p.Facing}
	}
	now := step{up: p.Up(), to: head{eye: p.Eye(), ride: p.Ride}}
	now.to.forward, _, _ = p.View(aim).Axes(p.Body)
	if p.Teleports != f.teleports || f.steps.Len() == 0 {
		f.lift, now.from = eyelift.Lift{}, now.to
	} else {
		f.lift.Step(p.Clock, p.EyeHeight()-f.eyeHeight, out)
		now.from, now.to.lift = f.steps.Back().to, f.lift.After
	}
	f.eyeHeight, f.teleports, f.faced = p.EyeHeight(), p.Teleports, p.Faced
	if f.steps.Push(now); f.steps.Len() > maxSteps {
		f.steps.Pop()
	}
	if !out.Fired {
		return Facing{}
	}
	return f.checkAim(&out.Shot, p)
}
