package frame

import (
	"time"

	"hindsight/game/rules"
)

// Packet is a packet of commands or a snapshot on its way through a client's link simulator. Its times are on that client's clock.
// They leave out the real network, so they tell the whole trip only for a server on the same machine.
type Packet struct {
	Up bool // from the client to the server
	// Arrives may lie ahead. For a packet that is Lost it is when that would have arrived.
	Sent, Arrives time.Duration
	Lost          bool
}

// Timeline is the packets between one client and the server in the Span up to Now.
type Timeline struct {
	Client    string // whose they are
	Now, Span time.Duration
	Packets   []Packet
	// These are that client's, and add up to its true ping.
	Ping, ViewDelay, CommandWait rules.Millis
}
