package cmdsender

import (
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/resend"
	"hindsight/netcode/internal/wire"
)

// Link is the connection to the server, and what has been measured of it.
type Link interface {
	Send(now time.Duration, datagram []byte)
	// Loss is the share of packets to plan on losing.
	Loss() float64
	RoundTrip() time.Duration
	// Budget is how many bytes a second congestion control allows, or 0 for no limit.
	Budget(now time.Duration) int
	OverBudget(now time.Duration) bool
}

// Commands holds the commands after Oldest, up to Newest.
type Commands interface {
	Oldest() rules.CommandID
	Newest() rules.CommandID
	Command(rules.CommandID) *game.Command
}

// Sender decides when to send a packet, and which commands go in it.
// When it is Due, Fill a datagram and then Send it.
type Sender struct {
	link     Link
	commands Commands
	vars     *config.Client

	acked rules.CommandID
	// newestIn has the newest command in each of the last packets, the latest packet first.
	newestIn   [maxRecentPackets + 1]rules.CommandID
	blocks     blockQueue
	nextSendAt time.Duration // the earliest send that keeps within cl_maxpackets
	lastSentAt time.Duration
	buffer     []byte
}

const (
	// A command goes in so many packets in a row that all of them are lost only this rarely.
	recentRisk       = 0.0004
	maxRecentPackets = 48
	// maxRecentCommands leaves room for older blocks when frames are slow.
	maxRecentCommands = 96
	// idleInterval is how often a packet goes out when there is no new command.
	idleInterval = 50 * time.Millisecond
	// A client whose frames are too slow to use up cl_maxpackets spends the rest on copies of each
	// packet, until all copies are lost as rarely as packetRisk.
	maxPacketCopies = 3
	packetRisk      = 0.02
	// Under a budget, packets are kept small enough for this many a second.
	budgetPackets = 20
	// These are about the bytes of a packet with no commands, and of each command.
	packetOverhead, commandSize = 70, 4
)

// New returns a sender. It reads commands and vars as they change.
func New(link Link, commands Commands, vars *config.Client) *Sender {
	return &Sender{link: link, commands: commands, vars: vars}
}

// Acknowledge notes that the server has run, or given up on, all commands up to this one.
func (s *Sender) Acknowledge(id rules.CommandID) { s.acked = max(s.acked, id) }

// Acked returns the last command that was acknowledged.
func (s *Sender) Acked() rules.CommandID { return s.acked }

// Due tells whether to send a packet now.
func (s *Sender) Due(now time.Duration) bool {
	if now < s.nextSendAt || s.link.OverBudget(now) {
		return false
	}
	return s.commands.Newest() != s.newestIn[0] || now-s.lastSentAt >= idleInterval
}

// Fill puts the commands into a datagram, in order: the older blocks that are due, and then the recent commands.
func (s *Sender) Fill(now time.Duration, d *wire.ClientDatagram) {
	d.Resends, d.Newest, d.Commands = s.vars.Resend, s.commands.Newest(), d.Commands[:0]
	done := max(s.acked, s.commands.Oldest())
	old := max(done, s.lastOld(now))
	if s.vars.Resend {
		recent := int(d.Newest - old)
		room := min(limits.Commands-recent, max(blockSize, s.capacity(now)-recent))
		s.blocks.track(now, done, d.Newest, s.link.Loss())
		for _, b := range s.blocks.takeDue(now, old, room/blockSize, s.link) {
			s.add(d, max(done, b.last-blockSize), min(old, b.last))
		}
	}
	s.add(d, old, d.Newest)
}

func (s *Sender) add(d *wire.ClientDatagram, after, last rules.CommandID) {
	for id := after + 1; id <= last; id++ {
		d.Commands = append(d.Commands, *s.commands.Command(id))
	}
}

// lastOld returns the last command that is too old to go in every packet.
func (s *Sender) lastOld(now time.Duration) rules.CommandID {
	newest, packets := s.commands.Newest(), s.vars.PacketDup+1
	if s.vars.Resend {
		packets = max(2, resend.Copies(s.link.Loss(), recentRisk, maxRecentPackets))
	}
	most := rules.CommandID(min(maxRecentCommands, s.capacity(now)*3/5))
	old := max(s.newestIn[packets-1], newest-min(newest, most))
	old = min(old, s.newestIn[0]) // a command that was never sent is not old
	return max(old, newest-min(newest, limits.Commands))
}

// capacity returns how many commands a packet may hold.
func (s *Sender) capacity(now time.Duration) int {
	budget := s.link.Budget(now)
	if budget == 0 {
		return limits.Commands
	}
	return max(2*blockSize, min(limits.Commands, (budget/budgetPackets-packetOverhead)/commandSize))
}

// Send sends a filled datagram.
func (s *Sender) Send(now time.Duration, d *wire.ClientDatagram) {
	copies := 1
	if s.vars.MaxPackets > 0 {
		interval := time.Second / time.Duration(s.vars.MaxPackets)
		allowed := min(1+int((now-s.nextSendAt)/interval), maxPacketCopies)
		s.nextSendAt = max(s.nextSendAt+time.Duration(allowed)*interval, now-interval/2)
		if s.vars.Resend && s.link.Budget(now) == 0 {
			copies = resend.Copies(s.link.Loss(), packetRisk, allowed)
		}
	}
	s.lastSentAt = now
	for range copies {
		s.sendSplit(now, *d, d.Commands)
		copy(s.newestIn[1:], s.newestIn[:])
		s.newestIn[0] = s.commands.Newest()
	}
}

// sendSplit sends d with these commands, or two datagrams with half each if one would not pass every MTU.
func (s *Sender) sendSplit(now time.Duration, d wire.ClientDatagram, commands []game.Command) {
	d.Commands = commands
	s.buffer = d.Append(s.buffer[:0])
	if len(s.buffer) <= limits.SmallDatagram || len(commands) < 2 {
		s.link.Send(now, s.buffer)
		return
	}
	s.sendSplit(now, d, commands[len(commands)/2:])
	s.sendSplit(now, d, commands[:len(commands)/2])
}
