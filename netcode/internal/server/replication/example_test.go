package replication_test

import (
	"fmt"

	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// A death must arrive, so it rides with the snapshots until it is acknowledged. A lost snapshot is never sent again.
func Example() {
	s := newServer(wire.Settings{}) // holds a Stream to a client, and calls Send once in each frame
	s.link.loss = 0.5
	s.Post(&wire.ReliableEvent{Kind: wire.KindGame, Event: rules.Event{Kind: rules.EventDeath}})

	for _, arrives := range []bool{false, false, true, true} {
		d := s.frame()[0]
		fmt.Printf("snapshot %d with %d events, arrives: %v\n", d.Snapshot.ID, len(d.Events), arrives)
		if arrives {
			s.Acknowledge(&wire.ClientDatagram{Snapshot: d.Snapshot.ID, EventAck: 1})
		}
	}
	// Output:
	// snapshot 1 with 1 events, arrives: false
	// snapshot 2 with 1 events, arrives: false
	// snapshot 3 with 1 events, arrives: true
	// snapshot 4 with 0 events, arrives: true
}
