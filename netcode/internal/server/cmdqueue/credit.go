package cmdqueue

import (
	"time"

	"hindsight/game"
)

// credit is how much command time a client may still run: real time less command time. It stops speed hacks.
type credit struct {
	balance  time.Duration
	earnedAt time.Duration
	// saved is what the cap has kept out of the balance. A client whose ping has fallen may be short of credit, but only by that much.
	saved time.Duration
	// overdrawn tells that commands have been waiting for credit ever since overdrawnAt.
	overdrawn   bool
	overdrawnAt time.Duration
}

const (
	// clockDrift is the one part in this many by which an honest clock may run fast.
	clockDrift = 1000
	// maxCreditTrip bounds what a client gains by making its round trip look long.
	maxCreditTrip = 2 * time.Second
	// startCredit covers one step, since a client runs a step at its start rather than its end.
	startCredit = game.MaxStep * time.Millisecond
)

// earn adds the real time since the last call, and returns that time. The balance
// is capped, so that a client cannot save up for a dash.
func (cr *credit) earn(c Conditions) time.Duration {
	elapsed := c.Now - cr.earnedAt
	limit := c.MaxLag + min(c.RoundTrip, maxCreditTrip) + startCredit
	earned := cr.balance + elapsed + elapsed/clockDrift
	cr.balance, cr.saved, cr.earnedAt = min(earned, limit), cr.saved+max(0, earned-limit), c.Now
	return elapsed
}

// pay takes a command's length from the balance, if there is enough.
func (cr *credit) pay(length time.Duration) bool {
	if length > cr.balance {
		return false
	}
	cr.balance -= length
	return true
}

// overdrawnFor notes whether a command is waiting for credit now, and returns for how long that has been so.
func (cr *credit) overdrawnFor(now time.Duration, overdrawn bool) time.Duration {
	if !cr.overdrawn || !overdrawn {
		cr.overdrawnAt = now
	}
	cr.overdrawn = overdrawn
	return now - cr.overdrawnAt
}
