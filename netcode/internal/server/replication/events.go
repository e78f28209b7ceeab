package replication

import (
	"time"

	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/resend"
	"hindsight/netcode/internal/wire"
)

// eventQueue holds a client's reliable events until they are acknowledged.
type eventQueue struct {
	pending      deque.Deque[pendingEvent] // those after acknowledged, in order of ID
	acknowledged wire.EventID
}

type pendingEvent struct {
	event  *wire.ReliableEvent // shared between clients
	repeat resend.Repeat
	// standIn, if set, takes the event's place once that has been sent.
	standIn *wire.ReliableEvent
}

const (
	// An event is repeated at once until nine in ten get through, and then at growing intervals.
	eventRisk   = 0.1
	eventCopies = 4
	// Events wait once a client has been sent this many bytes in a frame, or what its budget allows in budgetFrame.
	maxFrameBytes = 2000
	budgetFrame   = 50 * time.Millisecond
)

func (q *eventQueue) post(e, standIn *wire.ReliableEvent) {
	q.pending.Push(pendingEvent{event: e, standIn: standIn})
}

func (q *eventQueue) acknowledge(id wire.EventID) {
	for id.After(q.acknowledged) && q.pending.Len() > 0 {
		q.pending.Pop()
		q.acknowledged++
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
	for i := 0; i < q.pending.Len() && p.Size() < room; i++ {
		if e := q.pending.At(i); e.repeat.Due(now) {
			e.repeat.Sent(now, copies, loss)
			e.repeat.Postpone(now + pause)
			p.Event(q.acknowledged+wire.EventID(i+1), e.event)
			if e.standIn != nil {
				// It waits for the acknowledgement to be overdue, or it could overtake the event.
				e.event, e.standIn = e.standIn, nil
				e.repeat.Postpone(now + link.RoundTrip() + budgetFrame)
			}
		}
	}
}
