package client

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// tape is how far a client's recording has got. It takes each of his commands
// once the server has run it, so that corrections are in it.
type tape struct {
	first, last rules.CommandID // the commands after first, up to last, are on it
	corrected   rules.CommandID // the last that the server's state changed
	verdicts    []wire.Verdict
	scene       game.Scene
	outcome     game.Outcome
}

// Record starts to record what this client gets and does, or stops if r is nil.
func (c *Client) Record(r *demo.Recorder) {
	if c.recorder = r; r != nil && c.play != nil {
		c.play.beginTape()
	}
}

func (p *play) beginTape() {
	p.recorder.Level(p.scene.Map)
	p.tape = tape{first: p.prediction.newest(), last: p.prediction.newest(), scene: game.Scene{Map: p.scene.Map}}
	if newest := p.history.Newest(); newest != nil {
		for id := max(p.shown.View.From, newest.ID-min(newest.ID, history.Slots)); id <= newest.ID; id++ {
			if s := p.history.Get(id); s != nil {
				p.recorder.Snapshot(s)
			}
		}
	}
	for _, who := range p.roster {
		if who.Name != "" {
			p.recorder.Name(who)
		}
	}
}

// settling is how many commands around a correction may have differed on the server unseen.
const settling = 250

func (p *play) recordSteps() {
	t, pr := &p.tape, &p.prediction
	for t.last = max(t.last, pr.base.command.ID); p.recorder != nil && t.last < p.stream.executed; t.last++ {
		// The step is run again, so that the recording has what a replay of it will give.
		player, c := pr.step(t.last).player, &pr.step(t.last+1).command
		p.recorder.Before(p.id, &player, pr.warps)
		p.history.Pose(&t.scene, c.View)
		player.Step(p.id, c, pr.warps, &t.scene, &t.outcome)
		p.recorder.After(p.id, c, &player)
	}
	t.verdicts = slices.DeleteFunc(t.verdicts, func(v wire.Verdict) bool {
		s := pr.step(v.Command)
		if s != nil && v.Command > t.first && v.Command <= t.last {
			var judged game.View
			if v.AsNamed && (t.corrected == 0 || v.Command > t.corrected+settling) && p.noZeroPing() == "" {
				judged = s.command.ShotView()
			}
			p.recorder.Verdict(p.id, &v, judged, false, timing.Millis(p.conn.RoundTrip()))
		}
		return v.Command <= t.last
	})
}
