// Package meter measures a client from outside. It looks at the frames that
// were drawn and at what the server decided, and shares no logic with the
// netcode whose work it checks.
package meter

import (
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// settleTime is how long the meter waits for both the client's and the server's record of a shot or an event.
const settleTime = 5 * time.Second

// eventGrace is how much longer an event may take while the run goes on, so that one delayed by an outage is not counted as lost.
const eventGrace = 25 * time.Second

// Meter measures one client. It is that client's Probe.
type Meter struct {
	client.NoProbe
	// Trace, if set, gets every frame and shot, as this client's.
	Trace  *Trace
	Client int

	// truth is the server's own record. Without it, as on a real link, the
	// meter makes do with what the server sends.
	truth  *Truth
	id     rules.PlayerID
	now    time.Duration
	totals Totals

	started, joined time.Duration
	bytes           [2]int        // down and up, when the client joined
	stepped         time.Duration // the time up to which the client's steps have been run
	arrivals        []arrival
	lastSnapshotAt  time.Duration // events since then may still be on their way

	shown, click   picture
	clicked        bool
	shots          []shot
	getsHitReports bool
	path           path
	events         eventLedger
	motion         motion
	screen         screen
	fog            fogGauge
	explosions     []explosion
	hull           physics.Hull  // of the newest predicted state
	clock          time.Duration // likewise
}

type arrival struct {
	at   time.Duration
	time rules.Millis
}

// New returns a meter for a client that starts to connect now. Truth may be nil.
func New(now time.Duration, truth *Truth) *Meter {
	return &Meter{truth: truth, id: rules.Nobody, started: now, now: now}
}

// Player returns the client's slot, or Nobody.
func (m *Meter) Player() rules.PlayerID { return m.id }

// Subject is what a meter needs of the client that it measures, besides being its Probe.
type Subject interface {
	Frame(now time.Duration, in frame.Input) *frame.Frame
	Traffic() (down, up int)
}

// Frame has c make a frame, and measures it.
func (m *Meter) Frame(c Subject, now time.Duration, in frame.Input) *frame.Frame {
	last := m.now
	m.now = now
	if in.Tapped&frame.Attack != 0 && !m.clicked {
		m.click.copyFrom(&m.shown)
		m.clicked = true
	}
	f := c.Frame(now, in)
	if f.Map == nil {
		m.shown.world.Map = nil
		return f
	}
	down, up := c.Traffic()
	if m.totals.Frames == 0 {
		m.joined, m.bytes = now, [2]int{down, up}
		m.totals.Join, m.totals.Steps = now-m.started, 0
	}
	m.totals.Frames++
	m.totals.Played, m.totals.Down, m.totals.Up = now-m.joined, down-m.bytes[0], up-m.bytes[1]
	m.noteScore(f)
	m.measureFreeze(f)
	m.measureViewDelay(f)
	m.measureMotion(f, now-last)
	m.noteFogFrame(f)
	m.settleFogged()
	for i := range f.Events {
		m.events.note(m.id, &f.Events[i], now).played++
	}
	m.shown.take(f)
	m.screen.see(f, m.hull, m.clock)
	m.Trace.frame(m.Client, f)
	m.settle(now - settleTime)
	return f
}

func (m *Meter) measureFreeze(f *frame.Frame) {
	// A step of variable length covers whole ms, so up to 1 ms behind is no freeze.
	if behind := m.now - m.stepped; behind > time.Millisecond {
		if !f.Self.Dead {
			m.totals.Frozen += behind
		}
		m.stepped = m.now
	}
}

func (m *Meter) measureViewDelay(f *frame.Frame) {
	m.arrivals = slices.DeleteFunc(m.arrivals, func(a arrival) bool {
		if a.time <= f.ViewTime {
			m.totals.ViewWait += m.now - a.at
			m.totals.Viewed++
		}
		return a.time <= f.ViewTime
	})
}

// settle adds the shots, motion and events from before a time to the totals.
func (m *Meter) settle(before time.Duration) {
	m.settleShots(before)
	m.settleMotion(before)
	m.settleProjectiles(before)
	m.events.settle(before-eventGrace, &m.totals)
}

// Settled returns the totals so far, and lets the measurement go on.
func (m *Meter) Settled() Totals { return m.totals }

// Totals ends the measurement. What was still on its way between the two ends is left out.
func (m *Meter) Totals() Totals {
	m.shots = slices.DeleteFunc(m.shots, func(s shot) bool { return !s.judged || !s.fired || m.getsHitReports && !s.witnessed })
	m.settleShots(m.now + 1)
	m.settlePopIn()
	m.settleFogged()
	m.events.finish(m.lastSnapshotAt-settleTime, &m.totals)
	m.settleMotion(m.now - time.Second)
	m.settleProjectiles(m.now - lastFlight)
	return m.totals
}

// Began implements client.Probe.
func (m *Meter) Began(id rules.PlayerID) {
	m.Totals()
	m.id, m.shots, m.path, m.events, m.motion = id, nil, path{}, eventLedger{}, motion{}
	m.screen, m.explosions, m.fog = screen{}, nil, fogGauge{}
	if m.truth != nil {
		m.truth.screens[id] = &m.screen
	}
}

// Predicted implements client.Probe.
func (m *Meter) Predicted(c *game.Command, p *game.Player, out *game.Outcome) {
	m.events.predicted(c.ID, p)
	m.totals.Steps++
	if c.ID == 1 {
		m.stepped = m.now
	}
	m.stepped += timing.Duration(p.Tuning.StepLength(c.Msec))
	m.path.predict(c.ID, p)
	if m.truth == nil {
		m.totals.Compared++
	}
	m.hull, m.clock = p.Hull(), timing.Duration(p.Clock)
	if out.Fired && out.Shot.Weapon.Hitscan() {
		seen := &m.shown
		if m.clicked {
			seen = &m.click
		}
		m.fired(&out.Shot, p.Life, seen)
	}
	m.clicked = false
}

// Replayed implements client.Probe.
func (m *Meter) Replayed(id rules.CommandID, p *game.Player) {
	m.events.predicted(id, p)
	m.totals.Steps++
	if m.truth == nil {
		m.markIfWrong(id, p)
	}
}

// Vetoed implements client.Probe.
func (m *Meter) Vetoed(id rules.CommandID, p *game.Player) {
	m.events.renumber(m.id, id, p, m.now)
	m.events.markUnconfirmed(m.id)
	if m.truth == nil {
		m.path.differing = false
		m.Ran(id, p)
	}
}

// ReceivedSnapshot implements client.Probe.
func (m *Meter) ReceivedSnapshot(at time.Duration, s *game.Snapshot) {
	m.lastSnapshotAt = at
	m.arrivals = append(m.arrivals, arrival{at: at, time: s.Time})
	m.countWithheld(s)
}

// ReceivedEvent implements client.Probe.
func (m *Meter) ReceivedEvent(e *wire.ReliableEvent) {
	switch {
	case m.truth != nil:
	case e.Kind == wire.KindVerdict:
		m.Judged(&e.Verdict)
	case e.Kind == wire.KindHitReport:
		m.Witnessed(&e.HitReport)
	case e.Kind == wire.KindFlight && e.Flight.Owner == m.id && e.Flight.Live && e.Flight.Age == 0:
		m.totals.Projectiles++
	case e.Kind == wire.KindGame:
		m.Happened(&e.Event)
	}
}

// ReceivedStats implements client.Probe.
func (m *Meter) ReceivedStats(t *wire.Stats) {
	m.totals.Server = *t
	if m.truth == nil {
		m.totals.Enemies, m.totals.Withheld = t.Enemies, t.EnemiesWithheld
	}
}

// Happened takes an event that the server says this client should play.
func (m *Meter) Happened(e *rules.Event) {
	m.events.note(m.id, e, m.now).expected++
	m.noteProjectile(e)
	m.countDamage(e)
}
