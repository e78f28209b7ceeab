package cmdsender

import (
	"cmp"
	"slices"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/resend"
)

// blockQueue schedules the repeats of the unacknowledged commands.
type blockQueue struct {
	blocks deque.Deque[block]
	due    []*block // reused by takeDue
}

// block is a run of commands that are repeated together, since a run is coded in fewer bytes than its parts.
type block struct {
	last   rules.CommandID // a multiple of blockSize
	repeat resend.Repeat
	sentAt time.Duration
}

const (
	blockSize = 8
	// A block that is unacknowledged this long after a round trip is holding the
	// server up, whatever the measured loss says, and goes in every packet.
	overdue = 200 * time.Millisecond
)

// track drops the blocks that end at done or before, and adds those that are complete at newest.
func (q *blockQueue) track(now time.Duration, done, newest rules.CommandID, loss float64) {
	for q.blocks.Len() > 0 && q.blocks.Front().last <= done {
		q.blocks.Pop()
	}
	next := done - done%blockSize + blockSize
	if q.blocks.Len() > 0 {
		next = q.blocks.Back().last + blockSize
	}
	for ; next <= newest; next += blockSize {
		q.blocks.Push(block{last: next, sentAt: now})
		q.blocks.Back().repeat.Sent(now, 1, loss)
	}
}

// takeDue returns at most n blocks to repeat, in order, and counts them as sent. The commands after
// old are in the packet already. When more than n are due they take turns, so that a long backlog
// arrives whole without waiting for acknowledgements.
func (q *blockQueue) takeDue(now time.Duration, old rules.CommandID, n int, link Link) []*block {
	loss, overdueAge := link.Loss(), link.RoundTrip()+overdue
	q.due = q.due[:0]
	for i := range q.blocks.Len() {
		switch b := q.blocks.At(i); {
		case !b.repeat.Due(now) && b.repeat.Age(now) <= overdueAge:
		case b.last-blockSize >= old:
			b.repeat.Sent(now, 1, loss)
		default:
			q.due = append(q.due, b)
		}
	}
	if len(q.due) > n {
		slices.SortStableFunc(q.due, func(a, b *block) int { return cmp.Compare(a.sentAt, b.sentAt) })
		q.due = q.due[:n]
		slices.SortFunc(q.due, func(a, b *block) int { return cmp.Compare(a.last, b.last) })
	}
	for _, b := range q.due {
		b.sentAt = now
		b.repeat.Sent(now, 1, loss)
	}
	return q.due
}
