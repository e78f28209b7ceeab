package replication

import (
	"time"

	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/resend"
	"hindsight/netcode/internal/wire"
)

// eventQueue holds a client's reliable events until they are acknowledged.
type eventQueue struct {
	pending      deque.Deque[*wire.ReliableEvent] // those after acknowledged, in order of ID; shared between clients
	batches      deque.Deque[batch]               // the same events, in runs
	acknowledged wire.EventID
}

// batch is a run of events that are sent and repeated together. A crowded match has too many events to time each for each client.
type batch struct {
	count  int
	packed int // how many went out before a frame ran out of room
	repeat resend.Repeat
	// standIn, if set, takes the place of the batch's one event once that has been sent.
	standIn *wire.ReliableEvent
}

const (
	// An event is repeated at once until nine in ten get through, and then at growing intervals.
	eventRisk   = 0.1
	eventCopies = 4
	// maxBatch keeps a batch within a few frames on the slowest link.
	maxBatch = 16
	// Events wait once a client has been sent this many bytes in a frame, or what its budget allows in budgetFrame.
	maxFrameBytes = 2000
	budgetFrame   = 50 * time.Millisecond
)

func (q *eventQueue) post(e, standIn *wire.ReliableEvent) {
	q.pending.Push(e)
	if q.batches.Len() > 0 && standIn == nil {
		if last := q.batches.Back(); last.count < maxBatch && *last == (batch{count: last.count}) { // none of it has been sent
			last.count++
			return
		}
	}
	q.batches.Push(batch{count: 1, standIn: standIn})
}

func (q *eventQueue) acknowledge(id wire.EventID) {
	for id.After(q.acknowledged) && q.pending.Len() > 0 {
		q.pending.Pop()
		q.acknowledged++
		oldest := q.batches.Front()
		if oldest.count, oldest.packed = oldest.count-1, max(0, oldest.packed-1); oldest.count == 0 {
			q.batches.Pop()
		}
	}
}

// pack adds the events that are due, oldest first, while there is room.
func (q *eventQueue) pack(now time.Duration, p *wire.Packer, link Link, flawless bool) {
	loss := link.Loss()
	copies := resend.Copies(loss, eventRisk, eventCopies)
	room, pause := maxFrameBytes, time.Duration(0)
	if budget := link.Budget(now); budget > 0 {
		// Bytes are short, so an event is repeated only when its acknowledgement is overdue.
		room, pause = min(room, budget*int(budgetFrame.Milliseconds())/1000), link.RoundTrip()+budgetFrame
	} else if flawless {
		// So it is on a link that has never lost a packet, where an earlier repeat is all but sure to be needless.
		pause = link.RoundTrip() + budgetFrame
	}
	// Half of the room is kept for events, so that large snapshots cannot shut them out.
	room = max(room, p.Size()+room/2)
	for i, first := 0, 0; i < q.batches.Len(); i++ {
		b := q.batches.At(i)
		if b.repeat.Due(now) {
			for ; b.packed < b.count; b.packed++ {
				if p.Size() >= room {
					return
				}
				p.Event(q.acknowledged+wire.EventID(first+b.packed+1), *q.pending.At(first + b.packed))
			}
			b.packed = 0
			b.repeat.Sent(now, copies, loss)
			b.repeat.Postpone(now + pause)
			if b.standIn != nil {
				// It waits for the acknowledgement to be overdue, or it could overtake the event.
				*q.pending.At(first), b.standIn = b.standIn, nil
				b.repeat.Postpone(now + link.RoundTrip() + budgetFrame)
			}
		}
		first += b.count
	}
}
