package fog

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/resend"
)

// Link is what the server has measured of a client's link. A bot's has only an Interval, and bot_ping.
type Link struct {
	RoundTrip rules.Millis
	// Interval is the time between the client's snapshots, and Loss the share of them that is lost.
	Interval rules.Millis
	Loss     float64
	// Jitter is how much later than usual a command may arrive, and Overdue how late the next one is now.
	Jitter, Overdue rules.Millis
}

// lag is how far the fog must look ahead for one client.
type lag struct {
	// gap is how long a snapshot may stay in use on the client, because those after it are lost.
	gap rules.Millis
	// delay is the view delay: how long a snapshot waits on the client before that use begins.
	delay rules.Millis
	// lead is how far the player may have moved on by its end, from the last step that the server has run.
	lead rules.Millis
}

const (
	// The gap allows for so many lost snapshots that more are lost this rarely.
	gapRisk, mostLost = 0.0001, 32
	// usualJitter comes from the pace of a client's frames and packets. On a link that loses burstyLoss, more
	// than that means bursts, of up to burstFactor times as long. With no loss it means only a slow screen.
	usualJitter             rules.Millis = 40
	burstFactor, burstyLoss              = 3, 0.05
	// maxNudge is the most that cl_timenudge adds to the view delay.
	maxNudge rules.Millis = 30
)

// lag returns the lag of a client whose last step had a view of this age. A client names its own views, so
// their age only ever shortens the look ahead: the link alone says how long that may be.
func (l Link) lag(viewAge rules.Millis) lag {
	bursts := rules.Millis(burstFactor * min(1, l.Loss/burstyLoss) * float64(l.Jitter-usualJitter))
	gap := max(l.Interval*rules.Millis(resend.Copies(l.Loss, gapRisk, mostLost)), bursts)
	travel := l.RoundTrip + l.Overdue
	viewDelay := max(l.Interval, min(viewAge-travel, gap+l.Jitter+maxNudge))
	return lag{gap: gap, delay: viewDelay, lead: travel + viewDelay + gap}
}
