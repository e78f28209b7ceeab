package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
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
	Warps       []game.Warp
	Events      []NumberedEvent
	Truths      []Truth

	fragments fragments
}

// Delivery is the part of a snapshot that differs between clients.
type Delivery struct {
	// Count numbers the snapshots sent to this client, so that he can tell a
	// lost one from one that was never sent.
	Count uint8
	// Held tells that rate held back one or more before this one.
	Held   bool
	Vitals game.Vitals
	// Follow, if Follows is set, is the player whom he spectates. Vitals are then that player's.
	Follow  Follow
	Follows bool
}

// Follow is what a spectator needs of a player besides his body.
type Follow struct {
	Player rules.PlayerID
	Aim    physics.Aim // exactly
	// Lag is how far behind this snapshot the view was that he aimed in.
	Lag  rules.Millis
	Gun  game.Gun
	Quad rules.Millis
}

// NumberedEvent is a notice with its ID.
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
)

func (c *coder) tag(p part) part {
	natural(c, &p, 0)
	return p
}

func (c *coder) delivery(d *Delivery) {
	fixed(c, &d.Count, 8)
	c.flag(&d.Held)
	natural(c, &d.Vitals.Health, 7)
	natural(c, &d.Vitals.Armour, 5)
	enum(c, &d.Vitals.Team, rules.Teams)
	if f := &d.Follow; c.flag(&d.Follows) {
		c.player(&f.Player)
		signed(c, &f.Aim.Yaw, 16)
		signed(c, &f.Aim.Pitch, 16)
		delta(c, &f.Lag, 0, 8)
		natural(c, &f.Quad, 0)
		c.gun(&f.Gun)
	}
}

// LevelOf returns the level of a datagram in either direction, which must not be empty.
func LevelOf(datagram []byte) Level { return Level(datagram[0]) }

// Parse reads a datagram into d, reusing its memory.
func (d *ServerDatagram) Parse(b []byte, held Baselines, guess Guess) error {
	return d.parse(b, held, guess, false)
}

func (d *ServerDatagram) parse(b []byte, held Baselines, guess Guess, nested bool) error {
	*d = ServerDatagram{Snapshot: d.Snapshot.Emptied(), Warps: d.Warps[:0], Events: d.Events[:0], Truths: d.Truths[:0], fragments: d.fragments}
	c := &coder{data: b, reading: true}
	fixed(c, &d.Level, 8)
	near(c, &d.Executed, guess.Command, 16)
	var notices eventChain
	for !c.failed {
		switch c.tag(0) {
		case partEnd:
			return c.err()
		case partSnapshot:
			c.require(!d.HasSnapshot)
			c.delivery(&d.Delivery)
			c.snapshot(&d.Snapshot, nil, held, guess)
			d.HasSnapshot, guess.Time = true, d.Snapshot.Time
		case partFragment:
			if whole := d.fragments.add(c); whole != nil && !nested {
				return d.parse(whole, held, guess, true)
			}
			return c.err()
		case partState:
			c.require(!d.HasState)
			c.state(&d.State, d.Executed)
			d.HasState = true
		case partTruth:
			d.Truths = append(d.Truths, Truth{})
			c.truth(&d.Truths[len(d.Truths)-1])
		case partWarp:
			d.Warps = append(d.Warps, game.Warp{})
			c.warp(&d.Warps[len(d.Warps)-1])
		case partEvent:
			d.Events = append(d.Events, NumberedEvent{})
			n := &d.Events[len(d.Events)-1]
			notices.next(c, &n.ID, &n.ReliableEvent, guess)
		case partEcho:
			d.Events = append(d.Events, NumberedEvent{})
			n := &d.Events[len(d.Events)-1]
			notices.echo(c, &n.ID, &n.ReliableEvent, guess)
		default:
			c.require(false)
		}
	}
	return c.err()
}

// Packer writes the server's datagrams. What does not fit in one starts the next.
type Packer struct {
	// Narrow splits a snapshot too, if it does not fit limits.SmallDatagram.
	Narrow bool

	coder    coder
	level    Level
	executed rules.CommandID
	send     func(datagram []byte)
	deltas   deltas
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
	p.coder.reset(p.coder.data[:0], false)
	fixed(&p.coder, &p.level, 8)
	near(&p.coder, &p.executed, 0, 16)
	p.events, p.start = eventChain{}, p.coder.pos
	p.room = limits.SmallDatagram
}

// Size returns how many bytes were written since Begin.
func (p *Packer) Size() int { return p.sent + len(p.coder.data) }

// Flush sends the datagram that is being written.
func (p *Packer) Flush() {
	p.coder.tag(partEnd)
	switch size := len(p.coder.data); {
	case p.Narrow && size > limits.SmallDatagram && size <= maxFragments*smallFragment:
		p.sendFragments(p.coder.data, smallFragment)
	case size > limits.Datagram:
		p.sendFragments(p.coder.data, largeFragment)
	default:
		p.send(p.coder.data)
	}
	p.sent += len(p.coder.data)
	p.open()
}

func (p *Packer) add(tag part, write func(*coder)) {
	room := 8 * (p.room - 1) // one byte is for the end tag
	before := p.coder.pos
	p.coder.tag(tag)
	write(&p.coder)
	if p.coder.pos > room && before > p.start {
		p.coder.rewind(before)
		p.Flush()
		p.add(tag, write)
	}
}

// Snapshot adds a snapshot, as a difference from base unless that is nil. One ID must always mean one snapshot.
// It tells whether the snapshot is too large for a small datagram. The rest of a large one is filled too.
func (p *Packer) Snapshot(s, base *game.Snapshot, d Delivery) (large bool) {
	p.add(partSnapshot, func(c *coder) {
		c.delivery(&d)
		c.splice(p.deltas.get(s, base))
	})
	large = len(p.coder.data) >= limits.SmallDatagram
	if large && !p.Narrow {
		p.room = limits.Datagram
	}
	return large
}

// State adds the player's state after the executed command.
func (p *Packer) State(veto VetoID, player *game.Player) {
	s := State{Veto: veto, Player: *player}
	p.add(partState, func(c *coder) { c.state(&s, p.executed) })
}

// Warp adds a warp.
func (p *Packer) Warp(w *game.Warp) { p.add(partWarp, func(c *coder) { c.warp(w) }) }

// Truth adds where a player really is.
func (p *Packer) Truth(t Truth) { p.add(partTruth, func(c *coder) { c.truth(&t) }) }

// Event adds a notice. They must come in order of ID.
func (p *Packer) Event(id EventID, n *ReliableEvent) {
	if n.Echo {
		p.add(partEcho, func(c *coder) { p.events.echo(c, &id, n, Guess{}) })
		return
	}
	p.add(partEvent, func(c *coder) { p.events.next(c, &id, n, Guess{}) })
}
