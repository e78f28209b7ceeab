package guard_test

import (
	"fmt"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server/guard"
)

// A client cuts its link and fires two rails, 1500 ms apart. Both arrive at once. The third comes after a pause, and does not wait.
func Example() {
	var rate guard.FireRate
	for _, shot := range []struct {
		fired   rules.Millis
		arrives time.Duration
	}{{100, 1900 * time.Millisecond}, {1600, 1900 * time.Millisecond}, {6000, 6010 * time.Millisecond}} {
		lands := rate.Due(shot.arrives, &game.Blow{Weapon: rules.Rail, Clock: shot.fired})
		fmt.Printf("fired at %d ms, arrives at %v, lands at %v\n", shot.fired, shot.arrives, lands)
	}
	// Output:
	// fired at 100 ms, arrives at 1.9s, lands at 1.9s
	// fired at 1600 ms, arrives at 1.9s, lands at 3.336s
	// fired at 6000 ms, arrives at 6.01s, lands at 6.01s
}
