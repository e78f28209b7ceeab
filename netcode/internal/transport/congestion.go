package transport

import "time"

// congestion is delay-based congestion control. It tells a queue at a bottleneck from
// random loss, and sets a byte budget that lets the queue drain.
//
// Against random loss the netcode sends redundant copies. Those would keep a full
// queue full, so the signal here is not loss but delay, and how it changes:
//
//   - Delay that is near its base means no queue, and no budget.
//   - Delay that climbs or sinks from packet to packet is a queue. The budget is
//     set below the rate at which packets are getting through, until it has drained.
//   - Delay that has jumped and stays flat is a longer path, or a queue that is
//     kept full. To tell which, it sends very little for a short pulse, like BBR's
//     ProbeRTT. That lowers the delay only if there is a queue.
type congestion struct {
	rounds
	state congestionState
	since time.Duration // when the state began

	// Rates are in bytes a second, headers included.
	budget    float64 // zero for none
	capacity  float64 // the last estimate of the bottleneck's rate
	delivered float64 // in the last round
	usualRate float64 // of sending, while there is no queue

	plateau    time.Duration // the round trip against which movement is measured
	steady     int           // rounds at the plateau, or since the queue drained
	randomLoss float64       // as measured before a queue added its own
	moreLoss   bool          // the loss is well above randomLoss
}

type congestionState uint8

const (
	noQueue congestionState = iota
	queued
	delayed // for a cause that is not known
)

const (
	// Delay has risen if it is queueDelay above its base, and has moved if it is moveDelay
	// off its plateau. Both grow by jitterMargin times the jitter.
	queueDelay   = 60 * time.Millisecond
	moveDelay    = 30 * time.Millisecond
	jitterMargin = 3
	lossMargin   = 0.05

	// The budget aims to drain a queue in drainTime, but stays between these shares of the bottleneck's rate.
	drainTime             = time.Second
	leastShare, mostShare = 0.35, 0.8
	// leastBudget is the lowest budget, in bytes a second. It is just enough to play on.
	leastBudget = 1500
	// A queue that does not move in this many rounds, though little is sent, is caused by other traffic.
	flatRounds = 3
	// After a queue the budget grows by this share in the first round, twice that in the
	// second, and so on. It is lifted once it is liftFactor times what is sent.
	growth     = 0.01
	liftFactor = 3

	// With no ack for this long there may be a queue, so the budget is mostShare of the usual rate.
	// Up to quietRate, a stream is small enough to be left alone until a queue is actually seen.
	unanswered = 400 * time.Millisecond
	quietRate  = 5000

	// A pulse of pulseBudget lasts pulseLength. While packets are being lost it is repeated every
	// pulsePeriod, and after eagerPulses, slowPulses times more seldom. After maxProbing the delay is the new base.
	pulseBudget = 3000
	pulseLength = 250 * time.Millisecond
	pulsePeriod = 1500 * time.Millisecond
	eagerPulses = 6
	slowPulses  = 4
	maxProbing  = time.Minute
)

// observe takes an echo, and the share of sent packets that the peer has lately lost.
func (c *congestion) observe(e echo, loss float64) {
	r, ended := c.add(e)
	if !ended {
		return
	}
	c.delivered = r.echoRate * (1 - loss)
	c.moreLoss = loss > c.randomLoss+lossMargin
	moved := (r.trip - c.plateau).Abs()
	flat := moved < moveDelay+jitterMargin*c.jitter
	jumped := !flat && r.step > moved/2
	rise := queueDelay + jitterMargin*c.jitter

	switch {
	case r.queue < rise/2 || r.queue < rise && c.state != queued:
		c.relax(e.at, &r, loss)
	case c.state != queued && (flat || jumped):
		c.probe(e.at, &r)
	case flat && c.steady >= flatRounds:
		c.probe(e.at, &r)
	default:
		c.drain(e.at, &r, loss)
	}
	if !flat || c.state == noQueue {
		c.plateau = r.trip
	}
	if c.state == queued && (!flat || !c.sendsLittle(&r)) {
		c.steady = 0
	}
	c.steady++
}

func (c *congestion) enter(state congestionState, now time.Duration) {
	if c.state != state {
		c.state, c.since, c.steady = state, now, 0
	}
}

// sendsLittle tells whether a round's packets were sent slowly enough to drain any queue of their own.
func (c *congestion) sendsLittle(r *round) bool {
	const nearLeast = 1.25 * leastBudget
	return r.sendRate <= nearLeast || !c.moreLoss && r.sendRate <= mostShare*c.usualRate
}

// drain sets the budget for a round with a queue.
func (c *congestion) drain(now time.Duration, r *round, loss float64) {
	c.enter(queued, now)
	// A queue passes packets at the bottleneck's rate, and echoes count those that it dropped too.
	c.capacity = r.echoRate * min(1, (1-loss)/max(1-c.randomLoss, lossMargin))
	share := max(leastShare, min(mostShare, 1-float64(r.queue)/float64(drainTime)))
	c.budget = max(leastBudget, share*c.capacity)
}

// probe handles a round whose delay is high, but does not move as a queue's would.
func (c *congestion) probe(now time.Duration, r *round) {
	c.enter(delayed, now)
	c.budget = 0
	// A queue that is kept full drops packets.
	if probed := now - c.since; probed > maxProbing || !c.moreLoss && probed > eagerPulses*pulsePeriod {
		c.rebase(r)
	}
}

// relax raises the budget after a round with no queue.
func (c *congestion) relax(now time.Duration, r *round, loss float64) {
	if c.state == queued {
		c.budget = max(c.budget, mostShare*c.capacity)
	}
	c.enter(noQueue, now)
	c.budget *= 1 + min(growth*float64(c.steady), 1)
	if c.budget > liftFactor*r.sendRate {
		c.budget = 0
	}
	if c.budget == 0 || loss < c.randomLoss {
		c.randomLoss = loss
	}
	if c.usualRate == 0 {
		c.usualRate = r.sendRate
	}
	c.usualRate += (r.sendRate - c.usualRate) / 8
}

// limit returns the budget that holds now, or zero.
func (c *congestion) limit(now time.Duration) float64 {
	if c.pulsing(now) {
		return pulseBudget
	}
	if c.usualRate == 0 || now-c.last.at < unanswered+jitterMargin*c.jitter {
		return c.budget
	}
	cautious := max(quietRate, mostShare*c.usualRate)
	if c.budget == 0 {
		return cautious
	}
	return min(c.budget, cautious)
}

func (c *congestion) pulsing(now time.Duration) bool {
	count, phase := (now-c.since)/pulsePeriod, (now-c.since)%pulsePeriod
	return c.state == delayed && phase < pulseLength && (count == 0 || c.moreLoss && (count < eagerPulses || count%slowPulses == 0))
}
