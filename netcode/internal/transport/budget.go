package transport

import (
	"time"

	"hindsight/netcode/internal/limits"
)

const (
	// budgetBurst is how much unused budget may be saved up.
	budgetBurst = 30 * time.Millisecond
	// maxDebt is the longest that what was sent over the budget holds back later packets.
	maxDebt = 500 * time.Millisecond
)

// Budget returns how many bytes a second the link is thought to carry, headers included, or 0 if no limit is known.
func (c *Conn) Budget(now time.Duration) int { return int(c.congestion.limit(now)) }

// OverBudget tells whether a packet that can wait, or be left out, should be.
func (c *Conn) OverBudget(now time.Duration) bool { return now < c.paidAt }

// NotePeerClock takes what the peer's clock read when it sent a datagram that arrived now.
func (c *Conn) NotePeerClock(now, clock time.Duration) { c.congestion.inbound.note(now - clock) }

func (c *Conn) path(now time.Duration) Path {
	return Path{
		Budget: c.Budget(now), OverBudget: c.OverBudget(now), Delivered: int(c.congestion.delivered),
		RoundTrip: c.congestion.base, Jitter: c.congestion.jitter,
	}
}

// spend charges a packet to the budget.
func (c *Conn) spend(payload int) {
	if budget := c.Budget(c.now); budget > 0 {
		c.paidAt = max(c.paidAt, c.now-budgetBurst) + time.Duration(payload+limits.Headers)*time.Second/time.Duration(budget)
		c.paidAt = min(c.paidAt, c.now+maxDebt)
	}
}
