package client

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// Record starts to record a demo of what this client gets and does, or stops if r is nil.
func (c *Client) Record(r *demo.Recorder) {
	c.net.recorder = r
	if c.play != nil {
		c.play.record(r)
	}
}

// record begins a demo of this map with what has been received already, or ends it if r is nil.
func (p *play) record(r *demo.Recorder) {
	if r == nil {
		p.demo = nil
		return
	}
	p.demo = &demoWriter{
		recorder: r, self: p.id, predictor: p.predictor, snapshots: &p.snapshots,
		first: p.predictor.Newest(), last: p.predictor.Newest(), scene: game.Scene{Map: p.scene.Map},
	}
	r.Level(p.scene.Map)
	if newest := p.snapshots.Newest(); newest != nil {
		for id := max(p.trigger.shown.View.From, newest.ID-min(newest.ID, history.Slots)); id <= newest.ID; id++ {
			if s := p.snapshots.Get(id); s != nil {
				r.Snapshot(s)
			}
		}
	}
	for _, who := range p.net.roster {
		if who.Name != "" {
			r.Name(who)
		}
	}
}

func (p *play) recordAcked() {
	if p.demo != nil {
		p.demo.writeSteps(p.sender.Acked())
		p.demo.writeVerdicts(p.noZeroPing() == "", timing.Millis(p.net.conn.RoundTrip()))
	}
}

// demoWriter adds the local player's commands to a demo. It takes each only once the
// server has acknowledged it, so that the demo has the corrected states.
type demoWriter struct {
	recorder  *demo.Recorder
	self      rules.PlayerID
	predictor *prediction.Predictor
	snapshots *history.History

	first, last rules.CommandID // the commands after first, up to last, are in the demo
	corrected   rules.CommandID // the last whose prediction was corrected
	verdicts    []wire.Verdict  // that wait for their commands to be written
	scene       game.Scene
	outcome     game.Outcome
}

func (w *demoWriter) writeSteps(acked rules.CommandID) {
	for w.last = max(w.last, w.predictor.Oldest()); w.last < acked; w.last++ {
		// The step is run again, so that the demo has what playing it back will give.
		player, c, warps := *w.predictor.After(w.last), w.predictor.Command(w.last+1), w.predictor.Warps()
		w.recorder.Before(w.self, &player, warps)
		w.snapshots.Pose(&w.scene, c.View)
		player.Step(w.self, c, warps, &w.scene, &w.outcome)
		w.recorder.After(w.self, c, &player)
	}
}

// uncertainCommands is how many commands after a correction may have had another result on the server, unknown to the client.
const uncertainCommands = 250

// writeVerdicts adds the verdicts whose commands are in the demo. Verify checks only a verdict that has a view,
// so a verdict gets one only if the server surely fired the same shot in that view.
func (w *demoWriter) writeVerdicts(zeroPing bool, ping rules.Millis) {
	w.verdicts = slices.DeleteFunc(w.verdicts, func(v wire.Verdict) bool {
		c := w.predictor.Command(v.Command)
		if c != nil && v.Command > w.first && v.Command <= w.last {
			var judged game.View
			if v.AsNamed && (w.corrected == 0 || v.Command > w.corrected+uncertainCommands) && zeroPing {
				judged = c.ShotView()
			}
			w.recorder.Verdict(w.self, &v, judged, false, ping)
		}
		return v.Command <= w.last
	})
}
