package client

import (
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// prediction runs the player's commands as they are made, so that he does not
// wait for the server. Each is run once, and kept with its result: only a veto
// (reconcile.go) makes any run again.
type prediction struct {
	base    step // the one before the oldest that is kept
	steps   deque.Deque[step]
	earlier playedLog     // for the steps before base
	next    time.Duration // when the next step begins

	warps []game.Warp // in order of ID, perhaps with gaps

	state     wire.State // the newest from the server
	unchecked bool       // state has yet to be compared

	scene   game.Scene
	outcome game.Outcome
	making  step // the one at hand, which would otherwise be allocated
}

// step is a command and the state after it.
type step struct {
	command game.Command
	player  game.Player
	// made has the kinds of event that it last gave.
	made eventSet
	played
}

func (p *prediction) newest() rules.CommandID {
	return p.base.command.ID + rules.CommandID(p.steps.Len())
}

// step returns a kept step, or nil.
func (p *prediction) step(id rules.CommandID) *step {
	switch {
	case id < p.base.command.ID || id > p.newest():
		return nil
	case id == p.base.command.ID:
		return &p.base
	}
	return p.steps.At(int(id - p.base.command.ID - 1))
}

func (p *prediction) player() *game.Player { return &p.step(p.newest()).player }

// maxWarps bounds what a server can make a client keep.
const maxWarps = 4096

func (p *prediction) addWarp(w *game.Warp) {
	i, found := slices.BinarySearchFunc(p.warps, w.ID, func(w game.Warp, id game.WarpID) int { return int(int16(w.ID - id)) })
	if !found && w.ID.After(p.base.player.Warp) && len(p.warps) < maxWarps {
		p.warps = slices.Insert(p.warps, i, *w)
	}
}

// acknowledgeWarps makes c apply the warps that have come, as far as they run unbroken.
func (p *prediction) acknowledgeWarps(c *game.Command) {
	last := p.player().Warp
	for i := range p.warps {
		if p.warps[i].ID == last+1 {
			last++
			c.Warp, c.Acks = last, true
		}
	}
}

// predict makes and runs the commands that are due. A step is run when its time
// begins rather than when it ends, so that input takes effect in the very next frame.
func (p *play) predict() {
	pr := &p.prediction
	if p.now-pr.next > timing.Duration(game.MaxCatchUp) {
		pr.next = p.now
	}
	for {
		msec := min(timing.Millis(p.now-pr.next), game.MaxStep)
		if pr.next > p.now || msec == 0 && pr.player().Tuning.FixedStep == 0 {
			break
		}
		before := pr.player().Clock
		p.predictStep(uint8(pr.player().Tuning.StepLength(uint8(msec))))
		pr.next += timing.Duration(pr.player().Clock - before)
	}
	pr.forget()
}

func (p *play) predictStep(msec uint8) {
	pr := &p.prediction
	s := &pr.making
	*s = step{command: p.controls.Command(pr.player()), player: *pr.player()}
	c := &s.command
	c.ID, c.Msec, c.View = pr.newest()+1, msec, p.shown.View
	pr.acknowledgeWarps(c)
	if c.Attack {
		seen := p.shown
		if p.clicked {
			seen = p.click
		}
		if p.unpredicted() {
			seen.eye = s.player.Eye() // he is drawn a round trip back, too far to shoot from
		}
		s.player.AimFrom(c, seen.Sight, seen.eye)
	}
	p.clicked = false

	out := p.run(s)
	if !out.Aimed {
		c.Sight, c.Sighted = game.Sight{}, false
	}
	p.camera.step(pr.player(), &s.player, out)
	p.controls.Follow(&s.player)
	p.notePickups(c, pr.player(), &s.player, out)
	s.heard = s.made
	p.announce(c, out, s.made)
	p.probe.Predicted(c, &s.player, out)
	pr.steps.Push(*s)
}

// run runs a step's command on its player, in the scene that the command names.
func (p *play) run(s *step) *game.Outcome {
	pr := &p.prediction
	pr.scene.Ghostly = !p.vars.MovementCollideModels
	p.history.Pose(&pr.scene, s.command.View)
	s.player.Step(p.id, &s.command, pr.warps, &pr.scene, &pr.outcome)
	s.made = kindsOf(pr.outcome.Events)
	return &pr.outcome
}

// forget drops the steps and warps that no veto can reach back to.
func (p *prediction) forget() {
	for p.steps.Len() > 0 && p.player().Clock-p.steps.Front().player.Clock > history.Span {
		p.earlier.keep(p.base.command.ID, p.base.played)
		p.base = *p.steps.Front()
		p.steps.Pop()
	}
	for len(p.warps) > 0 && !p.warps[0].ID.After(p.base.player.Warp) {
		p.warps = slices.Delete(p.warps, 0, 1)
	}
}
