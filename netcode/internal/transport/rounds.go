package transport

import "time"

// rounds sums up a connection's echoes (its acks) a few times a second, for congestion control.
type rounds struct {
	base    time.Duration // the round trip with empty queues
	jitter  time.Duration // the mean difference between one round trip and the next
	inbound inboundDelay

	first, last    echo
	least          time.Duration
	step, lastStep time.Duration
	count          int
}

// echo is the ack of one of this end's packets: when the ack arrived, and the round trip that it measures.
type echo struct {
	sentPacket
	at   time.Duration
	trip time.Duration
}

// sentPacket is when a packet was sent, and how many bytes had been sent by then. The count wraps.
type sentPacket struct {
	sent  time.Duration
	bytes uint32
	// delayed is how long it then waited in the delay line.
	delayed time.Duration
}

// round is what the echoes of a short time show.
type round struct {
	// trip is the round's minimum round trip, which leaves out jitter and stalls, minus any rise in the inbound delay.
	trip  time.Duration
	whole time.Duration // with that rise
	// queue is the queueing delay: how far trip is above the base.
	queue time.Duration
	// step is the largest change from one echo to the next, in this round or the one before.
	step time.Duration
	// The packets were sent at sendRate and echoed at echoRate, in bytes a second.
	sendRate, echoRate float64
}

const (
	roundLength = 250 * time.Millisecond
	roundEchoes = 4
)

// add takes the echo of a later packet than the last, and returns the round that it ends, if any.
func (r *rounds) add(e echo) (round, bool) {
	if r.count == 0 {
		r.base, r.last = e.trip, e
	}
	if r.count == 0 || e.at-r.last.at > 2*roundLength {
		r.first, r.least, r.count = e, e.trip, 0
	}
	change := (e.trip - r.last.trip).Abs()
	// One jump must not pass for jitter.
	r.jitter += (min(change, 2*r.jitter+queueDelay/4) - r.jitter) / 16
	r.base, r.least, r.step, r.last = min(r.base, e.trip), min(r.least, e.trip), max(r.step, change), e
	r.count++
	if e.at-r.first.at < roundLength || r.count < roundEchoes {
		return round{}, false
	}

	bytes, rise := float64(e.bytes-r.first.bytes), r.least-r.base
	queue := rise - r.inbound.endRound(rise, rise < moveDelay+r.jitter)
	ended := round{
		trip: r.base + queue, whole: r.least, queue: queue, step: max(r.step, r.lastStep),
		sendRate: bytes / (e.sent - r.first.sent).Seconds(), echoRate: bytes / (e.at - r.first.at).Seconds(),
	}
	r.first, r.least, r.count, r.step, r.lastStep = e, e.trip, 1, 0, r.step
	return ended, true
}

// rebase accepts the last round's round trip as the new base: the path has become longer, and there is no queue.
func (r *rounds) rebase(last *round) { r.base = last.whole }

// inboundDelay finds how much of a rise in the round trip is on the way in,
// where sending less would not help. It reads the peer's clock from the peer's datagrams.
// The two clocks need not agree, since only changes of their difference count.
type inboundDelay struct {
	least, base  time.Duration // lateness in this round, and with empty queues
	heard, known bool
}

func (d *inboundDelay) note(lateness time.Duration) {
	if !d.heard || lateness < d.least {
		d.least, d.heard = lateness, true
	}
}

// endRound returns the inbound part of a rise.
func (d *inboundDelay) endRound(rise time.Duration, empty bool) time.Duration {
	if !d.heard {
		return 0
	}
	if empty || !d.known {
		d.base, d.known = d.least, true
	}
	d.heard = false
	return max(0, min(rise, d.least-d.base))
}
