package cmdsender_test

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/netcode/internal/client/cmdsender"
	"hindsight/netcode/internal/wire"
)

// Each frame of 16 ms makes two commands. Packets 3 to 5 are lost, which takes both copies of commands 5 to 8.
func Example() {
	vars, commands := config.Defaults().Client, &commandLog{}
	sender := cmdsender.New(&link{roundTrip: 50 * time.Millisecond}, commands, &vars)
	var server server

	for packet := 1; packet <= 9; packet++ {
		now := time.Duration(packet) * 16 * time.Millisecond
		commands.newest += 2
		if !sender.Due(now) {
			continue
		}
		d := wire.ClientDatagram{Snapshot: 1}
		sender.Fill(now, &d)
		sender.Send(now, &d)

		if packet >= 3 && packet <= 5 {
			fmt.Println(ids(d), "lost")
			continue
		}
		server.receive(d)
		sender.Acknowledge(server.ran)
		fmt.Println(ids(d), "the server has run", server.ran)
	}

	// Output:
	// [1 2] the server has run 2
	// [3 4] the server has run 4
	// [5 6] lost
	// [5 6 7 8] lost
	// [7 8 9 10] lost
	// [9 10 11 12] the server has run 4
	// [11 12 13 14] the server has run 4
	// [5 6 7 8 13 14 15 16] the server has run 16
	// [17 18] the server has run 18
}
