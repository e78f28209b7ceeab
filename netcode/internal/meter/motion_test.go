package meter_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/timing"
)

// runnerTruth is the server's record of player 1, who runs east for 3 s and takes a stair at a time, if that is not 0.
func runnerTruth(speed float64, stair rules.Millis) *meter.Truth {
	truth := new(meter.Truth)
	for clock := rules.Millis(0); clock <= 3000; clock += 10 {
		p, out := at(speed*clock.Seconds()), game.Outcome{}
		p.Clock = clock
		if stair != 0 && clock == stair {
			out.Stepped = 16
		}
		truth.Ran(1, &p, &out)
		truth.Published(1, clock, timing.Duration(clock))
	}
	return truth
}

// watch draws 100 strides of player 1. Each is true to that player's speed, except that stride 50 is longer by a factor.
func (c *fake) watch(speed, factor float64) {
	x := 0.0
	for i := range 101 {
		stride := speed * frameTime.Seconds()
		if i == 50 {
			stride *= factor
		}
		x += stride
		runner := box(1, x, 0)
		runner.Vel[0], c.next.ViewTime = speed, rules.Millis(1000+10*i)
		c.show(runner)
	}
	c.next.Players = nil
	c.wait(2 * time.Second)
}

func TestAFrameIsRoughIfAMovingPlayerIsDrawnAtTheWrongSpeed(t *testing.T) {
	for name, tc := range map[string]struct{ speed, factor, percent float64 }{
		"even":          {300, 1, 0},
		"a little slow": {300, 0.3, 0},
		"a little fast": {300, 1.9, 0},
		"a stutter":     {300, 0.2, 1},
		"a skip":        {300, 2.1, 1},
		"a slow player": {90, 0, 0},
	} {
		for source, truth := range map[string]*meter.Truth{", in the lab": runnerTruth(tc.speed, 0), ", on a real link": nil} {
			c := newFake(t, truth)
			c.watch(tc.speed, tc.factor)
			equal(t, name+source, c.report().RemoteRoughPercent, tc.percent)
		}
	}
}

func TestTheServersRecordOverrulesTheDrawnVelocity(t *testing.T) {
	c := newFake(t, runnerTruth(900, 0))
	c.watch(200, 1)
	equal(t, "rough", c.report().RemoteRoughPercent, 100)
}

func TestAStairOrATeleportIsNotRough(t *testing.T) {
	c := newFake(t, runnerTruth(300, 1500))
	c.watch(300, 5)
	equal(t, "a stair in the server's record", c.report().RemoteRoughPercent, 0)
	c = newFake(t, nil)
	c.watch(300, 100)
	equal(t, "a long stride on a real link", c.report().RemoteRoughPercent, 0)
}
