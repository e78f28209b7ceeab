package delta_test

import (
	"fmt"
	"slices"

	"hindsight/game"
	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/delta"
	"hindsight/netcode/internal/history"
)

// Eight players stand on a map, and one of them runs. Snapshot 3 is lost, so the
// client does not acknowledge it, and snapshot 4 is encoded against 2.
func Example() {
	var sent, received history.History
	var baseline delta.Baseline

	world := game.Snapshot{Bodies: slices.Repeat([]game.Body{{Flags: game.Present}}, 8)}
	world.Bodies[0].Vel[0] = 320 / game.VelGrid
	for world.ID < 4 {
		world.ID, world.Time = world.ID+1, world.Time+16
		world.Bodies[0].Pos[0] += 5 * game.PosGrid
		sent.Add(&world)

		var packet bitpack.Coder
		delta.Encode(&packet, &world, baseline.For(&world, &sent))
		fmt.Printf("snapshot %d, baseline %d: %d bytes, ", world.ID, baseline.ID(), len(packet.Bytes()))
		if world.ID == 3 {
			fmt.Println("lost")
			continue
		}

		var got game.Snapshot
		delta.Decode(new(bitpack.Reader(packet.Bytes())), &got, &received, world.ID)
		received.Add(&got)
		baseline.Acknowledge(got.ID, 0)
		fmt.Println("exact:", slices.Equal(got.Bodies, world.Bodies))
	}
	// Output:
	// snapshot 1, baseline 0: 151 bytes, exact: true
	// snapshot 2, baseline 1: 7 bytes, exact: true
	// snapshot 3, baseline 2: 7 bytes, lost
	// snapshot 4, baseline 2: 8 bytes, exact: true
}
