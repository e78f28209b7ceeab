package cmdqueue

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// Queue puts one client's commands in order, and runs each one once. It lasts for one map.
type Queue struct {
	executed rules.CommandID
	waiting  deque.Deque[entry] // the commands after executed, with gaps
	running  entry
	last     game.Command
	arrivals timing.JitterBuffer
	credit   credit
	stats    *wire.Stats

	// idle tells that there is a break in the commands: see idle.go.
	idle      bool
	probation probation
	// stalledAt is the last snapshot before the server itself stalled. A datagram
	// that acknowledges no later one may have waited in the socket all that time.
	stalledAt game.SnapshotID
}

// entry is the place of one command in the queue.
type entry struct {
	command game.Command
	arrived time.Duration
	filled  bool
	waited  bool // it has had to wait for credit
}

// Conditions is what the queue needs to know about the server and the link, at the moment of a call.
type Conditions struct {
	Now time.Duration
	// MaxLag is sv_maxCommandLag.
	MaxLag    time.Duration
	RoundTrip time.Duration
	FrameTime time.Duration
	// Snapshot is the server's newest.
	Snapshot game.SnapshotID
	// Resends tells that the client sends a lost command again, so a gap is worth waiting at.
	Resends bool
}

// maxQueued holds history.Span of the shortest commands.
const maxQueued = int(history.Span)

// New returns the queue of a client whose time starts now. It counts lost and early commands in stats.
func New(now time.Duration, stats *wire.Stats) *Queue {
	return &Queue{credit: credit{balance: startCredit, earnedAt: now}, stats: stats}
}

// Executed returns the ID of the last command that has run. Every snapshot acknowledges it to the client.
func (q *Queue) Executed() rules.CommandID { return q.executed }

// Last returns the last command that has run.
func (q *Queue) Last() *game.Command { return &q.last }

// Lost tells whether the command that is being run stands in for one that was lost.
func (q *Queue) Lost() bool { return !q.running.filled }

// Arrivals measures how late and how evenly the commands come.
func (q *Queue) Arrivals() *timing.JitterBuffer { return &q.arrivals }

// Receive stores a datagram's commands. It tells whether they ended a break, and so some commands were skipped.
func (q *Queue) Receive(c Conditions, d *wire.ClientDatagram) (resumed bool) {
	q.earn(c)
	resumed = q.idle && q.resume(c, d)
	for i := range d.Commands {
		q.store(c.Now, &d.Commands[i])
	}
	return resumed
}

func (q *Queue) store(now time.Duration, c *game.Command) {
	if c.ID <= q.executed || int(c.ID-q.executed) > maxQueued {
		return
	}
	i := int(c.ID - q.executed - 1)
	for q.waiting.Len() <= i {
		q.waiting.Push(entry{})
	}
	if place := q.waiting.At(i); !place.filled {
		*place = entry{command: *c, arrived: now, filled: true}
	}
}

// Drain calls run for the commands that are next in order, as far as real time allows. Run must step the player p.
func (q *Queue) Drain(c Conditions, p *game.Player, run func(command *game.Command, arrived time.Duration)) {
	q.earn(c)
	// Before the first command has run no lateness is usual, so only the backlog can show a break.
	if q.executed == 0 && q.backlog() > c.MaxLag+c.RoundTrip {
		q.idle = true
	}
	if q.idle {
		return
	}
	paid := true
	for paid && q.waiting.Len() > 0 && (q.waiting.Front().filled || !c.Resends) {
		q.running = q.next()
		length := timing.Duration(p.Tuning.StepLength(q.running.command.Msec))
		if !q.probation.allows(c.Now, length) {
			q.idle = true
			return
		}
		paid = q.credit.pay(length)
		if paid {
			q.pop()
			run(&q.running.command, q.running.arrived)
			q.last = q.running.command
		}
	}
	if !paid && !q.waiting.Front().waited {
		q.waiting.Front().waited = true
		if q.backlog() > q.credit.balance+q.credit.saved {
			q.stats.Refuse(wire.RefusedTime)
		}
	}
	if q.executed > 0 {
		q.arrivals.Arrive(c.Now, p.Clock)
	}
	q.idle = q.credit.overdrawnFor(c.Now, !paid) > maxOverdraft
}

func (q *Queue) pop() {
	if !q.waiting.Front().filled {
		q.stats.CommandsLost++
	}
	q.waiting.Pop()
	q.executed++
}

// next returns the command to run. One that was lost for good takes the
// movement of the first command after it, so that the player loses no time.
func (q *Queue) next() entry {
	if front := q.waiting.Front(); front.filled {
		return *front
	}
	i := 1
	for !q.waiting.At(i).filled {
		i++
	}
	filler := *q.waiting.At(i)
	filler.filled = false
	c := &filler.command
	c.ID, c.Attack = q.executed+1, c.Attack && q.last.Attack
	c.Sighted, c.Selects, c.Acks = false, false, false
	if q.executed > 0 {
		c.View = q.last.View
	}
	return filler
}

// backlog returns about how much command time is queued, the gaps included.
func (q *Queue) backlog() time.Duration {
	if q.waiting.Len() == 0 {
		return 0
	}
	return timing.Duration(rules.Millis(q.waiting.Len()) * rules.Millis(q.waiting.Back().command.Msec))
}
