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

// intake puts a client's commands in order, and runs each one once.
type intake struct {
	executed rules.CommandID
	queue    deque.Deque[slot] // those after executed, with gaps
	last     game.Command
	lateness timing.JitterBuffer

	resends, wantsState bool
	heard               rules.CommandID // the newest that any datagram has named

	// credit is how much command time he may still run: real time less command time.
	credit   time.Duration
	credited time.Duration
	// overdrawn tells that commands have been waiting for credit ever since overdrawnAt.
	overdrawn   bool
	overdrawnAt time.Duration

	// idle tells that there is a break in his commands: see silence.go.
	idle bool
	// stalledAt is the last snapshot before the server itself stalled. A datagram
	// that acknowledges no later one may have waited in the socket all that time.
	stalledAt game.SnapshotID
}

// slot is the place of one command.
type slot struct {
	command game.Command
	arrived time.Duration
	filled  bool
	waited  bool // it came before its time
}

const (
	// maxQueued holds history.Span of the shortest commands.
	maxQueued = int(history.Span)
	// clockDrift is the one part in this many by which an honest clock may run fast.
	clockDrift = 1000
	// maxCreditTrip bounds what a client gains by making his round trip look long.
	maxCreditTrip = 2 * time.Second
	// startCredit covers a step, which a client runs at its start rather than its end.
	startCredit = game.MaxStep * time.Millisecond
)

func (s *Server) receiveDatagram(g *guest, datagram []byte) error {
	if g.member == nil || wire.LevelOf(datagram) != s.level || !g.datagrams.Take(s.now) {
		return nil
	}
	in, up := &g.intake, &s.up
	if err := up.Parse(datagram, wire.Guess{Command: in.executed, Snapshot: s.snapshot.ID, Time: s.snapshot.Time}); err != nil {
		return err
	}
	if up.Snapshot > s.snapshot.ID {
		return wire.ErrMalformed
	}
	s.noteClock(g, up)
	if up.Newest >= in.heard {
		in.heard, in.resends, in.wantsState = up.Newest, up.Resends, up.WantsState
	}
	if !g.playing() {
		s.seatGuest(g)
	}
	if up.Newest == in.heard {
		s.follow(g, up)
	}
	if up.Snapshot == 0 {
		return nil
	}
	g.outbox.acknowledge(up)
	g.checks.acknowledge(up)
	g.claims.note(up, in.executed)
	s.earnCredit(g)
	if in.idle {
		s.resume(g, up)
	}
	for i := range up.Commands {
		in.store(s.now, &up.Commands[i])
	}
	s.runCommands(g)
	return nil
}

// noteClock tells the transport when a datagram was sent, going by its newest command.
func (s *Server) noteClock(g *guest, up *wire.ClientDatagram) {
	if last := len(up.Commands) - 1; last >= 0 && up.Newest > g.intake.heard {
		g.clock += time.Duration(up.Newest-g.intake.heard) * timing.Duration(rules.Millis(up.Commands[last].Msec))
		g.conn.NotePeerClock(s.now, g.clock)
	}
}

func (s *Server) seatGuest(g *guest) {
	// He makes no command before he has a snapshot, so his time starts no sooner than now.
	g.intake.credit, g.intake.credited = startCredit, s.now
	g.member.seat = s.match.Join(g.member.id, g.member.standing, s.grace(g))
	for _, m := range s.members {
		if m != nil {
			g.outbox.post(&wire.ReliableEvent{Kind: wire.KindScore, Time: s.snapshot.Time, Score: m.score})
		}
	}
}

func (in *intake) store(now time.Duration, c *game.Command) {
	if c.ID <= in.executed || int(c.ID-in.executed) > maxQueued {
		return
	}
	i := int(c.ID - in.executed - 1)
	for in.queue.Len() <= i {
		in.queue.Push(slot{})
	}
	if place := in.queue.At(i); !place.filled {
		*place = slot{command: *c, arrived: now, filled: true}
	}
}

// backlog returns about how much command time is queued, the gaps included.
func (in *intake) backlog() time.Duration {
	if in.queue.Len() == 0 {
		return 0
	}
	return timing.Duration(rules.Millis(in.queue.Len()) * rules.Millis(in.queue.Back().command.Msec))
}

// earnCredit adds the real time since its last call, which is at most a frame ago
// unless the server has stalled. Credit is capped, so that a client cannot save up for a dash.
func (s *Server) earnCredit(g *guest) {
	in := &g.intake
	elapsed := s.now - in.credited
	limit := s.maxCommandLag() + min(g.conn.RoundTrip(), maxCreditTrip) + startCredit
	in.credit, in.credited = min(in.credit+elapsed+elapsed/clockDrift, limit), s.now
	if elapsed > s.maxCommandLag()+timing.Duration(s.frameTime()) {
		in.idle, in.stalledAt = true, s.snapshot.ID
	}
}

// runCommands runs the commands that are next in order, as far as real time allows.
func (s *Server) runCommands(g *guest) {
	in, m := &g.intake, g.member
	s.earnCredit(g)
	m.seat.Grace, m.seat.AwaitItems = s.grace(g), g.settings.AwaitItems

	// No lateness is usual before the first command has run, so only the backlog shows a break.
	if in.executed == 0 && in.backlog() > s.maxCommandLag()+g.conn.RoundTrip() {
		in.idle = true
	}
	if in.idle {
		return
	}
	overdrawn := false
	for in.queue.Len() > 0 && (in.queue.Front().filled || !in.resends) {
		next := in.next()
		cost := timing.Duration(m.seat.Player.Tuning.StepLength(next.command.Msec))
		overdrawn = cost > in.credit
		if overdrawn {
			if front := in.queue.Front(); !front.waited {
				front.waited = true
				m.tally.Refused++
			}
			break
		}
		if !in.queue.Front().filled {
			m.tally.CommandsLost++
		}
		in.queue.Pop()
		in.credit -= cost
		in.executed++
		s.runGuestCommand(g, &next.command, next.arrived)
		in.last = next.command
	}
	if in.executed > 0 {
		in.lateness.Arrive(s.now, m.seat.Player.Clock)
	}
	if !in.overdrawn {
		in.overdrawnAt = s.now
	}
	in.overdrawn = overdrawn
	in.idle = overdrawn && s.now-in.overdrawnAt > maxOverdraft
}

// next returns the command to run. One that was lost for good takes the
// movement of the first after it, so that the player loses no time.
func (in *intake) next() slot {
	for i := 0; ; i++ {
		next := *in.queue.At(i)
		if !next.filled {
			continue
		}
		if i > 0 {
			c := &next.command
			c.ID, c.Attack, c.Sighted, c.Selects, c.Acks = in.executed+1, c.Attack && in.last.Attack, false, false, false
			if in.executed > 0 {
				c.View = in.last.View
			}
		}
		return next
	}
}
