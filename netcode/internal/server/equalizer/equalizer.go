package equalizer

import (
	"slices"
	"time"
)

// Link is one client's connection, as the equalizer sees it. The zero Link has no delay.
type Link struct {
	// RoundTrip is the link's own, without the added delay, and Competes is false for a spectator. The caller keeps both current.
	RoundTrip time.Duration
	Competes  bool

	samples [window]time.Duration
	taken   int
	ping    time.Duration // the median of the samples, or 0 while they are too few
	delay   time.Duration
}

const (
	samplePeriod = 200 * time.Millisecond
	// A ping is the median of up to window samples, and needs minSamples.
	window, minSamples = 15, 5
	// A delay changes by one part in slew of the time that passes: 25 ms a second.
	slew = 40
)

// Delay returns how long to hold back the packets to this client.
func (l *Link) Delay() time.Duration { return l.delay }

func (l *Link) sample() {
	l.samples[l.taken%window] = l.RoundTrip
	l.taken++
	if n := min(l.taken, window); n >= minSamples {
		sorted := l.samples
		slices.Sort(sorted[:n])
		l.ping = sorted[n/2]
	}
}

func (l *Link) counts() bool { return l.Competes && l.taken >= minSamples }

// Equalizer sets the delays of a match's links. The zero Equalizer is ready for use.
type Equalizer struct {
	updatedAt, nextSampleAt time.Duration
	delaying                bool
}

// Delaying tells whether any link had a delay after the last Update. If none had, and the limit is 0, Update has nothing to do.
func (e *Equalizer) Delaying() bool { return e.delaying }

// Update moves each link's delay towards the one that makes its ping the worst one's, but is at most limit. Call it in every frame.
func (e *Equalizer) Update(now, limit time.Duration, links []*Link) {
	step := min(now-e.updatedAt, samplePeriod) / slew // a stall of the server must not make a jump
	e.updatedAt = now
	if now >= e.nextSampleAt {
		e.nextSampleAt = now + samplePeriod
		for _, l := range links {
			l.sample()
		}
	}
	var worst time.Duration
	for _, l := range links {
		if l.counts() {
			worst = max(worst, l.ping)
		}
	}
	e.delaying = false
	for _, l := range links {
		var want time.Duration
		if l.counts() {
			want = min(limit, worst-l.ping)
		}
		l.delay += max(-step, min(step, want-l.delay))
		e.delaying = e.delaying || l.delay > 0
	}
}
