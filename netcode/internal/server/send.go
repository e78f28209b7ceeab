package server

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// outbox is what the server has to tell one client.
type outbox struct {
	baseline game.SnapshotID // the newest that he has acknowledged
	delivery wire.Delivery
	due      rules.Millis  // of the next snapshot, under snaps
	clear    time.Duration // when rate has paid for what was sent

	blackHole blackHole

	notices     deque.Deque[pendingNotice]
	acked       wire.EventID
	lastWarp    game.WarpID
	warpRepeats [maxWarpsInFlight]timing.Repeat
}

type pendingNotice struct {
	notice *wire.ReliableEvent // shared between clients
	repeat timing.Repeat
}

const (
	// A notice is repeated at once until nine in ten get through, and then at growing intervals.
	noticeRisk   = 0.1
	noticeCopies = 4
	// Notices wait once a client has been sent this many bytes in a frame, or what his budget allows in budgetFrame.
	maxFrameBytes = 2000
	budgetFrame   = 50 * time.Millisecond
	tallyPeriod   = time.Second
)

func (o *outbox) post(n *wire.ReliableEvent) { o.notices.Push(pendingNotice{notice: n}) }

func (o *outbox) acknowledge(up *wire.ClientDatagram) {
	o.baseline = max(o.baseline, up.Snapshot)
	for up.EventAck.After(o.acked) && o.notices.Len() > 0 {
		o.notices.Pop()
		o.acked++
	}
}

func (s *Server) snapshotInterval(g *guest) rules.Millis {
	if g.settings.Snaps > 0 {
		return max(s.frameTime(), rules.Millis(1000/g.settings.Snaps))
	}
	return s.frameTime()
}

// copies returns how often to send each datagram. When frames are long, losing
// one leaves a long gap, and copies cost no more than short frames would.
func (s *Server) copies(g *guest) int {
	const risk, usualFrame = 0.05, 16
	if !g.intake.resends || g.settings.Rate != 0 || g.settings.Snaps != 0 || g.conn.Budget(s.now) > 0 {
		return 1
	}
	return timing.Copies(g.conn.Loss(), risk, min(3, int(s.frameTime()/usualFrame)))
}

// send sends a guest this frame's snapshot and what rides with it. Snaps and
// rate leave out whole snapshots, never parts, so an ID always means the same.
func (s *Server) send(g *guest) {
	o := &g.outbox
	if !g.playing() || s.snapshot.Time < o.due {
		return
	}
	if s.now < o.clear || g.conn.OverBudget(s.now) {
		o.delivery.Held = true
		return
	}
	o.due = max(o.due+s.snapshotInterval(g), s.snapshot.Time)
	before := g.conn.BytesOut

	var base *game.Snapshot
	if s.snapshot.ID-o.baseline < history.Slots/2 {
		base = s.history.Get(o.baseline)
	}
	o.delivery.Count++
	o.delivery.Vitals = g.member.seat.Vitals
	s.describeFollowed(g, &o.delivery)
	s.packer.Begin(s.level, g.intake.executed, g.write)
	s.packer.Narrow = o.blackHole.found
	if large := s.packer.Snapshot(&s.snapshot, base, o.delivery); large {
		o.blackHole.sentLarge(s.now, s.snapshot.ID, o.baseline, g.conn)
	}
	o.delivery.Held = false
	s.sendWarps(g)
	if !g.intake.idle && (g.claims.open() || !s.zeroPing(g)) {
		s.packer.State(g.claims.veto, &g.member.seat.Player)
	}
	s.sendTruth(g)
	s.sendNotices(g)
	s.packer.Flush()

	if rate := g.settings.Rate; rate > 0 {
		cost := time.Duration(g.conn.BytesOut-before) * time.Second / time.Duration(rate)
		o.clear = max(o.clear, s.now-timing.Duration(s.frameTime())) + cost
	}
	if g.settings.Audit && s.now >= g.tallyDue {
		tally := s.Stats(g.member.id)
		g.conn.SendMessage(s.now, wire.Message{Stats: &tally}.Bytes())
		g.tallyDue = s.now + tallyPeriod
	}
}

func (s *Server) sendNotices(g *guest) {
	o, loss := &g.outbox, g.conn.Loss()
	dense := timing.Copies(loss, noticeRisk, noticeCopies)
	room, pause := maxFrameBytes, time.Duration(0)
	if budget := g.conn.Budget(s.now); budget > 0 {
		// Bytes are short, so a notice is repeated only when its acknowledgement is overdue.
		room, pause = min(room, budget*int(budgetFrame.Milliseconds())/1000), g.conn.RoundTrip()+budgetFrame
	}
	// Half of the room is the notices' own, so that large snapshots cannot shut them out.
	room = max(room, s.packer.Size()+room/2)
	for i := 0; i < o.notices.Len() && s.packer.Size() < room; i++ {
		if p := o.notices.At(i); p.repeat.Due(s.now) {
			p.repeat.Sent(s.now, dense, loss)
			p.repeat.Postpone(s.now + pause)
			s.packer.Event(o.acked+wire.EventID(i+1), p.notice)
		}
	}
}
