package cmdsender_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/cmdsender"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

const ms = time.Millisecond

// link keeps the datagrams that are sent, and reports what it is told to.
type link struct {
	loss       float64
	roundTrip  time.Duration
	budget     int
	overBudget bool
	sent       [][]byte
}

func (l *link) Send(_ time.Duration, datagram []byte) {
	l.sent = append(l.sent, slices.Clone(datagram))
}
func (l *link) Loss() float64                 { return l.loss }
func (l *link) RoundTrip() time.Duration      { return l.roundTrip }
func (l *link) Budget(time.Duration) int      { return l.budget }
func (l *link) OverBudget(time.Duration) bool { return l.overBudget }

// commandLog makes up its commands. Their aim jumps about, so that they are costly to code.
type commandLog struct{ oldest, newest rules.CommandID }

func (c *commandLog) Oldest() rules.CommandID { return c.oldest }
func (c *commandLog) Newest() rules.CommandID { return c.newest }
func (c *commandLog) Command(id rules.CommandID) *game.Command {
	if id <= c.oldest || id > c.newest {
		return nil
	}
	aim := physics.Aim{Yaw: physics.Angle(id * id * 7919), Pitch: physics.Angle(id * id * 31 % 9000)}
	return &game.Command{ID: id, Msec: 8, Aim: aim, View: game.View{From: 1, To: 1}}
}

// server counts the copies of each command, and runs the commands in order.
type server struct {
	copies map[rules.CommandID]int
	ran    rules.CommandID
}

func (s *server) receive(d wire.ClientDatagram) {
	if s.copies == nil {
		s.copies = map[rules.CommandID]int{}
	}
	for _, c := range d.Commands {
		s.copies[c.ID]++
	}
	for s.copies[s.ran+1] > 0 {
		s.ran++
	}
}

func ids(d wire.ClientDatagram) (list []rules.CommandID) {
	for _, c := range d.Commands {
		list = append(list, c.ID)
	}
	return list
}

type client struct {
	*cmdsender.Sender
	t        *testing.T
	vars     config.Client
	link     link
	commands commandLog
	now      time.Duration
}

func newClient(t *testing.T) *client {
	c := &client{t: t, vars: config.Defaults().Client, link: link{roundTrip: 100 * ms}}
	c.Sender = cmdsender.New(&c.link, &c.commands, &c.vars)
	return c
}

// frame lets time pass, makes commands, and returns the datagrams that went out, as the server reads them.
func (c *client) frame(length time.Duration, commands rules.CommandID) (out []wire.ClientDatagram) {
	c.now, c.commands.newest, c.link.sent = c.now+length, c.commands.newest+commands, nil
	if c.Due(c.now) {
		d := wire.ClientDatagram{Snapshot: 1}
		c.Fill(c.now, &d)
		c.Send(c.now, &d)
	}
	for _, b := range c.link.sent {
		var d wire.ClientDatagram
		if err := d.Parse(b, wire.Guess{Command: c.commands.newest, Snapshot: 1}); err != nil {
			c.t.Fatal(err)
		}
		out = append(out, d)
	}
	return out
}

// play runs frames of 16 ms, and delivers the datagrams for which arrives says so. Nothing is acknowledged.
func (c *client) play(frames int, s *server, arrives func() bool) {
	for range frames {
		for _, d := range c.frame(16*ms, 2) {
			if arrives() {
				s.receive(d)
			}
		}
	}
}

func always() bool { return true }

func TestNoCommandIsLostUnlessResendingIsOff(t *testing.T) {
	for _, resend := range []bool{true, false} {
		c, s, random := newClient(t), &server{}, rand.New(rand.NewPCG(1, 2))
		c.vars.Resend, c.link.loss = resend, 0.1
		for range 50 {
			outage := random.IntN(4) == 0
			c.play(6, s, func() bool { return !outage && random.IntN(10) > 0 })
			c.Acknowledge(s.ran)
		}
		made := c.commands.newest
		c.play(30, s, always)
		if complete := s.ran >= made; complete != resend {
			t.Errorf("with cl_resend %v the server ran %d of %d commands", resend, s.ran, made)
		}
	}
}

func TestAnAcknowledgedOrDroppedCommandIsNotSentAgain(t *testing.T) {
	c := newClient(t)
	c.play(30, &server{}, always)
	c.Acknowledge(21)
	c.Acknowledge(10) // this one was overtaken
	if first := c.frame(time.Second, 0)[0].Commands[0].ID; first != 22 {
		t.Errorf("after 21 was acknowledged, the first command is %d", first)
	}
	c.commands.oldest = 35
	if first := c.frame(time.Second, 0)[0].Commands[0].ID; first != 36 {
		t.Errorf("after 35 was dropped, the first command is %d", first)
	}
}

func TestACommandRidesInMorePacketsAsLossRises(t *testing.T) {
	for loss, want := range map[float64]int{0: 2, 0.1: 4, 0.5: 12} {
		c, inARow := newClient(t), 0
		c.link.loss, c.vars.MaxPackets = loss, 0 // one packet a frame, and all before a block is due
		for inARow < 25 && slices.Contains(ids(c.frame(ms, 1)[0]), 1) {
			inARow++
		}
		if inARow != want {
			t.Errorf("at a loss of %v a command went in %d packets in a row, want %d", loss, inARow, want)
		}
	}
}

func TestWithoutResendingACommandIsRepeatedPacketDupTimes(t *testing.T) {
	c, s := newClient(t), &server{}
	c.vars.Resend, c.vars.PacketDup = false, 3
	c.play(60, s, always)
	if s.copies[1] != 4 {
		t.Errorf("command 1 was sent %d times", s.copies[1])
	}
}

func TestABlockIsRepeatedRarelyUntilItIsOverdue(t *testing.T) {
	c, early, late := newClient(t), &server{}, &server{}
	c.link.roundTrip = time.Second
	c.play(70, early, always)
	c.play(15, &server{}, always)
	c.play(10, late, always)
	if early.copies[1] < 4 || early.copies[1] > 8 || late.copies[1] != 10 {
		t.Errorf("command 1 went in %d of the first 70 packets, and in %d of 10 once overdue", early.copies[1], late.copies[1])
	}
}

func TestABacklogArrivesWholeInSmallPacketsUnderABudget(t *testing.T) {
	c, s := newClient(t), &server{}
	c.play(200, s, func() bool { return false })
	c.link.budget = 4000
	for range 40 {
		d := c.frame(16*ms, 1)[0]
		s.receive(d)
		if len(d.Commands) > 32 {
			t.Fatalf("a packet has %d commands", len(d.Commands))
		}
	}
	if s.ran < 400 {
		t.Errorf("without acknowledgements the server got only as far as %d of 400", s.ran)
	}
}

func TestALargeDatagramIsSplitToPassEveryMTU(t *testing.T) {
	c, s := newClient(t), &server{}
	for _, d := range c.frame(16*ms, limits.Commands) {
		s.receive(d)
	}
	if s.ran != limits.Commands || len(c.link.sent) < 2 {
		t.Errorf("%d commands came in %d datagrams", s.ran, len(c.link.sent))
	}
	for _, b := range c.link.sent {
		if len(b) > limits.SmallDatagram {
			t.Errorf("a datagram has %d bytes", len(b))
		}
	}
}

func TestThePacketRate(t *testing.T) {
	for _, tc := range []struct {
		name     string
		frame    time.Duration
		commands rules.CommandID
		link     link
		want     int
	}{
		{name: "keeps to cl_maxpackets", frame: ms, commands: 1, want: 63},
		{name: "is low with no new command", frame: ms, want: 20},
		{name: "follows slow frames", frame: 50 * ms, commands: 1, want: 20},
		{name: "is filled up with copies under loss", frame: 50 * ms, commands: 1, link: link{loss: 0.5}, want: 60},
		{name: "has no copies under a budget", frame: 50 * ms, commands: 1, link: link{loss: 0.5, budget: 4000}, want: 20},
		{name: "is nothing over the budget", frame: ms, commands: 1, link: link{overBudget: true}, want: 0},
	} {
		c, packets := newClient(t), 0
		c.link = tc.link
		for c.now < time.Second {
			packets += len(c.frame(tc.frame, tc.commands))
			c.Acknowledge(c.commands.newest)
		}
		if packets < tc.want-1 || packets > tc.want+1 {
			t.Errorf("the rate %s: %d packets in a second, want %d", tc.name, packets, tc.want)
		}
	}
}
