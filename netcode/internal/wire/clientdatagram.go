package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
)

// Level counts the server's maps, and wraps. A datagram from another level is ignored.
type Level uint8

// VetoID counts a player's vetoes on one map, and wraps.
type VetoID uint8

// Guess is what a reader knows of the counters that travel as their low bits only.
type Guess struct {
	Command  rules.CommandID
	Snapshot game.SnapshotID
	Time     rules.Millis
}

// ClientDatagram is a datagram from a client.
type ClientDatagram struct {
	Level Level
	// Resends promises that a missing command will come again, so the server should wait for it.
	Resends bool
	// WantsState asks for his exact state in every snapshot, and for warps at once.
	WantsState bool
	// Followed, if Follows is set, is the player through whom he spectates.
	Follows  bool
	Followed rules.PlayerID

	// Snapshot is the newest that he has, or 0. Bit i of Earlier is set if he
	// also has the one i+1 before it.
	Snapshot game.SnapshotID
	Earlier  uint16
	// EventAck is the last of the unbroken run that he has.
	EventAck EventID

	// Newest is his last command, Claim the digest of his state after it, and
	// Veto the last veto that went into that state.
	Newest   rules.CommandID
	Checksum Checksum
	Veto     VetoID

	// Commands are in order of ID, with gaps.
	Commands []game.Command
}

// Append adds the datagram to b. The commands' order is part of the format.
func (u *ClientDatagram) Append(b []byte) []byte {
	c := coder{data: b, pos: 8 * len(b)}
	u.code(&c, Guess{})
	return c.data
}

// Parse reads a datagram into u, reusing its memory.
func (u *ClientDatagram) Parse(b []byte, guess Guess) error {
	*u = ClientDatagram{Commands: u.Commands[:0]}
	c := coder{data: b, reading: true}
	u.code(&c, guess)
	return c.err()
}

func (u *ClientDatagram) code(c *coder, guess Guess) {
	fixed(c, &u.Level, 8)
	c.flag(&u.Resends)
	c.flag(&u.WantsState)
	if c.flag(&u.Follows) {
		c.player(&u.Followed)
	}
	if !c.when(u.Snapshot != 0) {
		return
	}
	near(c, &u.Snapshot, guess.Snapshot, 16)
	if c.when(u.Earlier != 0xffff) {
		fixed(c, &u.Earlier, 16)
	} else {
		set(c, &u.Earlier, 0xffff)
	}
	fixed(c, &u.EventAck, 16)
	near(c, &u.Newest, guess.Command, 20)
	fixed(c, &u.Checksum, 32)
	fixed(c, &u.Veto, 8)
	u.codeCommands(c, guess)
}

func (u *ClientDatagram) codeCommands(c *coder, guess Guess) {
	count := len(u.Commands)
	natural(c, &count, 2)
	if !c.require(count <= limits.Commands) {
		return
	}
	var chain commandChain
	for i := range count {
		if c.reading {
			u.Commands = append(u.Commands, game.Command{})
		}
		cmd := &u.Commands[i]
		if i == 0 {
			back := u.Newest - cmd.ID
			natural(c, &back, 3)
			set(c, &cmd.ID, u.Newest-back)
			chain.first(c, cmd, guess)
			continue
		}
		gap := cmd.ID - chain.last.ID - 1
		natural(c, &gap, 0)
		set(c, &cmd.ID, chain.last.ID+1+gap)
		chain.next(c, cmd)
	}
}
