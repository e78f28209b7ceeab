package netsim

import (
	"time"

	"hindsight/netcode/internal/limits"
)

// bottleneck is the slowest hop of a link. It sends one packet at a time, and
// the others wait in a queue that drops at its tail, as a home router's does.
type bottleneck struct {
	idleAt time.Duration // when the last queued packet will have been sent
}

// pass returns when a packet of this UDP payload leaves the bottleneck, or false if it is dropped.
func (b *bottleneck) pass(now time.Duration, payload int, c *Conditions) (time.Duration, bool) {
	size := payload + limits.Headers
	if c.MTU > 0 && size > c.MTU {
		return 0, false
	}
	if c.Kbit <= 0 {
		b.idleAt = 0
		return now, true
	}
	if b.idleAt-now > c.Queue {
		return 0, false
	}
	b.idleAt = max(b.idleAt, now) + time.Duration(8*size)*time.Millisecond/time.Duration(c.Kbit)
	return b.idleAt, true
}

// Queued returns how long a packet that is sent now would wait at the bottleneck.
func (l *Link) Queued(now time.Duration) time.Duration { return max(0, l.neck.idleAt-now) }

// FillQueue fills the bottleneck's queue, as a burst of someone else's traffic would.
func (l *Link) FillQueue(now time.Duration) { l.neck.idleAt = max(l.neck.idleAt, now+l.Queue) }
