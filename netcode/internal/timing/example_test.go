package timing_test

import (
	"fmt"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
)

// Snapshots leave every 16 ms and take 50 ms. On the second link two in every ten are lost.
func ExampleJitterBuffer() {
	for _, lostInTen := range []int{0, 2} {
		var buffer timing.JitterBuffer
		for i := range 600 {
			sent := rules.Millis(16 * i)
			if i%10 >= lostInTen {
				buffer.Arrive(timing.Duration(sent+50), sent)
			}
		}
		depth := buffer.MinDelay() - buffer.MeanLateness()
		fmt.Printf("%d lost in ten: buffer %d ms\n", lostInTen, depth.Round(time.Millisecond).Milliseconds())
	}
	// Output:
	// 0 lost in ten: buffer 16 ms
	// 2 lost in ten: buffer 47 ms
}
