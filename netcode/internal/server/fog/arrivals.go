package fog

import (
	"hindsight/game"
	"hindsight/game/rules"
)

// A client applies a spawn as soon as it comes, while it is still drawing older snapshots. Those were masked for the
// old place. So the spawn's warp is held back until the client is drawing snapshots that were masked for the new one too.

// arrivals holds back one client's spawns and teleports. The zero arrivals holds none.
type arrivals struct {
	newest game.WarpID // the last that was noted
	held   game.WarpID // the first that waits, until the time
	until  rules.Millis
}

// Notice returns how long after a snapshot's arrival the client may still be drawing it.
func (v *Viewer) Notice() rules.Millis { return v.lag.delay + v.lag.gap }

// HoldArrivals notes the new warps of the client's own seat, after a Look. It puts off the deadlines of those that must wait.
func (v *Viewer) HoldArrivals(seat *game.Seat) {
	a, now := &v.arrivals, v.fog.snapshot.Time
	for i := range seat.Warps {
		w := &seat.Warps[i]
		if !w.ID.After(a.newest) {
			continue
		}
		a.newest = w.ID
		// A client that has yet to be in the match has only snapshots that allow for its first spawn.
		if arrives(w) && !seat.Player.Unborn() && !seat.Spectating() {
			if now >= a.until {
				a.held = w.ID
			}
			a.until = now + v.Notice()
		}
		w.Deadline += max(0, a.until-now)
	}
}

// Sendable returns those of the seat's warps that are not held back.
func (v *Viewer) Sendable(warps []game.Warp) []game.Warp {
	for i := range warps {
		if !v.Lifted() && v.fog.snapshot.Time < v.arrivals.until && warps[i].ID == v.arrivals.held {
			return warps[:i]
		}
	}
	return warps
}
