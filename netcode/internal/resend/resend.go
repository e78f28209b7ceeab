// Package resend decides how often, and when, to send again what may have been lost.
package resend

import "time"

// Copies returns how many copies to send at this packet loss, so that the chance
// of losing them all is at most risk. It returns no more than limit.
func Copies(loss, risk float64, limit int) int {
	n := 1
	for lost := loss; lost > risk && n < limit; lost *= loss {
		n++
	}
	return n
}

// Repeat schedules something that is sent again until it is acknowledged.
// Waiting to learn of a loss costs a round trip, and repeating only in the next
// few packets fails when a burst takes them all. So it goes in the next few,
// and then at growing intervals, both more densely as loss rises.
// The zero Repeat is due at once.
type Repeat struct {
	first, next time.Duration
	sent        int
}

const (
	// leastGap keeps a clean link from repeating what is about to be acknowledged.
	leastGap = 60 * time.Millisecond
	// longestGap bounds how long something waits once an outage is over.
	longestGap = time.Second
)

// Due tells whether to send now.
func (r *Repeat) Due(now time.Duration) bool { return now >= r.next }

// Age returns how long ago it was first sent.
func (r *Repeat) Age(now time.Duration) time.Duration { return now - r.first }

// Postpone puts off the next send until a time at the earliest.
func (r *Repeat) Postpone(until time.Duration) { r.next = max(r.next, until) }

// Sent notes a send. The first dense sends follow each other at once.
func (r *Repeat) Sent(now time.Duration, dense int, loss float64) {
	r.sent++
	if r.sent == 1 {
		r.first = now
	}
	if r.sent >= dense {
		growth := max(0.15, 1-4.5*loss)
		r.next = now + min(longestGap, time.Duration(max((1-loss)*float64(leastGap), growth*float64(now-r.first))))
	}
}
