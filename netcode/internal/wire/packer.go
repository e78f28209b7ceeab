package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/delta"
	"hindsight/netcode/internal/limits"
)

// Packer writes the server's datagrams. What does not fit in one starts the next.
type Packer struct {
	// Narrow splits a snapshot too, if it does not fit limits.SmallDatagram.
	Narrow bool
	// Unshared tells that the snapshot and its baseline are one client's own, so that no other can reuse their delta.
	Unshared bool

	coder    bitpack.Coder
	level    Level
	executed rules.CommandID
	send     func(datagram []byte)
	deltas   delta.Cache
	events   eventChain
	start    int    // the size of an empty datagram, in bits
	room     int    // the size that the present datagram may reach, in bytes
	sent     int    // bytes since Begin
	split    uint16 // counts the datagrams that were sent in fragments
}

// Begin starts a client's datagrams for this frame.
func (p *Packer) Begin(level Level, executed rules.CommandID, send func(datagram []byte)) {
	p.level, p.executed, p.send, p.sent = level, executed, send, 0
	p.open()
}

func (p *Packer) open() {
	p.coder.Reset()
	bitpack.Fixed(&p.coder, &p.level, 8)
	bitpack.Near(&p.coder, &p.executed, 0, 16)
	p.events, p.start = eventChain{}, p.coder.Pos()
	p.room = limits.SmallDatagram
}

// Size returns how many bytes were written since Begin.
func (p *Packer) Size() int { return p.sent + len(p.coder.Bytes()) }

// Flush sends the datagram that is being written.
func (p *Packer) Flush() {
	codeTag(&p.coder, partEnd)
	switch size := len(p.coder.Bytes()); {
	case p.Narrow && size > limits.SmallDatagram && size <= maxFragments*smallFragment:
		p.sendFragments(p.coder.Bytes(), smallFragment)
	case size > limits.Datagram:
		p.sendFragments(p.coder.Bytes(), largeFragment)
	default:
		p.send(p.coder.Bytes())
	}
	p.sent += len(p.coder.Bytes())
	p.open()
}

func (p *Packer) add(tag part, write func(*bitpack.Coder)) {
	room := 8 * (p.room - 1) // one byte is for the end tag
	before := p.coder.Pos()
	codeTag(&p.coder, tag)
	write(&p.coder)
	if p.coder.Pos() > room && before > p.start {
		p.coder.Rewind(before)
		p.Flush()
		p.add(tag, write)
	}
}

// Snapshot adds a snapshot, as a difference from a basis, which has no Earlier if Unshared is set.
// Unless Unshared is set, one ID must always mean one snapshot.
// It tells whether the snapshot is too large for a small datagram. The rest of a large one is filled too.
func (p *Packer) Snapshot(s *game.Snapshot, from delta.Basis, d Delivery) (large bool) {
	p.add(partSnapshot, func(c *bitpack.Coder) {
		codeDelivery(c, &d)
		if p.Unshared {
			p.deltas.EncodeOwn(c, s, from.Base)
		} else {
			p.deltas.Encode(c, s, from)
		}
	})
	p.events.follow(s, from)
	large = len(p.coder.Bytes()) >= limits.SmallDatagram
	if large && !p.Narrow {
		p.room = limits.Datagram
	}
	return large
}

// State adds the player's state after the executed command.
func (p *Packer) State(veto VetoID, player *game.Player) {
	s := State{Veto: veto, Player: *player}
	p.add(partState, func(c *bitpack.Coder) { codeState(c, &s, p.executed) })
}

// Warp adds a warp.
func (p *Packer) Warp(w *game.Warp) { p.add(partWarp, func(c *bitpack.Coder) { codeWarp(c, w) }) }

// Timing adds the client's timing.
func (p *Packer) Timing(t Timing) { p.add(partTiming, func(c *bitpack.Coder) { codeTiming(c, &t) }) }

// Truth adds where a player really is.
func (p *Packer) Truth(t Truth) { p.add(partTruth, func(c *bitpack.Coder) { codeTruth(c, &t) }) }

// Event adds a reliable event. They must come in order of ID.
func (p *Packer) Event(id EventID, n *ReliableEvent) {
	switch {
	case n.Echo:
		p.add(partEcho, func(c *bitpack.Coder) { p.events.echo(c, &id, n, Guess{}) })
	case n.Kind == KindHitReport:
		p.add(partHitReport, func(c *bitpack.Coder) { p.events.hitReport(c, &id, n, Guess{}) })
	default:
		p.add(partEvent, func(c *bitpack.Coder) { p.events.next(c, &id, n, Guess{}) })
	}
}
