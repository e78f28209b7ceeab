package skipcorrection_test

import (
	"fmt"
)

// A player runs at 320 u/s, which is 5.1 u in a frame. The commands arrive in clumps, once in four frames.
func Example() {
	for _, smooth := range []bool{false, true} {
		r := newRunner(smooth) // holds a Track, and feeds it with Record and Publish
		var moves []float64
		for frame := range 208 {
			if frame%4 == 0 {
				r.catchUp() // run every command that has been made by now
			}
			moves = append(moves, r.publish())
		}
		fmt.Printf("g_smoothClients %v: the others see moves of %.0f u\n", smooth, moves[200:])
	}
	// Output:
	// g_smoothClients false: the others see moves of [20 0 0 0 20 0 0 0] u
	// g_smoothClients true: the others see moves of [5 5 5 5 5 5 5 5] u
}
