package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/limits"
)

// Level counts the server's maps, and wraps. A datagram from another level is ignored.
type Level uint8

// VetoID counts a player's vetoes on one map, and wraps. A veto is a correction: the server overrules a prediction with its own state.
type VetoID uint8

// Guess holds the reader's own recent values of three counters. Only their low bits travel,
// and the reader restores each to the value that is nearest to its guess.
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
	// WantsState turns Zero Ping Movement off: it asks for the player's state in every snapshot, and for warps that apply at once.
	WantsState bool
	// Followed, if Follows is set, is the player whom this spectator watches.
	Follows  bool
	Followed rules.PlayerID

	// Snapshot acknowledges the newest snapshot that the client has, or is 0.
	// Bit i of Earlier is set if it also has the one i+1 before that.
	Snapshot game.SnapshotID
	Earlier  uint16
	// EventAck acknowledges this reliable event and all before it.
	EventAck EventID

	// Newest is the client's last user command, and Checksum is of its predicted state after that command.
	// Veto is the last correction that went into that state.
	Newest   rules.CommandID
	Checksum Checksum
	Veto     VetoID

	// Commands are in order of ID, with gaps.
	Commands []game.Command
}

// Append adds the datagram to b. The commands' order is part of the format.
func (u *ClientDatagram) Append(b []byte) []byte {
	c := bitpack.Writer(b)
	u.code(&c, Guess{})
	return c.Bytes()
}

// Parse reads a datagram into u, reusing its memory.
func (u *ClientDatagram) Parse(b []byte, guess Guess) error {
	*u = ClientDatagram{Commands: u.Commands[:0]}
	c := bitpack.Reader(b)
	u.code(&c, guess)
	return c.Err()
}

func (u *ClientDatagram) code(c *bitpack.Coder, guess Guess) {
	bitpack.Fixed(c, &u.Level, 8)
	c.Flag(&u.Resends)
	c.Flag(&u.WantsState)
	if c.Flag(&u.Follows) {
		codePlayer(c, &u.Followed)
	}
	if !c.When(u.Snapshot != 0) {
		return
	}
	bitpack.Near(c, &u.Snapshot, guess.Snapshot, 16)
	if c.When(u.Earlier != 0xffff) {
		bitpack.Fixed(c, &u.Earlier, 16)
	} else {
		bitpack.Set(c, &u.Earlier, 0xffff)
	}
	bitpack.Fixed(c, &u.EventAck, 16)
	bitpack.Near(c, &u.Newest, guess.Command, 20)
	bitpack.Fixed(c, &u.Checksum, 32)
	bitpack.Fixed(c, &u.Veto, 8)
	u.codeCommands(c, guess)
}

func (u *ClientDatagram) codeCommands(c *bitpack.Coder, guess Guess) {
	count := len(u.Commands)
	bitpack.Natural(c, &count, 2)
	if !c.Require(count <= limits.Commands) {
		return
	}
	var chain commandChain
	for i := range count {
		if c.Reading() {
			u.Commands = append(u.Commands, game.Command{})
		}
		cmd := &u.Commands[i]
		if i == 0 {
			back := u.Newest - cmd.ID
			bitpack.Natural(c, &back, 3)
			bitpack.Set(c, &cmd.ID, u.Newest-back)
			chain.first(c, cmd, guess)
			continue
		}
		gap := cmd.ID - chain.last.ID - 1
		bitpack.Natural(c, &gap, 0)
		bitpack.Set(c, &cmd.ID, chain.last.ID+1+gap)
		chain.next(c, cmd)
	}
}
