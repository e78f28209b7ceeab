package interpolation_test

import (
	"encoding/binary"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/client/interpolation"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/netsim"
	"hindsight/physics"
)

const (
	ms        = time.Millisecond
	interval  = 50 * ms // between snapshots
	frameTime = 10 * ms
)

func room() *maps.Map {
	m, err := maps.Parse("room", []byte(`format = 1
room = [{ min = [-500, -500, 0], max = [500, 500, 300] }]
spawn = [{ at = [0, 0, 0] }]`))
	if err != nil {
		panic(err)
	}
	return m
}

// snapshotOfRunner returns a snapshot of one player, who runs east at 100 u/s.
func snapshotOfRunner(id game.SnapshotID) *game.Snapshot {
	at := rules.Millis(id) * 50
	state := physics.State{Pos: physics.Vec{100 * at.Seconds(), 0, 25}, Vel: physics.Vec{100, 0, 0}, Body: physics.Quat{W: 1}}
	state.Flags = physics.OnGround
	return &game.Snapshot{ID: id, Time: at, Bodies: []game.Body{game.Publish(&state, physics.Aim{})}}
}

// client gets snapshots over a link. Its clock is an hour ahead of the server's.
type client struct {
	clock     interpolation.Clock
	snapshots history.History
	vars      config.Client
	link      *netsim.Link
	now       time.Duration
	view      game.View
}

func newClient(c netsim.Conditions) *client {
	link := netsim.NewLink(1)
	link.Conditions = c
	return &client{vars: config.Defaults().Client, link: link, now: time.Hour}
}

// summary is what a stretch of frames showed.
type summary struct {
	extrapolated     float64      // the share of frames
	slowest, fastest rules.Millis // how far the view moved in a frame
}

func (c *client) run(length time.Duration) summary {
	sum := summary{slowest: 1000}
	for end := c.now + length; c.now < end; {
		c.now += frameTime
		if c.now%interval == 0 {
			c.link.Send(c.now, binary.BigEndian.AppendUint32(nil, uint32((c.now-time.Hour)/interval)))
		}
		for p, ok := c.link.Receive(c.now); ok; p, ok = c.link.Receive(c.now) {
			s := snapshotOfRunner(game.SnapshotID(binary.BigEndian.Uint32(p.Data)))
			c.snapshots.Add(s)
			c.clock.Arrived(p.At, s.Time)
		}
		if c.snapshots.Newest() == nil {
			continue
		}
		last := c.view.At
		c.view = c.clock.View(c.now, &c.snapshots, &c.vars)
		sum.slowest, sum.fastest = min(sum.slowest, c.view.At-last), max(sum.fastest, c.view.At-last)
		if c.view.At > c.snapshots.Newest().Time {
			sum.extrapolated += float64(frameTime) / float64(length)
		}
	}
	return sum
}

func (c *client) delay() rules.Millis { return c.clock.Delay(c.now) }

func TestASteadyLinkIsDrawnOneSnapshotLateAtAnyPing(t *testing.T) {
	for _, delay := range []time.Duration{0, 500 * ms} {
		c := newClient(netsim.Conditions{Delay: delay})
		c.run(5 * time.Second)
		if got := c.run(5 * time.Second); c.delay() < 45 || c.delay() > 55 || got.slowest < 9 || got.fastest > 11 {
			t.Errorf("%v away, the delay is %d ms, with %+v", delay, c.delay(), got)
		}
	}
}

func TestTheJitterBufferGrowsAndShrinksWithoutAJump(t *testing.T) {
	c := newClient(netsim.Conditions{Delay: 50 * ms})
	c.run(5 * time.Second)
	c.link.Jitter, c.link.Loss = 80*ms, 0.1
	growing, bad := c.run(5*time.Second), c.run(20*time.Second)
	if c.delay() < 90 || bad.extrapolated > 0.02 {
		t.Errorf("on a bad link the delay is %d ms, with %+v", c.delay(), bad)
	}
	c.link.Jitter, c.link.Loss = 0, 0
	shrinking := c.run(15 * time.Second)
	if c.delay() > 55 {
		t.Errorf("on a mended link the delay stays at %d ms", c.delay())
	}
	if min(growing.slowest, shrinking.slowest) < 5 || max(growing.fastest, shrinking.fastest) > 19 {
		t.Errorf("the view jumped: %+v, then %+v", growing, shrinking)
	}
}

func TestAnOutageIsExtrapolatedFromTheNewestSnapshot(t *testing.T) {
	c := newClient(netsim.Conditions{})
	c.run(5 * time.Second)
	c.link.Loss = 1
	c.run(500 * ms)
	if newest := c.snapshots.Newest(); c.view.From != newest.ID || c.view.To != newest.ID || c.view.At <= newest.Time {
		t.Errorf("the view is %+v, and the newest snapshot is %d at %d", c.view, newest.ID, newest.Time)
	}
}

func TestTheCvarsSetTheDelay(t *testing.T) {
	for _, tc := range []struct {
		interp, nudge int
		want          rules.Millis
	}{{200, 0, 200}, {200, -30, 170}, {0, 30, 80}, {0, -30, 20}} {
		c := newClient(netsim.Conditions{Delay: 100 * ms})
		c.vars.Interp, c.vars.TimeNudge = tc.interp, tc.nudge
		got := c.run(10 * time.Second)
		if c.delay() < tc.want-2 || c.delay() > tc.want+2 || (got.extrapolated > 0.2) != (tc.want < 50) {
			t.Errorf("cl_interp %d and cl_timenudge %d give %d ms, want %d; %+v", tc.interp, tc.nudge, c.delay(), tc.want, got)
		}
	}
}

func TestTheViewDoesNotGoBackForASnapshotThatWasOvertaken(t *testing.T) {
	c := newClient(netsim.Conditions{})
	c.vars.Interp = 200
	arrive := func(id game.SnapshotID) game.View {
		s := snapshotOfRunner(id)
		c.snapshots.Add(s)
		c.clock.Arrived(c.now, s.Time)
		return c.clock.View(c.now, &c.snapshots, &c.vars)
	}
	if first, second := arrive(10), arrive(8); first.At != 500 || second.At != 500 {
		t.Errorf("the view went from %+v to %+v", first, second)
	}
	c.clock.NewMap()
	if view := arrive(7); view.At != 350 {
		t.Errorf("on a new map the view is held at %+v", view)
	}
}
