package meter_test

import (
	"bytes"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func TestARealClientFollowsItsHitsByTheServersReports(t *testing.T) {
	c := newFake(t, nil)
	c.show(box(1, 300, 0))
	for _, report := range []wire.HitReport{{Hurt: 1 << 1}, {Dead: 1 << 1}, {FromDead: true}, {}, {Hurt: 1 << 2}} {
		report.Command = c.fire(rules.Rail)
		c.meter.ReceivedEvent(&wire.ReliableEvent{Kind: wire.KindVerdict, Verdict: *railVerdict(report.Command, 1)})
		c.meter.ReceivedEvent(&wire.ReliableEvent{Kind: wire.KindHitReport, HitReport: report})
	}
	c.fire(rules.Rail) // the server never runs this one
	c.wait(6 * time.Second)
	c.meter.Vetoed(c.fire(rules.Rail), &game.Player{State: physics.State{Mode: physics.Dead}})
	c.wait(6 * time.Second)
	equal(t, "hits", c.report().Counts, meter.Counts{HitsSeen: 7, HitsHurt: 1, HitsOnDead: 1, HitsFromDead: 2, HitsLost: 3})
}

func TestAServerThatReportsNoHitsLosesNone(t *testing.T) {
	c := newFake(t, nil)
	c.show(box(1, 300, 0))
	c.meter.Judged(railVerdict(c.fire(rules.Rail), 1))
	c.wait(6 * time.Second)
	equal(t, "hits", c.report().Counts, meter.Counts{})
}

func TestEveryWrongStepIsMispredictedThoughOnlyTheFirstIsACorrection(t *testing.T) {
	c := newFake(t, new(meter.Truth))
	for _, x := range []float64{0, 5, 5, 5, 0} {
		c.meter.Ran(c.predict(at(0), game.Outcome{}), new(at(x)))
	}
	r := c.report()
	equal(t, "mispredicted", r.MispredictedPercent, 60)
	equal(t, "corrections", r.Corrections, 1)
}

func TestTheTraceHasALineForEachHitOnAnotherPlayer(t *testing.T) {
	var text bytes.Buffer
	trace := meter.NewTrace(&text)
	for _, e := range []rules.Event{
		{Kind: rules.EventExplosion, Player: 0, Other: 1, Weapon: rules.Rocket, Shot: 17},
		{Kind: rules.EventPain, Player: 1, Other: 0, Weapon: rules.Rocket, Shot: 17, Amount: 100},
		{Kind: rules.EventPain, Player: 2, Other: 0, Weapon: rules.Rocket, Shot: 17, Amount: 30},
		{Kind: rules.EventPain, Player: 0, Other: 0, Weapon: rules.Rocket, Amount: 20},
		{Kind: rules.EventPain, Player: 2, Other: rules.Nobody, Cause: rules.CauseFall, Amount: 5},
		{Kind: rules.EventPain, Player: 0, Other: 2, Weapon: rules.Rail, Shot: 3, Amount: 100},
	} {
		trace.Happened(5016*ms, &e)
	}
	equal(t, "trace", text.String(), `{"type":"damage","t":5016,"by":0,"to":1,"shot":17,"weapon":"rocket","amount":100,"direct":true}
{"type":"damage","t":5016,"by":0,"to":2,"shot":17,"weapon":"rocket","amount":30,"direct":false}
{"type":"damage","t":5016,"by":2,"to":0,"shot":3,"weapon":"rail","amount":100,"direct":true}
`)
}
