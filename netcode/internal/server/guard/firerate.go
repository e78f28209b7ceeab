package guard

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
)

// FireRate spaces one player's blows in real time as they were on the player's own clock. It counts only shots that hit,
// so a backlog is gone after as many misses. The zero FireRate is ready for a new map.
type FireRate struct {
	// turn is when the last blow would have landed if none came early.
	turn          time.Duration
	clock, refire rules.Millis // of the last blow
}

// fireSlack is how early a blow may land. It covers the usual clumps of commands.
const fireSlack = 64 * time.Millisecond

// Due takes a blow that is ready now, and returns when it may land.
func (r *FireRate) Due(now time.Duration, b *game.Blow) time.Duration {
	gap := max(0, min(r.refire, b.Clock-r.clock))
	r.turn, r.clock, r.refire = max(now, r.turn+timing.Duration(gap)), b.Clock, b.Weapon.Spec().Refire
	return max(now, r.turn-fireSlack)
}
