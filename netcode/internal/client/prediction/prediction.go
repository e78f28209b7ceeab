package prediction

import (
	"math"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// Predictor runs the local player's commands on one map. The pointers that its
// methods return are valid until the next Predict or Trim.
type Predictor struct {
	id        rules.PlayerID
	vars      *config.Client
	snapshots *history.History

	base       step              // the oldest step that is kept; at first, the state before command 1
	steps      deque.Deque[step] // those after base, by command ID
	nextStepAt time.Duration
	warps      warpQueue

	server    wire.State // the newest authoritative state
	unchecked bool       // server has yet to be compared with the prediction

	// These are reused, so that a step allocates nothing.
	scene       game.Scene
	outcome     game.Outcome
	checksummer wire.Checksummer
}

// step is a command and the state after it.
type step struct {
	command game.Command
	player  game.Player
}

// Result is what one command did. It is valid until another command is run.
type Result struct {
	Command       *game.Command
	Before, After *game.Player
	Outcome       *game.Outcome
}

// New returns a predictor for player id. That player is not in the game until a warp brings the first spawn.
// It reads vars and snapshots as they change. Predict needs at least one snapshot.
func New(id rules.PlayerID, m *maps.Map, snapshots *history.History, vars *config.Client) *Predictor {
	return &Predictor{id: id, vars: vars, snapshots: snapshots, base: step{player: game.NewPlayer()}, scene: game.Scene{Map: m}}
}

// Start makes the next step due at this time.
func (p *Predictor) Start(now time.Duration) { p.nextStepAt = now }

// Due tells whether it is time for another command. A step is run when its time begins
// rather than when it ends, so that input takes effect in the very next frame.
// A long pause is skipped rather than caught up.
func (p *Predictor) Due(now time.Duration) bool {
	if now-p.nextStepAt > timing.Duration(game.MaxCatchUp) {
		p.nextStepAt = now
	}
	if p.Player().Tuning.FixedStep == 0 {
		return now-p.nextStepAt >= time.Millisecond // a step of variable length covers the whole ms that have passed
	}
	return now >= p.nextStepAt
}

// Predict gives a command its ID, its length and its acknowledgement of warps, and runs it.
func (p *Predictor) Predict(now time.Duration, c game.Command) Result {
	player := p.Player()
	elapsed := min(timing.Millis(now-p.nextStepAt), game.MaxStep)
	c.ID, c.Msec = p.Newest()+1, uint8(player.Tuning.StepLength(uint8(elapsed)))
	p.warps.acknowledge(&c, player.Warp)
	p.steps.Push(step{command: c})

	r := p.run(c.ID)
	if !r.Outcome.Aimed {
		r.Command.Sight, r.Command.Sighted = game.Sight{}, false // the step did not read it, so it need not be sent
	}
	p.nextStepAt += timing.Duration(r.After.Clock - r.Before.Clock)
	return r
}

// run runs a kept command on the state before it, among the other players as the command's view shows them.
func (p *Predictor) run(id rules.CommandID) Result {
	before, s := p.step(id-1), p.step(id)
	p.scene.Ghostly = !p.vars.MovementCollideModels
	p.snapshots.Pose(&p.scene, s.command.View)
	s.player = before.player
	s.player.Step(p.id, &s.command, p.warps, &p.scene, &p.outcome)
	return Result{Command: &s.command, Before: &before.player, After: &s.player, Outcome: &p.outcome}
}

// Trim drops the steps and warps that are too old for any veto to reach back to.
func (p *Predictor) Trim() {
	for p.steps.Len() > 0 && p.Player().Clock-p.steps.Front().player.Clock > history.Span {
		p.base = *p.steps.Front()
		p.steps.Pop()
	}
	p.warps.dropThrough(p.base.player.Warp)
}

// Oldest returns the first command that is kept. It is 0, which is no command, until Trim drops one.
func (p *Predictor) Oldest() rules.CommandID { return p.base.command.ID }

// Newest returns the last command that was predicted.
func (p *Predictor) Newest() rules.CommandID { return p.Oldest() + rules.CommandID(p.steps.Len()) }

// Player returns the predicted state: that after the newest command.
func (p *Predictor) Player() *game.Player { return &p.step(p.Newest()).player }

// Command returns a command, or nil if it is not kept.
func (p *Predictor) Command(id rules.CommandID) *game.Command {
	if s := p.step(id); s != nil {
		return &s.command
	}
	return nil
}

// After returns the state after a command, or nil if it is not kept.
func (p *Predictor) After(id rules.CommandID) *game.Player {
	if s := p.step(id); s != nil {
		return &s.player
	}
	return nil
}

func (p *Predictor) step(id rules.CommandID) *step {
	switch {
	case id < p.Oldest() || id > p.Newest():
		return nil
	case id == p.Oldest():
		return &p.base
	}
	return p.steps.At(int(id - p.Oldest() - 1))
}

// Blend is the last two predicted states, and how far a frame is from one to the other, from 0 to 1.
// Frames and steps come at different rates, so the local player is drawn between the two.
type Blend struct {
	From, To *game.Player
	Frac     float64
}

// Blend returns the blend for a frame at this time. There is none across a teleport.
func (p *Predictor) Blend(now time.Duration) Blend {
	from, to := p.After(p.Newest()-1), p.Player()
	if from == nil || from.Teleports != to.Teleports || from.Clock >= to.Clock {
		return Blend{From: to, To: to, Frac: 1}
	}
	left := float64(p.nextStepAt-now) / float64(timing.Duration(to.Clock-from.Clock))
	return Blend{From: from, To: to, Frac: math.Min(1, 1-left)}
}
