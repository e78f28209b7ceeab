package lagcomp

import (
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/timing"
)

// truePing measures how old a command's view is when it is run. That is
// the lag that a player feels, with the interpolation delay and any nudge in it.
type truePing struct {
	recent deque.Deque[viewAge]
	sum    rules.Millis
	slow   float64 // a mean over some seconds, in ms
}

type viewAge struct {
	at  time.Duration
	age rules.Millis
}

const (
	pingWindow = 500 * time.Millisecond
	// slowPingWeight is one command's share of the slow mean.
	slowPingWeight = 1.0 / 500
	// maxSlowExcess makes the slow mean fall at once after a stall, whose late commands have raised it.
	maxSlowExcess rules.Millis = 20
)

func (p *truePing) note(now time.Duration, view rules.Millis) {
	age := timing.Millis(now) - view
	if p.recent.Len() == 0 {
		p.slow = float64(age)
	}
	p.slow += float64((float64(age) - p.slow) * slowPingWeight)
	p.recent.Push(viewAge{at: now, age: age})
	p.sum += age
	for now-p.recent.Front().at > pingWindow {
		p.sum -= p.recent.Front().age
		p.recent.Pop()
	}
	p.slow = min(p.slow, float64(p.mean()+maxSlowExcess))
}

func (p *truePing) mean() rules.Millis { return max(0, p.sum/rules.Millis(max(1, p.recent.Len()))) }

// usual returns the true ping that a lag spike departs from.
func (p *truePing) usual() rules.Millis { return rules.Millis(p.slow) }
