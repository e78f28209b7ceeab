package cmdqueue_test

import (
	"fmt"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server/cmdqueue"
	"hindsight/netcode/internal/wire"
)

// Commands last 8 ms each. They arrive out of order and twice, and then far faster than time allows.
func Example() {
	queue, player := cmdqueue.New(0, new(wire.Stats)), game.NewPlayer()
	arrive := func(now time.Duration, ids ...rules.CommandID) {
		datagram := wire.ClientDatagram{Snapshot: 1}
		for _, id := range ids {
			datagram.Commands = append(datagram.Commands, game.Command{ID: id, Msec: 8})
		}
		var ran []rules.CommandID
		conditions := cmdqueue.Conditions{Now: now, MaxLag: 2 * time.Second, Resends: true}
		queue.Receive(conditions, &datagram)
		queue.Drain(conditions, &player, func(c *game.Command, _ time.Duration) { ran = append(ran, c.ID) })
		fmt.Printf("at %v: got %v, ran %v\n", now, ids, ran)
	}

	arrive(0, 1)
	arrive(8*time.Millisecond, 3)     // 2 was lost, so 3 waits
	arrive(16*time.Millisecond, 2, 3) // both are resent
	arrive(16*time.Millisecond, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)
	arrive(32 * time.Millisecond) // 16 ms more pay for two more
	// Output:
	// at 0s: got [1], ran [1]
	// at 8ms: got [3], ran []
	// at 16ms: got [2 3], ran [2 3]
	// at 16ms: got [4 5 6 7 8 9 10 11 12 13], ran [4 5 6 7 8 9 10]
	// at 32ms: got [], ran [11 12]
}
