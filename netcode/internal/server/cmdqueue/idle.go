package cmdqueue

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// A break in a client's commands is an outage, a stall of either end, or more commands
// than real time allows. The player becomes idle, and the commands are no longer run.
// When the break is over the queue drops its backlog and goes on from the newest
// command. Running the backlog instead would delay every later command by its length.

const (
	// maxOverdraft is how long commands may keep waiting for credit before they are dropped.
	maxOverdraft = 250 * time.Millisecond
	// resumeCredit lets the commands after a break arrive a little earlier than the first one did.
	resumeCredit = 100 * time.Millisecond
	// probationTime is how long after a break a backlog is kept out.
	probationTime = 250 * time.Millisecond
)

// probation keeps a backlog from coming in after a break has ended. Packets that were delayed, and not lost, arrive oldest first.
// The first ends the break, and the rest would then run at once. A backlog that is well within sv_maxCommandLag may still come.
type probation struct {
	ends    time.Duration
	reached time.Duration // the real time that the commands since the break have used up
	retryAt time.Duration // when a break that it has begun may end
}

// allows tells whether a command of this length may run. If not, the break goes on.
func (p *probation) allows(now, length time.Duration) bool {
	if p.reached += length; now < p.ends && p.reached > now {
		p.retryAt = now + resumeCredit
		return false
	}
	return true
}

// Idle tells whether there is a break in the commands.
func (q *Queue) Idle() bool { return q.idle }

// earn earns credit. It is called in every frame, so a long time since the last call means that the server has stalled.
func (q *Queue) earn(c Conditions) {
	if elapsed := q.credit.earn(c); elapsed > c.MaxLag+c.FrameTime {
		q.idle, q.stalledAt = true, c.Snapshot
	}
}

// FillSilence calls run with empty commands while the client's own are more than MaxLag later than usual.
// So a client cannot hang in the air, or put off knockback, by holding its commands back. Run must step the player p.
func (q *Queue) FillSilence(c Conditions, p *game.Player, view game.View, run func(command *game.Command)) {
	if !q.arrivals.Started() {
		return
	}
	due := timing.Millis(c.Now - q.arrivals.MeanLateness() - c.MaxLag)
	for p.Clock < due {
		q.Interrupt(view, run)
	}
}

// Interrupt starts a break, unless no command has come yet, and calls run with one empty command.
func (q *Queue) Interrupt(view game.View, run func(command *game.Command)) {
	if q.arrivals.Started() {
		q.idle = true
		run(&game.Command{ID: q.executed, Msec: game.MaxStep / 2, Aim: q.last.Aim, View: view})
	}
}

// resume ends a break, if this datagram was sent after it.
func (q *Queue) resume(c Conditions, d *wire.ClientDatagram) bool {
	if len(d.Commands) == 0 || d.Snapshot <= q.stalledAt || q.credit.balance < resumeCredit || c.Now < q.probation.retryAt {
		return false
	}
	newest := d.Commands[len(d.Commands)-1].ID
	if newest <= q.executed+rules.CommandID(q.waiting.Len()) {
		return false
	}
	q.stats.CommandsLost += int(newest - 1 - q.executed)
	q.credit.saved -= min(q.credit.saved, time.Duration(newest-1-q.executed)*timing.Duration(rules.Millis(d.Commands[0].Msec)))
	q.probation = probation{ends: c.Now + probationTime, reached: c.Now - max(resumeCredit, c.MaxLag-probationTime)}
	q.waiting.Clear()
	q.executed, q.idle, q.credit.overdrawn, q.arrivals = newest-1, false, false, timing.JitterBuffer{}
	return true
}
