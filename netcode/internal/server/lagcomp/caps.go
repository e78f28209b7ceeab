package lagcomp

import "hindsight/game/rules"

// The caps g_maxDelagPing and g_maxDelagProjectile are pings. A view is older than the
// ping when its shot arrives, since it has also waited in the client's jitter buffer.
const (
	// maxViewDelay is how much of that wait is made up for, on top of a cap.
	maxViewDelay rules.Millis = 100
	// pingSlack keeps a client whose ping is just at a cap from falling over it by the error of measurement.
	pingSlack rules.Millis = 10
)

// Link is what lag compensation needs to know of a client's link.
type Link struct {
	RoundTrip rules.Millis
	// Jitter is how much later than usual a command may arrive.
	Jitter rules.Millis
}

// excess returns the part of the ping that is over a cap. The shooter must lead by that much.
func (l Link) excess(limit int) rules.Millis {
	return max(0, l.RoundTrip-rules.Millis(limit)-pingSlack)
}

// reach returns how far back a cap lets any shot go, whatever the client does.
func reach(limit int) rules.Millis {
	if limit == 0 {
		return 0
	}
	return rules.Millis(limit) + maxViewDelay
}
