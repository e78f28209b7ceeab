package equalizer_test

import (
	"fmt"
	"time"

	"hindsight/netcode/internal/server/equalizer"
)

// Three players and a spectator, with g_equalizePing 150.
func Example() {
	const ms = time.Millisecond
	links := []*equalizer.Link{
		{RoundTrip: 20 * ms, Competes: true}, {RoundTrip: 100 * ms, Competes: true}, {RoundTrip: 200 * ms, Competes: true}, {RoundTrip: 600 * ms},
	}
	var e equalizer.Equalizer
	for now := time.Duration(0); now < 10*time.Second; now += 16 * ms {
		e.Update(now, 150*ms, links)
	}
	for _, l := range links {
		fmt.Printf("ping %v, delayed by %v\n", l.RoundTrip, l.Delay())
	}
	// Output:
	// ping 20ms, delayed by 150ms
	// ping 100ms, delayed by 100ms
	// ping 200ms, delayed by 0s
	// ping 600ms, delayed by 0s
}
