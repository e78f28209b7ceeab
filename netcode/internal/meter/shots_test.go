package meter_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

type shotCounts struct{ shots, seenHit, disagreed, void, vetoed, unmatched int }

func (c *fake) shots() shotCounts {
	r := c.report()
	return shotCounts{r.Shots, r.ShotsSeenHit, r.ShotsDisagreed, r.ShotsVoid, r.ShotsVetoed, r.ShotsUnmatched}
}

func railVerdict(id rules.CommandID, hit rules.PlayerID) *wire.Verdict {
	return &wire.Verdict{Command: id, Weapon: rules.Rail, Hits: game.Verdict{hit}}
}

func TestAShotIsCastThroughTheDrawnFrameAndComparedWithTheVerdict(t *testing.T) {
	capsule := func(y float64) frame.Player {
		hull := physics.Hull{A: physics.Vec{0, 0, -10}, B: physics.Vec{0, 0, 10}, Radius: 15}
		return frame.Player{ID: 1, Pos: physics.Vec{300, y, 0}, Hull: hull}
	}
	corpse := box(1, 300, 0)
	corpse.Dead = true
	for name, tc := range map[string]struct {
		drawn []frame.Player
		hit   rules.PlayerID
	}{
		"inside a box":           {[]frame.Player{box(1, 300, 14.9)}, 1},
		"beside a box":           {[]frame.Player{box(1, 300, 15.1)}, rules.Nobody},
		"inside a capsule":       {[]frame.Player{capsule(14.9)}, 1},
		"beside a capsule":       {[]frame.Player{capsule(15.1)}, rules.Nobody},
		"the nearer of two":      {[]frame.Player{box(1, 500, 0), box(2, 300, 0), box(3, 400, 0)}, 2},
		"the lower slot of two":  {[]frame.Player{box(1, 300, 5), box(2, 300, -5)}, 1},
		"behind a wall":          {[]frame.Player{box(1, 1100, 0)}, rules.Nobody},
		"behind the shooter":     {[]frame.Player{box(1, -300, 0)}, rules.Nobody},
		"a corpse":               {[]frame.Player{corpse}, rules.Nobody},
		"the shooter's own body": {[]frame.Player{box(0, 0, 0)}, rules.Nobody},
	} {
		// Every verdict but the right one is a planted fault.
		for verdict := rules.Nobody; verdict <= 2; verdict++ {
			c, want := newFake(t, nil), shotCounts{shots: 1}
			c.show(tc.drawn...)
			c.meter.Judged(railVerdict(c.fire(rules.Rail), verdict))
			if tc.hit != rules.Nobody {
				want.seenHit = 1
			}
			if verdict != tc.hit {
				want.disagreed = 1
			}
			equal(t, name, c.shots(), want)
		}
	}
}

func TestAClickIsMeasuredInTheFrameThatWasOnScreen(t *testing.T) {
	c := newFake(t, nil)
	c.show(box(1, 300, 0))
	c.next.Players = []frame.Player{box(1, 300, 100)}
	c.draw(frame.Input{Tapped: frame.Attack})
	c.meter.Judged(railVerdict(c.fire(rules.Rail), 1))
	c.meter.Judged(railVerdict(c.fire(rules.Rail), rules.Nobody)) // held fire is aimed in the newest frame
	equal(t, "shots", c.shots(), shotCounts{shots: 2, seenHit: 1})
}

func TestEachPelletIsAShot(t *testing.T) {
	c := newFake(t, nil)
	c.show(box(1, 40, 0))
	v := &wire.Verdict{Command: c.fire(rules.Shotgun), Weapon: rules.Shotgun, Hits: game.Verdict{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, rules.Nobody}}
	c.meter.Judged(v)
	equal(t, "shots", c.shots(), shotCounts{shots: 11, seenHit: 11, disagreed: 1})
}

func TestShotsThatTheTwoEndsDidNotBothRunAreSetApart(t *testing.T) {
	vetoed := func(c *fake) {
		c.meter.Ran(c.predict(at(0), game.Outcome{}), new(at(5)))
		c.meter.Judged(railVerdict(c.fire(rules.Rail), 1))
	}
	for name, tc := range map[string]struct {
		play func(*fake)
		want shotCounts
	}{
		"only the client fired": {func(c *fake) { c.fire(rules.Rail) }, shotCounts{unmatched: 1}},
		"only the server fired": {func(c *fake) { c.meter.Judged(railVerdict(7, 1)) }, shotCounts{unmatched: 1}},
		"another weapon":        {func(c *fake) { c.meter.Judged(railVerdict(c.fire(rules.Lightning), 1)) }, shotCounts{unmatched: 1}},
		"a rocket":              {func(c *fake) { c.fire(rules.Rocket) }, shotCounts{}},
		"the shooter had died": {
			func(c *fake) {
				c.meter.Judged(&wire.Verdict{Command: c.fire(rules.Rail), Weapon: rules.Rail, Void: true})
			}, shotCounts{void: 1},
		},
		"from a vetoed state": {vetoed, shotCounts{void: 1, vetoed: 1}},
		"from a wrong state without vetoes": {
			func(c *fake) { c.next.Link.NoZeroPing = "cl_movement_ex 0"; vetoed(c) }, shotCounts{shots: 1, disagreed: 1},
		},
	} {
		c := newFake(t, nil)
		tc.play(c)
		c.wait(6 * time.Second)
		equal(t, name, c.shots(), tc.want)
	}
}

func TestAShotThatIsStillOnItsWayIsLeftOut(t *testing.T) {
	c := newFake(t, nil)
	c.fire(rules.Rail)
	c.wait(time.Second)
	equal(t, "shots", c.shots(), shotCounts{})
}

func TestVerdictsComeFromTheLinkOnlyWithoutTheServersRecord(t *testing.T) {
	for truth, want := range map[*meter.Truth]shotCounts{nil: {shots: 1, disagreed: 1}, new(meter.Truth): {}} {
		c := newFake(t, truth)
		c.meter.ReceivedEvent(&wire.ReliableEvent{Kind: wire.KindVerdict, Verdict: *railVerdict(c.fire(rules.Rail), 1)})
		equal(t, "shots", c.shots(), want)
	}
}
