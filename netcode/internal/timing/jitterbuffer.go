package timing

import (
	"math"
	"slices"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
)

// JitterBuffer works out how long to delay a stream so that it seldom runs dry. It
// holds only arrival times; the caller holds the data.
//
// The age of data is the local clock less the sender's timestamp. The two clocks
// need not agree: their difference is part of every figure here, and cancels when
// a Playhead subtracts the delay from the local clock.
type JitterBuffer struct {
	gaps      deque.Deque[gap]
	newest    rules.Millis // the timestamp of the newest data
	arrivedAt time.Duration
	started   bool
	uptime    time.Duration // how long the stream has run, outages left out

	minDelay, meanLateness time.Duration
	stallAge               time.Duration // a gap in which the data got older than this was a stall
	nextUpdateAt           time.Duration
	stagger                time.Duration // by which one update has yet to be brought forward
}

// gap is the time between two arrivals, in which the age of the newest data rose steadily.
type gap struct {
	ended    time.Duration
	uptime   time.Duration // JitterBuffer.uptime at its end
	length   time.Duration
	peak     time.Duration // the age just before the arrival
	lateness time.Duration // the age just after it
}

const (
	// window is how long a gap is remembered. Longer is steadier, but keeps
	// the buffer deep for longer after a link gets better.
	window = 8 * time.Second
	// outage is a gap that no buffer should try to cover.
	outage  = time.Second
	refresh = 100 * time.Millisecond
	// A buffer trades delay against running dry. Data may run out for one part in
	// dryShare of the time, plus the buffer's depth over dryPrice (1% for 150 ms):
	// covering the last of a bursty link's outages would cost more than it gives.
	dryShare = 250
	dryPrice = 15 * time.Second
	// TargetDelay begins to grow when a gap has used up half of the buffer and stretchMargin.
	stretchMargin = 40 * time.Millisecond
	maxStretch    = 300 * time.Millisecond
	// A gap is a stall, and not the link's usual jitter, if the data got older than
	// the freshest of the last floorSpan by stallFactor times the longest gap of a
	// typical second. Covering a stall would keep the buffer deep long after it.
	stallFactor = 3
	floorSpan   = 250 * time.Millisecond
	// recent is what MeanLateness averages over.
	recent = time.Second
)

// Arrive notes that the stream has reached this timestamp.
func (b *JitterBuffer) Arrive(now time.Duration, stamp rules.Millis) {
	if b.started && stamp <= b.newest {
		return
	}
	g := gap{ended: now, length: now - b.arrivedAt, peak: now - Duration(b.newest), lateness: now - Duration(stamp)}
	if !b.started || g.length > outage {
		g.length, g.peak = 0, g.lateness
	}
	b.uptime += g.length
	g.uptime = b.uptime
	if b.gaps.Len() > 0 && b.arrivedAt == now {
		b.gaps.Back().lateness = g.lateness
	} else {
		b.gaps.Push(g)
	}
	for b.uptime-b.gaps.Front().uptime > window {
		b.gaps.Pop()
	}
	if young := !b.started || now-b.gaps.Front().ended < refresh; young {
		b.update(now)
	} else if now >= b.nextUpdateAt {
		b.update(now)
		b.nextUpdateAt, b.stagger = b.nextUpdateAt-b.stagger, 0
	}
	b.newest, b.arrivedAt, b.started = stamp, now, true
}

// Stagger shifts the buffer's updates by a share of their period, so that buffers that start together do not all work in the same frame.
func (b *JitterBuffer) Stagger(share float64) { b.stagger = time.Duration(share * float64(refresh)) }

// Started tells whether anything has arrived.
func (b *JitterBuffer) Started() bool { return b.started }

// MinDelay returns the least delay at which data would almost never have run out.
func (b *JitterBuffer) MinDelay() time.Duration { return b.minDelay }

// TargetDelay returns the delay to aim for now. It is MinDelay, and more while a gap in
// the stream is eating the buffer: slowing down early makes the rest last longer.
func (b *JitterBuffer) TargetDelay(now time.Duration) time.Duration {
	stretchFrom := (b.meanLateness+b.minDelay)/2 + stretchMargin
	return b.minDelay + max(0, min(maxStretch, 2*(now-Duration(b.newest)-stretchFrom)))
}

// MeanLateness returns the mean age of data as it arrives.
func (b *JitterBuffer) MeanLateness() time.Duration { return b.meanLateness }

// findStallAge returns the highest peak that is not a stall.
func (b *JitterBuffer) findStallAge(now time.Duration) time.Duration {
	var longest [window/time.Second + 1]time.Duration // in each second, counted back from now
	floor := b.gaps.Back().lateness
	for i := range b.gaps.Len() {
		g := b.gaps.At(i)
		second := (b.uptime - g.uptime) / time.Second
		longest[second] = max(longest[second], g.length)
		if now-g.ended <= floorSpan {
			floor = min(floor, g.lateness)
		}
	}
	seconds := slices.DeleteFunc(longest[:], func(length time.Duration) bool { return length == 0 })
	if len(seconds) == 0 {
		return floor
	}
	slices.Sort(seconds)
	return floor + stallFactor*seconds[(len(seconds)-1)/2]
}

// update finds by bisection the least delay at which the recent gaps would have run the buffer dry no more than is allowed.
func (b *JitterBuffer) update(now time.Duration) {
	b.nextUpdateAt, b.stallAge = now+refresh, b.findStallAge(now)
	var total, sum, count time.Duration
	low, high := b.stallAge, time.Duration(math.MinInt64)
	for i := range b.gaps.Len() {
		g := b.gaps.At(i)
		if g.lateness > b.stallAge {
			continue
		}
		low, high = min(low, g.lateness), max(high, g.lateness)
		if g.peak <= b.stallAge {
			total, high = total+g.length, max(high, g.peak)
		}
		if now-g.ended <= recent {
			sum, count = sum+g.lateness-b.stallAge, count+1
		}
	}
	b.meanLateness = b.stallAge + sum/count
	for high-low > time.Millisecond/4 {
		mid := low + (high-low)/2
		allowed := 1.0/dryShare + float64(max(0, mid-b.meanLateness))/float64(dryPrice)
		if float64(b.dry(mid)) > float64(total)*allowed {
			low = mid
		} else {
			high = mid
		}
	}
	b.minDelay = high
}

// dry returns for how long the data would have run out behind this delay.
func (b *JitterBuffer) dry(delay time.Duration) time.Duration {
	var sum time.Duration
	for i := range b.gaps.Len() {
		if g := b.gaps.At(i); g.peak <= b.stallAge {
			sum += max(0, min(g.length, g.peak-delay))
		}
	}
	return sum
}
