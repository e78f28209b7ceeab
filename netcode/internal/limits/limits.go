// Package limits names every bound on what a peer can make this end do or keep.
// docs/hosting.md lists them for hosts.
package limits

import "time"

// Sizes, in bytes.
const (
	// Packet is the largest UDP payload. It passes every real link whole.
	Packet = 1200
	// Datagram is what is left of a packet after its header and its seal, with room to spare.
	Datagram = Packet - 32
	// Message is the largest reliable message.
	Message = 16 << 10
	// Backlog is the most reliable data that may wait for one client, counting each
	// segment as full. A client past it is dropped, so that it cannot hold the server's memory.
	Backlog = 4 << 20
	// MapSize is the largest map that a client fetches.
	MapSize = 32 << 20
	// MapRate is how fast a server sends a map to one client, in bytes a second.
	MapRate = 256 << 10
	// FreeMapRate takes its place on the local network, and while nobody plays from outside it.
	FreeMapRate = 1 << 20
)

// Lengths of text, in characters.
const (
	Name    = 32
	Chat    = 200
	Printed = 400 // a line from the server's console
)

// Counts.
const (
	// Commands is the most commands in one datagram. Their rate is bounded by
	// time: they may not add up to more than has really passed.
	Commands = 160
	// PendingEvents is the most events that may await one client's acknowledgement.
	PendingEvents = 1 << 14
	// Connections is the most that a server keeps, with those that have yet to join.
	Connections = 128
	// ConnectionsPerAddress is the most from one IPv4 address or IPv6 /64, unless
	// sv_maxPlayersPerAddress says otherwise. Loopback is exempt.
	ConnectionsPerAddress = 8
	// WatchedAddresses is the most addresses whose wrong passwords are remembered.
	WatchedAddresses = 4096
)

// Rate allows PerSecond of something on average, and Burst at once.
type Rate struct {
	PerSecond float64
	Burst     int
}

// Datagrams bounds what is read from one client. More are dropped.
func Datagrams() Rate { return Rate{PerSecond: 1200, Burst: 2400} }

// Messages bounds the reliable messages read from one client. More wait.
func Messages() Rate { return Rate{PerSecond: 20, Burst: 40} }

// Speech bounds what one client makes the others read: chat, new names, teams and votes.
func Speech() Rate { return Rate{PerSecond: 1, Burst: 6} }

// Questions bounds what one client has the server write out for it, such as serverinfo.
func Questions() Rate { return Rate{PerSecond: 2, Burst: 6} }

// Guesses bounds the wrong passwords from one address.
func Guesses() Rate { return Rate{PerSecond: 1.0 / 12, Burst: 5} }

// SharedGuesses is Guesses where so many players may share an address, and so its typing mistakes.
func SharedGuesses(players int) Rate {
	usual, share := Guesses(), max(1, float64(players)/ConnectionsPerAddress)
	return Rate{PerSecond: usual.PerSecond * share, Burst: int(float64(usual.Burst) * share)}
}

// Handshakes bounds the key exchanges that a server does for all addresses together.
func Handshakes() Rate { return Rate{PerSecond: 200, Burst: 200} }

// Queries bounds the answers to status queries.
func Queries() Rate { return Rate{PerSecond: 200, Burst: 200} }

// Times.
const (
	// Joining is how long a connection may last without taking a slot.
	Joining = 20 * time.Second
	// Cookie is how long a cookie is good for, at least.
	Cookie = 30 * time.Second
)
