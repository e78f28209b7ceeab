package transport

import (
	"math"
	"time"
)

// pacer spreads a long message, such as a map, over time. KCP would send a whole
// window at once, and then resend in one burst all that a bottleneck had dropped.
type pacer struct {
	rate   float64 // bytes a second
	credit float64 // bytes that may be sent now
	last   time.Duration
	busyAt time.Duration
}

const (
	// The rate starts at firstRate, and may double in each round trip and round of acks.
	firstRate = 16 << 10
	// It stays under this many times what arrives, which leaves room for 55% of random loss.
	deliveredFactor = 3
	// Above bulkRate a map is on its way. A short link runs dry between its parts, and that must not start the rate over.
	bulkRate = 8 * firstRate
	// idleCredit lets ordinary messages go at once. A busy pacer saves up busyCredit at most.
	idleCredit = 4 << 10
	busyCredit = 2 * kcpInterval
)

// advance earns the credit for the time since its last call.
func (p *pacer) advance(now time.Duration, path Path, busy bool) {
	elapsed := (now - p.last).Seconds()
	if p.last = now; busy {
		p.busyAt = now
	}
	switch {
	case !busy && (p.rate < bulkRate || now-p.busyAt > roundLength):
		p.rate, p.credit = firstRate, idleCredit
		return
	case path.Budget > 0:
		p.rate = float64(path.Budget)
	default:
		doubled := p.rate * math.Exp2(min(1, elapsed/(path.RoundTrip+roundLength).Seconds()))
		p.rate = max(leastBudget, min(doubled, max(firstRate, deliveredFactor*float64(path.Delivered))))
	}
	p.credit = min(p.credit+p.rate*elapsed, max(p.credit, p.rate*max(elapsed, busyCredit.Seconds())))
}
