package interpolation

import (
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
)

// Clock is the interpolation clock. The zero Clock is ready for use.
type Clock struct {
	buffer   timing.JitterBuffer
	playhead timing.Playhead
	last     rules.Millis // the time of the last view
}

// Arrived notes that the snapshot of a server time arrived at a local time. The two clocks need not agree.
func (c *Clock) Arrived(at time.Duration, serverTime rules.Millis) { c.buffer.Arrive(at, serverTime) }

// View returns the view for a frame at this local time. There must be at least one snapshot.
func (c *Clock) View(now time.Duration, snapshots *history.History, vars *config.Client) game.View {
	// This delay is the local time less the view time, so it includes the trip and the offset between the two clocks.
	delay := c.buffer.TargetDelay(now)
	if vars.Interp > 0 {
		delay = c.buffer.MeanLateness() + time.Duration(vars.Interp)*time.Millisecond
	}
	delay += time.Duration(vars.TimeNudge) * time.Millisecond
	at := timing.Millis(c.playhead.Advance(now, delay))
	view := snapshots.ViewAt(max(at, c.last))
	c.last = view.At
	return view
}

// Delay returns how long a snapshot now waits between its usual arrival and being drawn.
func (c *Clock) Delay(now time.Duration) rules.Millis {
	return max(0, timing.Millis(now-c.buffer.MeanLateness())-c.last)
}

// NewMap forgets the last view. What was measured of the link stays, since the server's time runs on from map to map.
func (c *Clock) NewMap() { c.last = 0 }
