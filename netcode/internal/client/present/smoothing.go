package present

import (
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/physics"
)

// ErrorSmoother hides a correction. The predicted state takes the server's at once, which would
// make the picture jump. So the player is drawn at an offset that first restores the position that was
// drawn before, and then shrinks evenly to nothing. The zero ErrorSmoother has no offset.
type ErrorSmoother struct {
	offset physics.Vec
	since  time.Duration
	decay  time.Duration
}

// Corrected takes the newest prediction before and after a correction.
// A teleport, or an error over cg_errorSnap, is not smoothed.
func (e *ErrorSmoother) Corrected(now time.Duration, before, after *game.Player, vars *config.Client) {
	offset := e.Offset(now).Add(before.Pos.Sub(after.Pos))
	if before.Teleports != after.Teleports || physics.Length(offset) > vars.ErrorSnap {
		offset = physics.Vec{}
	}
	*e = ErrorSmoother{offset: offset, since: now, decay: time.Duration(vars.ErrorDecay) * time.Millisecond}
}

// Offset returns what to add to the predicted position at this time.
func (e *ErrorSmoother) Offset(now time.Duration) physics.Vec {
	if now-e.since >= e.decay {
		return physics.Vec{}
	}
	return physics.Scale(e.offset, 1-float64(now-e.since)/float64(e.decay))
}
