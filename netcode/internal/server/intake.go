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
	lateness timing.Lateness

	resends, wantsState bool
	heard               rules.CommandID // the newest that any datagram has named

	// credit is how much command time he may still run: real time less command time.
	credit   time.Duration
	credited time.Duration
	// idle tells that he is being stepped with empty input.
	idle bool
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
	if in.idle && len(up.Commands) > 0 {
		s.resume(g, up.Commands[len(up.Commands)-1].ID)
	}
	for i := range up.Commands {
		in.store(s.now, &up.Commands[i])
	}
	s.runCommands(g)
	return nil
}

func (s *Server) seatGuest(g *guest) {
	// He makes no command before he has a snapshot, so his time starts no sooner than now.
	g.intake.credit, g.intake.credited = startCredit, s.now
	g.member.seat = s.match.Join(g.member.id, g.member.standing, s.grace(g))
	for _, m := range s.members {
		if m != nil {
			g.outbox.post(&wire.Notice{Kind: wire.NoticeScore, Time: s.snapshot.Time, Score: m.score})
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

// runCommands runs the commands that are next in order, as far as real time allows.
func (s *Server) runCommands(g *guest) {
	in, m := &g.intake, g.member
	elapsed := s.now - in.credited
	limit := timing.Duration(rules.Millis(s.vars.MaxCommandLag)) + min(g.conn.RoundTrip(), maxCreditTrip) + startCredit
	in.credit, in.credited = min(in.credit+elapsed+elapsed/clockDrift, limit), s.now
	m.seat.Grace, m.seat.AwaitItems = s.grace(g), g.settings.AwaitItems

	for in.queue.Len() > 0 && (in.queue.Front().filled || !in.resends) {
		next := in.next()
		cost := timing.Duration(m.seat.Player.Tuning.StepLength(next.command.Msec))
		if cost > in.credit {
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
	if in.executed > 0 && !in.idle {
		in.lateness.Arrive(s.now, m.seat.Player.Clock)
	}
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

// stepIfSilent moves a player on with empty input once his commands are
// sv_maxCommandLag later than usual, so that he cannot hang in the air, or put
// off a warp, by holding them back.
func (s *Server) stepIfSilent(g *guest) {
	in, seat := &g.intake, g.member.seat
	if !in.lateness.Started() {
		return
	}
	due := timing.Millis(s.now-in.lateness.Usual()) - rules.Millis(s.vars.MaxCommandLag)
	for seat.Player.Clock < due {
		in.idle = true
		empty := game.Command{ID: in.executed, Msec: game.MaxStep / 2, Aim: in.last.Aim, View: s.present.View}
		s.execute(g.member, &empty, &s.present, s.now)
	}
}

// resume gives up the commands whose time was spent idling, and goes on from newest.
func (s *Server) resume(g *guest, newest rules.CommandID) {
	in := &g.intake
	if newest <= in.executed+rules.CommandID(in.queue.Len()) {
		return
	}
	g.member.tally.CommandsLost += int(newest - 1 - in.executed)
	in.queue.Clear()
	in.executed, in.idle, in.lateness = newest-1, false, timing.Lateness{}
	g.checks.restart()
	g.member.track.restart()
	g.veto()
}
