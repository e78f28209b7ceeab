package client

import (
	"cmp"
	"slices"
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

	chosen   []*block
	up       wire.ClientDatagram
	buffer   []byte
	digester wire.Checksummer
}

// block is a run of commands that are repeated together, since a run codes smaller than its parts.
type block struct {
	last   rules.CommandID
	repeat timing.Repeat
	sentAt time.Duration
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
	// Under a budget, packets are kept small enough for this many a second.
	budgetPackets = 20
	// These are about the bytes of a packet with no commands, and of each command.
	packetOverhead, commandSize = 70, 4
)

func (p *play) sendCommands() {
	s, newest := &p.stream, p.prediction.newest()
	if p.now < s.due || p.conn.OverBudget(p.now) || newest == s.recent[0] && p.now-s.last < idleInterval {
		return
	}
	copies := 1
	if p.vars.MaxPackets > 0 {
		interval := time.Second / time.Duration(p.vars.MaxPackets)
		allowed := min(1+int((p.now-s.due)/interval), maxPacketCopies)
		s.due = max(s.due+time.Duration(allowed)*interval, p.now-interval/2)
		if p.vars.Resend && p.conn.Budget(p.now) == 0 {
			copies = timing.Copies(p.conn.Loss(), packetRisk, allowed)
		}
	}
	s.last = p.now

	p.fillDatagram(&s.up)
	p.probe.Sending(&s.up)
	for range copies {
		p.sendSplit(s.up.Commands)
		copy(s.recent[1:], s.recent[:])
		s.recent[0] = newest
	}
}

// sendSplit sends the datagram with these commands, or two with half each if it would not pass every MTU.
func (p *play) sendSplit(commands []game.Command) {
	s, part := &p.stream, p.stream.up
	part.Commands = commands
	s.buffer = part.Append(s.buffer[:0])
	if len(s.buffer) <= limits.SmallDatagram || len(commands) < 2 {
		p.conn.Send(p.now, s.buffer)
		return
	}
	p.sendSplit(commands[len(commands)/2:])
	p.sendSplit(commands[:len(commands)/2])
}

// room returns how many commands a packet may hold.
func (p *play) room() int {
	budget := p.conn.Budget(p.now)
	if budget == 0 {
		return limits.Commands
	}
	return max(2*blockSize, min(limits.Commands, (budget/budgetPackets-packetOverhead)/commandSize))
}

func (p *play) fillDatagram(up *wire.ClientDatagram) {
	pr := &p.prediction
	*up = wire.ClientDatagram{Level: p.level, Resends: p.vars.Resend, WantsState: !p.vars.MovementEx || p.unpredicted(), Commands: up.Commands[:0]}
	up.Follows, up.Followed = p.spectator.follows, p.spectator.followed
	snapshot := p.history.Newest()
	if snapshot == nil {
		return
	}
	up.Snapshot, up.EventAck = snapshot.ID, p.notices.unbroken
	for i := range game.SnapshotID(16) {
		if p.history.Get(snapshot.ID-1-i) != nil {
			up.Earlier |= 1 << i
		}
	}
	up.Newest, up.Checksum, up.Veto = pr.newest(), p.stream.digester.Sum(pr.player()), pr.state.Veto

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
	most := rules.CommandID(min(maxDenseCommands, p.room()*3/5))
	start := min(s.recent[0], max(s.recent[packets-1], newest-min(newest, most)))
	return max(start, newest-min(newest, limits.Commands))
}

// repeatBlocks adds the due blocks of commands after done, up to dense.
func (p *play) repeatBlocks(up *wire.ClientDatagram, done, dense rules.CommandID) {
	s, loss := &p.stream, p.conn.Loss()
	for s.blocks.Len() > 0 && s.blocks.Front().last <= done {
		s.blocks.Pop()
	}
	next := done - done%blockSize + blockSize
	if s.blocks.Len() > 0 {
		next = s.blocks.Back().last + blockSize
	}
	for ; next <= up.Newest; next += blockSize {
		s.blocks.Push(block{last: next, sentAt: p.now})
		s.blocks.Back().repeat.Sent(p.now, 1, loss)
	}
	room := min(limits.Commands-int(up.Newest-dense), max(blockSize, p.room()-int(up.Newest-dense)))
	for _, b := range s.dueBlocks(p.now, p.conn.RoundTrip()+overdue, loss, dense, room/blockSize) {
		b.sentAt = p.now
		b.repeat.Sent(p.now, 1, loss)
		p.addCommands(up, max(done, b.last-blockSize), min(dense, b.last))
	}
}

// dueBlocks returns at most n blocks to repeat, in order. When more are due they
// take turns, so that a long backlog arrives whole without waiting for acknowledgements.
func (s *commandStream) dueBlocks(now, overdueAge time.Duration, loss float64, dense rules.CommandID, n int) []*block {
	s.chosen = s.chosen[:0]
	for i := range s.blocks.Len() {
		switch b := s.blocks.At(i); {
		case !b.repeat.Due(now) && b.repeat.Age(now) <= overdueAge:
		case b.last-blockSize >= dense:
			b.repeat.Sent(now, 1, loss) // it is in the packet already
		default:
			s.chosen = append(s.chosen, b)
		}
	}
	if len(s.chosen) > n {
		slices.SortStableFunc(s.chosen, func(a, b *block) int { return cmp.Compare(a.sentAt, b.sentAt) })
		s.chosen = s.chosen[:n]
		slices.SortFunc(s.chosen, func(a, b *block) int { return cmp.Compare(a.last, b.last) })
	}
	return s.chosen
}

func (p *play) addCommands(up *wire.ClientDatagram, after, last rules.CommandID) {
	for id := after + 1; id <= last; id++ {
		up.Commands = append(up.Commands, p.prediction.step(id).command)
	}
}
