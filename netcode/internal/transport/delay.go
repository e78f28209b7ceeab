package transport

import (
	"time"

	"hindsight/netcode/internal/deque"
)

// DelayLine holds back all that a connection sends, in order, which makes the round trip longer for both ends.
// Neither takes that for a queue: this end subtracts each packet's wait from its echo before
// congestion control sees it, and the peer ignores delay on its way in (see inboundDelay).
type DelayLine struct {
	// Delay is how long each new packet waits. Whoever sets it must call Release.
	Delay time.Duration

	conn  *Conn
	held  deque.Deque[heldPacket]
	spare [][]byte // the buffers of packets that have left
}

type heldPacket struct {
	data   []byte
	number uint64
	due    time.Duration
}

// send writes a packet at once if there is no delay, and otherwise keeps a copy of it.
func (l *DelayLine) send(now time.Duration, number uint64, packet []byte) {
	if l.Delay == 0 && l.held.Len() == 0 {
		l.conn.write(packet)
		return
	}
	var buffer []byte
	if n := len(l.spare); n > 0 {
		buffer, l.spare = l.spare[n-1], l.spare[:n-1]
	}
	l.held.Push(heldPacket{data: append(buffer, packet...), number: number, due: now + l.Delay})
}

// Release writes the packets that are due. If any are left, it returns when the next one is.
func (l *DelayLine) Release(now time.Duration) (next time.Duration, waiting bool) {
	for l.held.Len() > 0 {
		if due := l.held.Front().due; due > now {
			return due, true
		}
		l.releaseOldest(now)
	}
	return 0, false
}

func (l *DelayLine) releaseOldest(now time.Duration) {
	c, p := l.conn, l.held.Front()
	if c.next-p.number <= sentWindow {
		record := &c.packets[p.number%sentWindow]
		record.delayed = now - record.sent
	}
	c.write(p.data)
	l.spare = append(l.spare, p.data[:0])
	l.held.Pop()
}

// end writes all that is held, and delays no more. Nobody calls Release for a connection that has ended.
func (l *DelayLine) end(now time.Duration) {
	for l.held.Len() > 0 {
		l.releaseOldest(now)
	}
	l.Delay = 0
}
