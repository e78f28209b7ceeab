package tour

import (
	"slices"
	"time"

	"hindsight/game/frame"
)

// The timeline shows a few round trips, within these limits.
const (
	shortestSpan = time.Second
	longestSpan  = 3 * time.Second
	spanTrips    = 5
)

// timeline collects a client's recent packets from its frames.
type timeline struct{ frame.Timeline }

func (t *timeline) add(f *frame.Frame) {
	t.Now, t.Ping, t.ViewDelay, t.CommandWait = f.Time, f.Link.Stats.RoundTrip, f.Link.Stats.ViewDelay, f.Link.CommandWait()
	t.Packets = slices.DeleteFunc(append(t.Packets, f.Packets...), func(p frame.Packet) bool { return p.Arrives < t.Now-longestSpan })
}

// shown is valid until the next add. ping is the simulated one, in ms, which unlike the measured one keeps the scale steady.
func (t *timeline) shown(client string, ping int) *frame.Timeline {
	t.Client, t.Span = client, max(shortestSpan, min(longestSpan, spanTrips*time.Duration(ping)*time.Millisecond))
	return &t.Timeline
}
