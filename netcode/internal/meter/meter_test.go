package meter_test

import (
	"math"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func TestACorrectionIsCountedWhereADifferenceBegins(t *testing.T) {
	type states = []game.Player
	dead, respawned, pushed := at(50), at(900), at(0)
	dead.Mode, respawned.Life, pushed.Vel[2] = physics.Dead, 1, 100
	// The client predicts that the player stays at 0.
	for name, tc := range map[string]struct {
		server  states
		count   int
		largest float64
	}{
		"agreement":         {states{at(0), at(0)}, 0, 0},
		"one long error":    {states{at(0), at(3), at(7), at(5), at(0)}, 1, 7},
		"two errors":        {states{at(3), at(0), at(2)}, 2, 3},
		"velocity alone":    {states{pushed}, 1, 0},
		"a death":           {states{dead, dead}, 0, 0},
		"a spawn":           {states{respawned}, 0, 0},
		"an error, a spawn": {states{at(3), respawned}, 1, 3},
	} {
		c := newFake(t, new(meter.Truth))
		for _, state := range tc.server {
			c.meter.Ran(c.predict(at(0), game.Outcome{}), &state)
		}
		r := c.report()
		equal(t, name, r.Corrections, tc.count)
		equal(t, name+", the largest", r.CorrectionMax, tc.largest)
	}
}

func TestOnARealLinkEachVetoThatMovesThePlayerIsACorrection(t *testing.T) {
	c := newFake(t, nil)
	for _, x := range []float64{3, 4, 0} {
		c.meter.Vetoed(c.predict(at(0), game.Outcome{}), new(at(x)))
	}
	equal(t, "corrections", c.report().Corrections, 2)
}

func TestTimeWithoutStepsIsFrozenUnlessThePlayerIsDead(t *testing.T) {
	for name, tc := range map[string]struct {
		pause time.Duration
		dead  bool
		want  float64
	}{"no pause": {0, false, 0}, "a pause": {250 * ms, false, 250}, "a pause while dead": {250 * ms, true, 0}} {
		c := newFake(t, nil)
		step := func() { c.predict(at(0), game.Outcome{}) }
		c.during, c.next.Self.Dead = step, tc.dead
		before := c.meter.Totals().Frozen // the first frame had no step
		c.wait(time.Second)
		c.during = nil
		if tc.pause > 0 {
			c.wait(frameTime + tc.pause) // the last step reaches one frame ahead
		}
		c.during = step
		c.wait(time.Second)
		equal(t, name, c.report().FrozenMs-float64(before/ms), tc.want)
	}
}

func TestViewDelayIsTheMeanWaitOfASnapshotToBeDrawn(t *testing.T) {
	c := newFake(t, nil)
	c.meter.ReceivedSnapshot(c.now, &game.Snapshot{Time: 30})
	c.meter.ReceivedSnapshot(c.now, &game.Snapshot{Time: 60})
	c.meter.ReceivedSnapshot(c.now, &game.Snapshot{Time: 900}) // never drawn
	for range 10 {
		c.next.ViewTime += timing.Millis(frameTime)
		c.draw(frame.Input{})
	}
	equal(t, "the view delay", c.report().ViewDelayMs, 45)
}

func TestRatesCountFromTheFirstDrawnFrame(t *testing.T) {
	world := newFake(t, nil).next.Map
	c := &fake{meter: meter.New(0, nil), down: 50000, up: 700}
	c.predict(at(0), game.Outcome{})
	c.wait(290 * ms)
	c.next.Map = world
	c.draw(frame.Input{})
	c.during = func() {
		c.meter.Replayed(c.predict(at(0), game.Outcome{}), new(at(0)))
		c.down, c.up = c.down+80, c.up+30
	}
	c.wait(990 * ms)
	r := c.report()
	got := [4]float64{r.JoinMs, r.StepsPerFrame, r.DownBytesPerS, r.UpBytesPerS}
	equal(t, "join, steps, down and up", got, [4]float64{300, 1.98, 8000, 3000})
}

func TestANewMapKeepsTheCountsAndForgetsTheCommands(t *testing.T) {
	c := newFake(t, new(meter.Truth))
	c.meter.Judged(railVerdict(c.fire(rules.Rail), 1))
	c.meter.Began(0)
	c.meter.Ran(c.command, new(at(9)))
	r := c.report()
	equal(t, "disagreed shots and corrections", [2]int{r.ShotsDisagreed, r.Corrections}, [2]int{1, 0})
}

func TestASumAddsCountsWeighsMeansAndKeepsTheWorst(t *testing.T) {
	a := meter.Totals{Shots: 2, CorrectionMax: 9, Moving: 100, Rough: 10, Join: 300 * ms}
	b := meter.Totals{Shots: 3, CorrectionMax: 4, Moving: 900, Join: 100 * ms}
	a.Server = wire.Stats{Vetoes: 1, Refused: 2, CommandsLost: 3, PublishWait: 100, Published: 1}
	b.Server = wire.Stats{Vetoes: 10, Refused: 20, CommandsLost: 30, PublishWait: 20, Published: 3}
	r := meter.Sum(wire.Stats{StateHash: 0xabc}, a, b)
	equal(t, "counts", [4]int{r.Shots, r.Vetoes, r.Refused, r.CommandsLost}, [4]int{5, 11, 22, 33})
	equal(t, "means", [2]float64{r.RemoteRoughPercent, r.PublishDelayMs}, [2]float64{1, 30})
	equal(t, "the worst", [2]float64{r.CorrectionMax, r.JoinMs}, [2]float64{9, 300})
	equal(t, "the hash", r.StateHash, "0000000000000abc")
}

func TestThe99thPercentileIgnoresOneFrameInAHundred(t *testing.T) {
	for slow, want := range map[int]float64{10: 2, 11: 50} {
		var frames meter.Durations
		for i := range 1000 {
			took := 2 * ms
			if i < slow {
				took = 50 * ms
			}
			frames.Add(took)
		}
		var r meter.Report
		r.AddServer(&frames, 10*time.Second)
		if math.Abs(r.ServerFrameP99Ms/want-1) > 0.02 || r.ServerCPUMsPerS != float64(2000+48*slow)/10 {
			t.Errorf("with %d slow frames, p99 is %v ms and the load is %v ms/s", slow, r.ServerFrameP99Ms, r.ServerCPUMsPerS)
		}
	}
}
