// Package timing decides how long to buffer a stream that arrives unevenly,
// and how often to repeat what may have been lost. The client's view of
// snapshots and the server's publishing of commands use the same parts.
package timing

import (
	"math"
	"slices"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
)

// Millis rounds a reading of the local clock down to game time.
func Millis(d time.Duration) rules.Millis { return rules.Millis(d / time.Millisecond) }

// Duration is the inverse of Millis.
func Duration(m rules.Millis) time.Duration { return time.Duration(m) * time.Millisecond }

// JitterBuffer watches how far the newest data of a stream is behind the local
// clock. The two clocks need not agree: their difference is part of every
// figure here, and cancels when a Playhead uses it.
type JitterBuffer struct {
	waits   deque.Deque[wait]
	newest  rules.Millis
	arrived time.Duration
	started bool
	flowed  time.Duration // the time for which the stream has run, outages left out

	cover, usual time.Duration
	ceiling      time.Duration // a wait with a higher peak was a stall
	stale        time.Duration // when cover and usual are next worked out
}

// wait is the stretch between two arrivals, in which the age of the newest data rose steadily.
type wait struct {
	ended    time.Duration
	flowed   time.Duration // Lateness.flowed at its end
	length   time.Duration
	peak     time.Duration // the age just before the arrival
	lateness time.Duration // the age just after it
}

const (
	// window is how long a wait is remembered. Longer is steadier, but keeps
	// the buffer deep for longer after a link gets better.
	window = 8 * time.Second
	// outage is a wait that no buffer should try to cover.
	outage  = time.Second
	refresh = 100 * time.Millisecond
	// A buffer trades delay against running dry. Data may run out for one part in
	// dryShare of the time, plus its depth's share of dryPrice (1% for 150 ms):
	// covering the last of a bursty link's outages would cost more than it gives.
	dryShare = 250
	dryPrice = 15 * time.Second
	// Want begins to stretch the buffer when half of it and worryMargin are gone.
	worryMargin = 40 * time.Millisecond
	maxStretch  = 300 * time.Millisecond
	// A wait is a stall, and not the link's usual jitter, if the data got older than
	// the freshest of the last floorSpan by stallFactor times the longest wait of a
	// typical second. Covering a stall would keep the buffer deep long after it.
	stallFactor = 3
	floorSpan   = 250 * time.Millisecond
	// recent is what Usual averages over.
	recent = time.Second
)

// Arrive notes that the stream has reached stamp.
func (l *JitterBuffer) Arrive(now time.Duration, stamp rules.Millis) {
	if l.started && stamp <= l.newest {
		return
	}
	w := wait{ended: now, length: now - l.arrived, peak: now - Duration(l.newest), lateness: now - Duration(stamp)}
	if !l.started || w.length > outage {
		w.length, w.peak = 0, w.lateness
	}
	l.flowed += w.length
	w.flowed = l.flowed
	if l.waits.Len() > 0 && l.arrived == now {
		l.waits.Back().lateness = w.lateness
	} else {
		l.waits.Push(w)
	}
	for l.flowed-l.waits.Front().flowed > window {
		l.waits.Pop()
	}
	if !l.started || now >= l.stale || now-l.waits.Front().ended < refresh {
		l.update(now)
	}
	l.newest, l.arrived, l.started = stamp, now, true
}

// Started tells whether anything has arrived.
func (l *JitterBuffer) Started() bool { return l.started }

// MinDelay returns the least delay at which data would almost never have run out.
func (l *JitterBuffer) MinDelay() time.Duration { return l.cover }

// TargetDelay returns the delay to aim for now. It is Cover, and more while a gap in
// the stream is eating the buffer: slowing down early makes the rest last longer.
func (l *JitterBuffer) TargetDelay(now time.Duration) time.Duration {
	worry := (l.usual+l.cover)/2 + worryMargin
	return l.cover + max(0, min(maxStretch, 2*(now-Duration(l.newest)-worry)))
}

// MeanLateness returns the mean age of data as it arrives.
func (l *JitterBuffer) MeanLateness() time.Duration { return l.usual }

// findCeiling returns the highest peak that is not a stall.
func (l *JitterBuffer) findCeiling(now time.Duration) time.Duration {
	var longest [window/time.Second + 1]time.Duration // in each second, counted back from now
	floor := l.waits.Back().lateness
	for i := range l.waits.Len() {
		w := l.waits.At(i)
		second := (l.flowed - w.flowed) / time.Second
		longest[second] = max(longest[second], w.length)
		if now-w.ended <= floorSpan {
			floor = min(floor, w.lateness)
		}
	}
	seconds := slices.DeleteFunc(longest[:], func(length time.Duration) bool { return length == 0 })
	if len(seconds) == 0 {
		return floor
	}
	slices.Sort(seconds)
	return floor + stallFactor*seconds[(len(seconds)-1)/2]
}

func (l *JitterBuffer) update(now time.Duration) {
	l.stale, l.ceiling = now+refresh, l.findCeiling(now)
	var total, sum, count time.Duration
	low, high := l.ceiling, time.Duration(math.MinInt64)
	for i := range l.waits.Len() {
		w := l.waits.At(i)
		if w.lateness > l.ceiling {
			continue
		}
		low, high = min(low, w.lateness), max(high, w.lateness)
		if w.peak <= l.ceiling {
			total, high = total+w.length, max(high, w.peak)
		}
		if now-w.ended <= recent {
			sum, count = sum+w.lateness-l.ceiling, count+1
		}
	}
	l.usual = l.ceiling + sum/count
	for high-low > time.Millisecond/4 {
		if mid := low + (high-low)/2; float64(l.dry(mid)) > float64(total)*(1.0/dryShare+float64(max(0, mid-l.usual))/float64(dryPrice)) {
			low = mid
		} else {
			high = mid
		}
	}
	l.cover = high
}

// dry returns for how long the data would have run out behind this delay.
func (l *JitterBuffer) dry(delay time.Duration) time.Duration {
	var sum time.Duration
	for i := range l.waits.Len() {
		if w := l.waits.At(i); w.peak <= l.ceiling {
			sum += max(0, min(w.length, w.peak-delay))
		}
	}
	return sum
}
