package client

import (
	"time"

	"hindsight/game"
	"hindsight/netcode/internal/timing"
)

// viewClock says which moment of the server's world to draw. It trails the
// snapshots by just enough that the next one has nearly always come. It knows
// nothing of commands, so a change of ping never touches one's own movement.
type viewClock struct {
	lateness timing.JitterBuffer
	playhead timing.Playhead
}

// nextView returns the view for this frame: the closest snapshots around the clock.
func (p *play) nextView() game.View {
	delay := p.clock.lateness.TargetDelay(p.now)
	if p.vars.Interp > 0 {
		delay = p.clock.lateness.MeanLateness() + time.Duration(p.vars.Interp)*time.Millisecond
	}
	delay += time.Duration(p.vars.TimeNudge) * time.Millisecond
	at := timing.Millis(p.clock.playhead.Advance(p.now, delay))
	return p.history.ViewAt(max(at, p.shown.View.At))
}
