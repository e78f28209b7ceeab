package transport

import (
	"time"

	"hindsight/netcode/internal/deque"
)

// A connection can hold back all that it sends, which makes its round trip longer for both ends. Neither
// takes that for a queue: this end subtracts each packet's wait from its echo before congestion control
// sees it, and the peer ignores delay on its way in (see inboundDelay).

// delayLine holds sealed packets until they are due, in order. The zero delayLine adds no delay.
type delayLine struct {
	delay time.Duration
	held  deque.Deque[heldPacket]
	spare [][]byte // the buffers of packets that have left
}

type heldPacket struct {
	data   []byte
	number uint64
	due    time.Duration
}

// hold keeps a copy of a packet, or returns false if it may leave at once.
func (l *delayLine) hold(now time.Duration, number uint64, packet []byte) bool {
	if l.delay == 0 && l.held.Len() == 0 {
		return false
	}
	var buffer []byte
	if n := len(l.spare); n > 0 {
		buffer, l.spare = l.spare[n-1], l.spare[:n-1]
	}
	l.held.Push(heldPacket{data: append(buffer, packet...), number: number, due: now + l.delay})
	return true
}

// SetDelay makes the packets that are sent from now on wait this long. Release lets them go.
func (c *Conn) SetDelay(d time.Duration) { c.line.delay = d }

// Delay returns what SetDelay has set.
func (c *Conn) Delay() time.Duration { return c.line.delay }

// Release sends the delayed packets that are due. If any are left, it returns when the next one is.
func (c *Conn) Release(now time.Duration) (next time.Duration, waiting bool) {
	for c.line.held.Len() > 0 {
		if due := c.line.held.Front().due; due > now {
			return due, true
		}
		c.releaseOldest(now)
	}
	return 0, false
}

func (c *Conn) releaseOldest(now time.Duration) {
	p := c.line.held.Front()
	if c.next-p.number <= sentWindow {
		record := &c.packets[p.number%sentWindow]
		record.delayed = now - record.sent
	}
	c.write(p.data)
	c.line.spare = append(c.line.spare, p.data[:0])
	c.line.held.Pop()
}

// endDelay sends all that is held. Nobody calls Release for a connection that has ended.
func (c *Conn) endDelay() {
	for c.line.held.Len() > 0 {
		c.releaseOldest(c.now)
	}
	c.line = delayLine{}
}
