package timing

import "time"

// Playhead is a position in a stream that follows the local clock at a delay.
// It changes its delay by running slow or fast, so it never jumps and
// never runs backwards.
type Playhead struct {
	delay, last time.Duration
	started     bool
}

// SlowestRate and FastestRate bound a playhead's speed against the clock. A server holds its clients' views to them.
const (
	SlowestRate = 0.6
	FastestRate = 1.8
)

const (
	// The time constants for growing and shrinking the delay. Running dry is
	// seen at once, while a needless few ms are not.
	growTime   = 250 * time.Millisecond
	shrinkTime = time.Second
	// Delay beyond the wanted one and slack is left over from a stall, and goes with a shorter time constant.
	slack     = 20 * time.Millisecond
	drainTime = 200 * time.Millisecond
)

// Advance moves towards the wanted delay, and returns the position.
func (p *Playhead) Advance(now, want time.Duration) time.Duration {
	if !p.started {
		*p = Playhead{delay: want, last: now, started: true}
	}
	dt, off := float64(now-p.last), float64(want-p.delay)
	if off > 0 {
		p.delay += time.Duration(min(off, dt*min(off/float64(growTime), 1-SlowestRate)))
	} else {
		pace := min(off/float64(shrinkTime), (off+float64(slack))/float64(drainTime))
		p.delay += time.Duration(max(off, dt*max(pace, 1-FastestRate)))
	}
	p.last = now
	return now - p.delay
}
