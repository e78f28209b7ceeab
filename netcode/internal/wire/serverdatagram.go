package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/delta"
	"hindsight/physics"
)

// ServerDatagram is a datagram from the server, as read. A Packer writes them.
type ServerDatagram struct {
	Level Level
	// Executed is the client's last command that the server has run or given up on.
	Executed rules.CommandID

	Snapshot    game.Snapshot
	Delivery    Delivery
	HasSnapshot bool
	State       State
	HasState    bool
	Timing      Timing
	HasTiming   bool
	Warps       []game.Warp
	Events      []NumberedEvent
	Truths      []Truth

	fragments fragments
}

// Delivery is the part of a snapshot that differs between clients.
type Delivery struct {
	// Count numbers the snapshots sent to this client, so that it can tell a
	// lost one from one that was never sent.
	Count uint8
	// Held tells that the rate cap or the byte budget left out one or more snapshots before this one.
	Held   bool
	Vitals game.Vitals
	// Follow, if Follows is set, is the player whom this spectator watches. Vitals are then that player's.
	Follow  Follow
	Follows bool
}

// Follow is what a spectator needs of a player besides the body in the snapshot.
type Follow struct {
	Player rules.PlayerID
	Aim    physics.Aim // exactly
	// Lag is how far behind this snapshot the followed player's own view was.
	Lag  rules.Millis
	Gun  game.Gun
	Quad rules.Millis
}

// NumberedEvent is a reliable event with its ID.
type NumberedEvent struct {
	ID EventID
	ReliableEvent
}

// part is the tag before each part of a datagram.
type part uint8

const (
	partEvent part = iota
	partEnd
	partSnapshot
	partWarp
	partState
	partFragment
	partTruth
	partEcho
	partTiming
	partHitReport
)

func codeTag(c *bitpack.Coder, p part) part {
	bitpack.Natural(c, &p, 0)
	return p
}

func codeDelivery(c *bitpack.Coder, d *Delivery) {
	bitpack.Fixed(c, &d.Count, 8)
	c.Flag(&d.Held)
	bitpack.Natural(c, &d.Vitals.Health, 7)
	bitpack.Natural(c, &d.Vitals.Armour, 5)
	bitpack.Enum(c, &d.Vitals.Team, rules.Teams)
	if f := &d.Follow; c.Flag(&d.Follows) {
		codePlayer(c, &f.Player)
		bitpack.Signed(c, &f.Aim.Yaw, 16)
		bitpack.Signed(c, &f.Aim.Pitch, 16)
		bitpack.Delta(c, &f.Lag, 0, 8)
		bitpack.Natural(c, &f.Quad, 0)
		codeGun(c, &f.Gun)
	}
}

// LevelOf returns the level of a datagram in either direction, which must not be empty.
func LevelOf(datagram []byte) Level { return Level(datagram[0]) }

// Parse reads a datagram into d, reusing its memory.
func (d *ServerDatagram) Parse(b []byte, held delta.Baselines, guess Guess) error {
	return d.parse(b, held, guess, false)
}

func (d *ServerDatagram) parse(b []byte, held delta.Baselines, guess Guess, nested bool) error {
	*d = ServerDatagram{Snapshot: d.Snapshot.Emptied(), Warps: d.Warps[:0], Events: d.Events[:0], Truths: d.Truths[:0], fragments: d.fragments}
	c := new(bitpack.Reader(b))
	bitpack.Fixed(c, &d.Level, 8)
	bitpack.Near(c, &d.Executed, guess.Command, 16)
	var notices eventChain
	for !c.Failed() {
		switch codeTag(c, 0) {
		case partEnd:
			return c.Err()
		case partSnapshot:
			c.Require(!d.HasSnapshot)
			codeDelivery(c, &d.Delivery)
			notices.follow(&d.Snapshot, delta.Decode(c, &d.Snapshot, held, guess.Snapshot))
			d.HasSnapshot, guess.Time = true, d.Snapshot.Time
		case partFragment:
			if whole := d.fragments.add(c); whole != nil && !nested {
				return d.parse(whole, held, guess, true)
			}
			return c.Err()
		case partState:
			c.Require(!d.HasState)
			codeState(c, &d.State, d.Executed)
			d.HasState = true
		case partTiming:
			codeTiming(c, &d.Timing)
			d.HasTiming = true
		case partTruth:
			d.Truths = append(d.Truths, Truth{})
			codeTruth(c, &d.Truths[len(d.Truths)-1])
		case partWarp:
			d.Warps = append(d.Warps, game.Warp{})
			codeWarp(c, &d.Warps[len(d.Warps)-1])
		case partEvent:
			d.Events = append(d.Events, NumberedEvent{})
			n := &d.Events[len(d.Events)-1]
			notices.next(c, &n.ID, &n.ReliableEvent, guess)
		case partEcho:
			d.Events = append(d.Events, NumberedEvent{})
			n := &d.Events[len(d.Events)-1]
			notices.echo(c, &n.ID, &n.ReliableEvent, guess)
		case partHitReport:
			d.Events = append(d.Events, NumberedEvent{})
			n := &d.Events[len(d.Events)-1]
			notices.hitReport(c, &n.ID, &n.ReliableEvent, guess)
		default:
			c.Require(false)
		}
	}
	return c.Err()
}
