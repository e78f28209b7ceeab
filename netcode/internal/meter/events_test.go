package meter_test

import (
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

func (c *fake) play(events ...rules.Event) {
	c.next.Events = events
	c.draw(frame.Input{})
}

func (c *fake) lostAndDoubled() [2]int {
	r := c.report()
	return [2]int{r.EventsLost, r.EventsDoubled}
}

func TestEventsThatWereMadeAreComparedWithThoseThatWerePlayed(t *testing.T) {
	type events = []rules.Event
	jump := rules.Event{Kind: rules.EventJump, Player: 1}
	elsewhere := rules.Event{Kind: rules.EventJump, Player: 1, Pos: physics.Vec{100, 0, 0}}
	own := func(id rules.CommandID) rules.Event { return rules.Event{Kind: rules.EventLand, Command: id} }
	for name, tc := range map[string]struct {
		made, played  events
		lost, doubled int
	}{
		"played once":                   {events{jump}, events{jump}, 0, 0},
		"never played":                  {events{jump}, nil, 1, 0},
		"played twice":                  {events{jump}, events{jump, jump}, 0, 1},
		"made and played twice":         {events{jump, jump}, events{jump, jump}, 0, 0},
		"another was played":            {events{jump}, events{elsewhere}, 1, 0},
		"own, played twice":             {events{own(100)}, events{own(100), own(100)}, 0, 1},
		"own, predicted a little early": {events{own(100)}, events{own(75)}, 0, 0},
		"own, predicted far too early":  {events{own(100)}, events{own(74)}, 1, 0},
		"own, two made and one played":  {events{own(100), own(110)}, events{own(105)}, 1, 0},
	} {
		c := newFake(t, nil)
		for _, e := range tc.made {
			c.meter.Happened(&e)
		}
		c.play(tc.played...)
		c.wait(6 * time.Second)
		equal(t, name, c.lostAndDoubled(), [2]int{tc.lost, tc.doubled})
	}
}

func TestAnEventIsLostOnlyAfterThirtySecondsOrFiveAtTheEnd(t *testing.T) {
	jump := rules.Event{Kind: rules.EventJump, Player: 1}
	for late, lost := range map[time.Duration]int{29 * time.Second: 0, 32 * time.Second: 1} {
		c := newFake(t, nil)
		c.meter.Happened(&jump)
		c.wait(late)
		c.play(jump)
		c.wait(6 * time.Second)
		equal(t, "played late by "+late.String(), c.report().EventsLost, lost)
	}
	c := newFake(t, nil)
	c.meter.Happened(&jump)
	c.wait(4 * time.Second)
	equal(t, "still on its way", c.report().EventsLost, 0)
}

func TestAnExplosionPredictedBeforeAVetoMakesNoDouble(t *testing.T) {
	explosion := rules.Event{Kind: rules.EventExplosion, Weapon: rules.Rocket, Shot: 3}
	for vetoed, doubled := range map[bool]int{false: 1, true: 0} {
		c := newFake(t, nil)
		c.play(explosion)
		if vetoed {
			c.meter.Vetoed(1, new(at(0)))
		}
		c.meter.Happened(&explosion)
		c.play(explosion)
		c.wait(6 * time.Second)
		equal(t, "lost and doubled", c.lostAndDoubled(), [2]int{0, doubled})
	}
}

func TestAnExplosionFollowsItsShotToALowerNumber(t *testing.T) {
	for predicted, lost := range map[uint16]int{0: 1, 2: 0} {
		c, guess := newFake(t, nil), at(0)
		guess.Gun.Shots = predicted
		c.meter.Replayed(1, &guess)
		c.play(rules.Event{Kind: rules.EventExplosion, Weapon: rules.Rocket, Shot: 3})
		c.meter.Vetoed(1, new(at(0))) // the server has run no shot
		c.meter.Happened(&rules.Event{Kind: rules.EventExplosion, Weapon: rules.Rocket, Shot: 1})
		c.wait(6 * time.Second)
		equal(t, "lost events", c.lostAndDoubled()[0], lost)
	}
}
