package transport

import (
	"time"

	"hindsight/netcode/internal/limits"
)

const (
	// budgetBurst is how much unused budget may be saved up.
	budgetBurst = 30 * time.Millisecond
	// maxDebt limits how long packets sent over the budget can delay later ones.
	maxDebt = 500 * time.Millisecond
)

// Budget returns how many bytes a second the link is thought to carry, headers included, or 0 if no limit is known.
func (c *Conn) Budget(now time.Duration) int { return int(c.congestion.limit(now)) }

// OverBudget tells whether more has been sent than the budget allows. The caller should then delay or skip what it can.
func (c *Conn) OverBudget(now time.Duration) bool { return now < c.nextSendAt }

// NotePeerClock takes what the peer's clock read when it sent a datagram that arrived now.
func (c *Conn) NotePeerClock(now, clock time.Duration) { c.congestion.inbound.note(now - clock) }

func (c *Conn) path(now time.Duration) Path {
	return Path{
		Budget: c.Budget(now), OverBudget: c.OverBudget(now), Delivered: int(c.congestion.delivered),
		RoundTrip: c.congestion.base + c.Outgoing.Delay, Jitter: c.congestion.jitter,
	}
}

// spend charges a packet to the budget.
func (c *Conn) spend(payload int) {
	if budget := c.Budget(c.now); budget > 0 {
		c.nextSendAt = max(c.nextSendAt, c.now-budgetBurst) + time.Duration(payload+limits.Headers)*time.Second/time.Duration(budget)
		c.nextSendAt = min(c.nextSendAt, c.now+maxDebt)
	}
}
