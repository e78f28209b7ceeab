package demo

import (
	"context"
	"sync"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
)

const (
	// maxCheckpoints bounds an index's memory. When there are this many, every other one is dropped, and the spacing doubles.
	maxCheckpoints              = 128
	firstSpacing   rules.Millis = 1000
)

// findings are what is known so far of a whole recording. Their slices are only ever appended to, so a copy is safe to read.
type findings struct {
	end      rules.Millis // the time of the last snapshot, once measured is set
	measured bool
	fault    error // that ends the recording early

	reached     rules.Millis // by the checkpoints
	checkpoints []*checkpoint
	shots       []time.Duration // from the recording's start
	done        bool
}

// before returns the last checkpoint at or before a time, or nil.
func (f *findings) before(at rules.Millis) *checkpoint {
	if n := countUpTo(f.checkpoints, at, func(c *checkpoint) rules.Millis { return c.time }); n > 0 {
		return f.checkpoints[n-1]
	}
	return nil
}

// index hands an indexer's findings to other goroutines.
type index struct {
	changed *sync.Cond
	latest  findings
}

func newIndex(first findings) *index {
	return &index{changed: sync.NewCond(new(sync.Mutex)), latest: first}
}

func (x *index) publish(f findings) {
	x.changed.L.Lock()
	defer x.changed.L.Unlock()
	x.latest = f
	x.changed.Broadcast()
}

// await returns the findings once they are enough, or complete.
func (x *index) await(enough func(findings) bool) findings {
	x.changed.L.Lock()
	defer x.changed.L.Unlock()
	for !x.latest.done && !enough(x.latest) {
		x.changed.Wait()
	}
	return x.latest
}

func (x *index) found() findings { return x.await(func(findings) bool { return true }) }

// indexer goes through a recording twice: quickly for its length and any damage, and then simulating it for checkpoints and shots.
type indexer struct {
	findings
	start   rules.Millis
	spacing rules.Millis
	listed  rules.Millis // the shots up to here are in the list
	leads   []lead       // oldest first
}

// lead is a mark, and the newest snapshot before it.
type lead struct {
	mark
	newest game.SnapshotID
}

func (x *indexer) run(ctx context.Context, s *source, publish func(findings)) {
	summary, fault := Summarise(ctx, s.from(0))
	x.end, x.measured, x.fault = max(x.end, summary.span.end), true, fault
	publish(x.findings)

	x.spacing, x.listed, x.leads = firstSpacing, -endOfTime, []lead{{mark: firstBlock()}}
	r := s.rewind()
	for r.readTo(x.start); r.err == nil && ctx.Err() == nil; r.readTo(r.end + firstSpacing) {
		x.addCheckpoint(r)
		x.listShots(r, r.end-readAhead)
		r.forget(x.listed)
		x.reached = r.end
		publish(x.findings)
	}
	x.listShots(r, endOfTime)
	// The simulation can meet a fault that decoding does not, such as a map that cannot be played.
	if fault := faultOf(r.err); fault != nil {
		x.end, x.fault = r.end, fault
	}
	x.reached, x.done = x.end, true
	publish(x.findings)
}

func (x *indexer) addCheckpoint(r *reel) {
	newest := r.sim.history.Newest().ID
	x.leads = append(x.leads, lead{r.blocks.clone(), newest})
	for len(x.leads) > 1 && newest-x.leads[1].newest >= history.Slots {
		x.leads = x.leads[1:]
	}
	if last := x.before(r.end); last != nil && r.end-last.time < x.spacing || len(r.current().snapshots) == 0 {
		return
	}
	if len(x.checkpoints) == maxCheckpoints {
		var kept []*checkpoint
		for i := 0; i < maxCheckpoints; i += 2 {
			kept = append(kept, x.checkpoints[i])
		}
		x.checkpoints, x.spacing = kept, 2*x.spacing
	}
	x.checkpoints = append(x.checkpoints, r.checkpoint(x.leads[0].mark))
}

// listShots lists the shots up to a time, before which no more can turn up.
func (x *indexer) listShots(r *reel, to rules.Millis) {
	for _, l := range r.played() {
		for _, s := range l.shots[countUpTo(l.shots, x.listed, shotTime):countUpTo(l.shots, to, shotTime)] {
			x.shots = append(x.shots, timing.Duration(s.view.At-x.start))
		}
	}
	x.listed = to
}
