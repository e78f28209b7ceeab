package client

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// commandStream sends each command until the server has run it. A packet holds
// the commands of the last few packets, which covers single losses at no delay,
// and whichever older blocks are due for a repeat, which covers bursts.
type commandStream struct {
	executed rules.CommandID
	// recent has the newest command of each of the last packets, newest first.
	recent [maxDense + 1]rules.CommandID
	blocks deque.Deque[block]
	due    time.Duration
	last   time.Duration

	up       wire.Up
	buffer   []byte
	digester wire.Digester
}

// block is a run of commands that are repeated together, since a run codes smaller than its parts.
type block struct {
	last   rules.CommandID
	repeat timing.Repeat
}

const (
	blockSize = 8
	// A command goes in every packet until all copies are lost this rarely.
	denseRisk = 0.0004
	maxDense  = 48
	// maxDenseCommands leaves room for older blocks when frames are slow.
	maxDenseCommands = 96
	// A block that is unacknowledged this long after a round trip is holding the
	// server up, whatever the measured loss says, and goes in every packet.
	overdue = 200 * time.Millisecond
	// idleInterval is how often a packet goes out when there is no new command.
	idleInterval = 50 * time.Millisecond
	// A slow client sends up to this many copies of a packet on a lossy link.
	maxPacketCopies = 3
	packetRisk      = 0.02
)

func (p *play) sendCommands() {
	s, newest := &p.stream, p.prediction.newest()
	if p.now < s.due || newest == s.recent[0] && p.now-s.last < idleInterval {
		return
	}
	copies := 1
	if p.vars.MaxPackets > 0 {
		interval := time.Second / time.Duration(p.vars.MaxPackets)
		allowed := min(1+int((p.now-s.due)/interval), maxPacketCopies)
		s.due = max(s.due+time.Duration(allowed)*interval, p.now-interval/2)
		if p.vars.Resend {
			copies = timing.Copies(p.conn.Loss(), packetRisk, allowed)
		}
	}
	s.last = p.now

	p.fillDatagram(&s.up)
	p.probe.Sending(&s.up)
	for s.buffer = s.up.Append(s.buffer[:0]); len(s.buffer) > limits.Datagram; s.buffer = s.up.Append(s.buffer[:0]) {
		s.up.Commands = append(s.up.Commands[:0], s.up.Commands[len(s.up.Commands)/4:]...)
	}
	for range copies {
		p.conn.Send(p.now, s.buffer)
		copy(s.recent[1:], s.recent[:])
		s.recent[0] = newest
	}
}

func (p *play) fillDatagram(up *wire.Up) {
	pr := &p.prediction
	*up = wire.Up{Level: p.level, Resends: p.vars.Resend, WantsState: !p.vars.MovementEx || p.unpredicted(), Commands: up.Commands[:0]}
	up.Follows, up.Followed = p.spectator.follows, p.spectator.followed
	snapshot := p.history.Newest()
	if snapshot == nil {
		return
	}
	up.Snapshot, up.Notice = snapshot.ID, p.notices.unbroken
	for i := range game.SnapshotID(16) {
		if p.history.Get(snapshot.ID-1-i) != nil {
			up.Earlier |= 1 << i
		}
	}
	up.Newest, up.Claim, up.Veto = pr.newest(), p.stream.digester.Sum(pr.player()), pr.state.Veto

	done := max(p.stream.executed, pr.base.command.ID)
	dense := max(done, p.denseStart())
	if p.vars.Resend {
		p.repeatBlocks(up, done, dense)
	}
	p.addCommands(up, dense, up.Newest)
}

// denseStart returns the last command that is too old to be in every packet.
func (p *play) denseStart() rules.CommandID {
	s, newest := &p.stream, p.prediction.newest()
	packets := p.vars.PacketDup + 1
	if p.vars.Resend {
		packets = max(2, timing.Copies(p.conn.Loss(), denseRisk, maxDense))
	}
	start := min(s.recent[0], max(s.recent[packets-1], newest-min(newest, maxDenseCommands)))
	return max(start, newest-min(newest, limits.Commands))
}

// repeatBlocks adds the due blocks of commands after done, up to dense.
func (p *play) repeatBlocks(up *wire.Up, done, dense rules.CommandID) {
	s, loss := &p.stream, p.conn.Loss()
	for s.blocks.Len() > 0 && s.blocks.Front().last <= done {
		s.blocks.Pop()
	}
	next := done - done%blockSize + blockSize
	if s.blocks.Len() > 0 {
		next = s.blocks.Back().last + blockSize
	}
	for ; next <= up.Newest; next += blockSize {
		s.blocks.Push(block{last: next})
		s.blocks.Back().repeat.Sent(p.now, 1, loss)
	}
	room := limits.Commands - int(up.Newest-dense)
	for i := 0; i < s.blocks.Len() && len(up.Commands)+blockSize <= room; i++ {
		if b := s.blocks.At(i); b.repeat.Due(p.now) || b.repeat.Age(p.now) > p.conn.RoundTrip()+overdue {
			b.repeat.Sent(p.now, 1, loss)
			p.addCommands(up, max(done, b.last-blockSize), min(dense, b.last))
		}
	}
}

func (p *play) addCommands(up *wire.Up, after, last rules.CommandID) {
	for id := after + 1; id <= last; id++ {
		up.Commands = append(up.Commands, p.prediction.step(id).command)
	}
}
