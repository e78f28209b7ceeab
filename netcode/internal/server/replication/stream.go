package replication

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/delta"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/resend"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// Link is a connection to a client, and what is known about its quality.
type Link interface {
	// Send sends a datagram, which may be lost. Sent counts the bytes of all packets so far.
	Send(now time.Duration, datagram []byte)
	Sent() int
	Loss() float64
	// Flawless tells that no packet has been lost yet.
	Flawless() bool
	RoundTrip() time.Duration
	// Silence is how long nothing has come from the client.
	Silence(now time.Duration) time.Duration
	// Budget is how many bytes a second the link carries, or 0 if no limit is known.
	Budget(now time.Duration) int
	OverBudget(now time.Duration) bool
}

// Frame is one server frame. It is the same for all clients.
type Frame struct {
	Now      time.Duration
	Length   rules.Millis
	Level    wire.Level
	Snapshot *game.Snapshot
	// History holds the earlier snapshots, for baselines.
	History *history.History
	// Packer is shared, so that clients with the same baseline share the work of encoding.
	Packer *wire.Packer
}

// Personal is what a frame holds for one client alone.
type Personal struct {
	// Executed acknowledges the client's commands.
	Executed rules.CommandID
	// Delivery has the player's vitals and whom a spectator follows. The stream fills in the rest.
	Delivery wire.Delivery
	// Redundant allows whole datagrams to be sent more than once.
	Redundant bool
}

// Stream is all that the server sends one client about the match, on one map.
type Stream struct {
	// Baselines, if set, has this client's own version of each snapshot, which is sent in place of the frame's.
	Baselines delta.Baselines

	link     Link
	settings *wire.Settings

	baseline   delta.Baseline
	count      uint8         // of the snapshots sent
	held       bool          // a snapshot was left out for lack of bytes
	due        rules.Millis  // the earliest snapshot that keeps within the client's snaps
	nextSendAt time.Duration // the earliest send that keeps within the client's rate cap
	blackHole  blackHole
	events     eventQueue

	// write sends a datagram of the present frame. It is made once, to spare an allocation in each.
	write     func(datagram []byte)
	frame     *Frame
	redundant bool
}

// NewStream starts a client's stream. It reads settings as it goes.
func NewStream(link Link, settings *wire.Settings) *Stream {
	s := &Stream{link: link, settings: settings}
	s.write = func(datagram []byte) {
		for range s.copies() {
			link.Send(s.frame.Now, datagram)
		}
	}
	return s
}

// Post queues a reliable event. Streams may share it, so it must not change afterwards.
func (s *Stream) Post(e *wire.ReliableEvent) { s.events.post(e, nil) }

// PostOnce queues an event that is sent once, and may be lost. An acknowledgement cannot
// skip a number, so standIn is then resent under that number. It should have no effect.
func (s *Stream) PostOnce(e, standIn *wire.ReliableEvent) { s.events.post(e, standIn) }

// Unacknowledged returns how many reliable events are queued.
func (s *Stream) Unacknowledged() int { return s.events.pending.Len() }

// Acknowledge notes the snapshot and the events that a datagram says the client has.
func (s *Stream) Acknowledge(d *wire.ClientDatagram) {
	s.baseline.Acknowledge(d.Snapshot, d.Earlier)
	s.events.acknowledge(d.EventAck)
}

// Interval returns the time between the client's snapshots.
func (s *Stream) Interval(frameTime rules.Millis) rules.Millis {
	if s.settings.Snaps > 0 {
		return max(frameTime, rules.Millis(1000/s.settings.Snaps))
	}
	return frameTime
}

// Send sends a frame's snapshot, then whatever extras adds to f.Packer, then the reliable events that
// are due. It sends nothing, and returns false, if snaps, rate or the link's budget leave this frame out.
func (s *Stream) Send(f *Frame, p Personal, extras func()) bool {
	if f.Snapshot.Time < s.due {
		return false
	}
	if f.Now < s.nextSendAt || s.link.OverBudget(f.Now) {
		s.held = true
		return false
	}
	s.due = max(s.due+s.Interval(f.Length), f.Snapshot.Time)
	s.frame, s.redundant = f, p.Redundant
	before := s.link.Sent()

	f.Packer.Begin(f.Level, p.Executed, s.write)
	s.packSnapshot(f, p.Delivery)
	extras()
	// A client drops the events that come before its first snapshot.
	s.events.pack(f.Now, f.Packer, s.link, s.baseline.ID() != 0 && s.link.Flawless())
	f.Packer.Flush()

	if rate := s.settings.Rate; rate > 0 {
		cost := time.Duration(s.link.Sent()-before) * time.Second / time.Duration(rate)
		s.nextSendAt = max(s.nextSendAt, f.Now-timing.Duration(f.Length)) + cost
	}
	return true
}

func (s *Stream) packSnapshot(f *Frame, d wire.Delivery) {
	s.count++
	d.Count, d.Held = s.count, s.held
	s.held = false
	snapshot, sent := f.Snapshot, delta.Baselines(f.History)
	if s.Baselines != nil {
		snapshot, sent = s.Baselines.Get(snapshot.ID), s.Baselines
	}
	f.Packer.Narrow, f.Packer.Unshared = s.blackHole.found, s.Baselines != nil
	from := delta.Basis{Base: s.baseline.For(snapshot, sent)}
	// Under the fog, clients share the delta of each player, which trends would make their own.
	if from.Base != nil && s.Baselines == nil && s.settings.Features&wire.FeatureTrends != 0 {
		from.Earlier = s.baseline.Earlier(sent)
	}
	if large := f.Packer.Snapshot(snapshot, from, d); large {
		s.blackHole.sentLarge(f.Now, f.Snapshot.ID, s.baseline.ID(), s.link)
	}
}

// copies returns how often to send each datagram. When frames are long, losing
// one leaves a long gap, and copies cost no more than short frames would.
func (s *Stream) copies() int {
	const risk, usualFrame = 0.05, 16
	if !s.redundant || s.settings.Rate != 0 || s.settings.Snaps != 0 || s.link.Budget(s.frame.Now) > 0 {
		return 1
	}
	return resend.Copies(s.link.Loss(), risk, min(3, int(s.frame.Length/usualFrame)))
}
