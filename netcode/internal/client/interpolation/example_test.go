package interpolation_test

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/netcode/internal/client/interpolation"
	"hindsight/netcode/internal/history"
)

// A player runs east at 100 u/s. Snapshots come every 50 ms, but number 3 is lost, and none comes after number 5.
func Example() {
	vars := config.Defaults().Client
	vars.Interp = 100 // a fixed delay, for round figures
	var clock interpolation.Clock
	var snapshots history.History
	scene := game.Scene{Map: room()}

	for now := time.Duration(0); now <= 400*time.Millisecond; now += 25 * time.Millisecond {
		if id := game.SnapshotID(now / (50 * time.Millisecond)); now%(50*time.Millisecond) == 0 && id >= 1 && id <= 5 && id != 3 {
			s := snapshotOfRunner(id)
			snapshots.Add(s)
			clock.Arrived(now, s.Time)
		}
		if now < 150*time.Millisecond {
			continue
		}
		view := clock.View(now, &snapshots, &vars)
		snapshots.Pose(&scene, view) // this calls Scene.Set, which blends
		fmt.Printf("at %v, draw %3d ms from snapshots %d and %d: x = %.1f\n", now, view.At, view.From, view.To, scene.Players[0].Pos[0])
	}

	// Output:
	// at 150ms, draw  50 ms from snapshots 1 and 2: x = 5.0
	// at 175ms, draw  75 ms from snapshots 1 and 2: x = 7.5
	// at 200ms, draw 100 ms from snapshots 2 and 4: x = 10.0
	// at 225ms, draw 125 ms from snapshots 2 and 4: x = 12.5
	// at 250ms, draw 150 ms from snapshots 2 and 4: x = 15.0
	// at 275ms, draw 175 ms from snapshots 2 and 4: x = 17.5
	// at 300ms, draw 200 ms from snapshots 4 and 5: x = 20.0
	// at 325ms, draw 225 ms from snapshots 4 and 5: x = 22.5
	// at 350ms, draw 250 ms from snapshots 5 and 5: x = 25.0
	// at 375ms, draw 275 ms from snapshots 5 and 5: x = 27.5
	// at 400ms, draw 300 ms from snapshots 5 and 5: x = 30.0
}
