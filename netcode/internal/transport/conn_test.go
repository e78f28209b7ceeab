package transport

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/netsim"
)

const tick = 5 * time.Millisecond

func clientAddr() netip.AddrPort { return netip.MustParseAddrPort("127.0.0.1:5000") }

// pair is a client and a listener joined by simulated links, with no socket.
type pair struct {
	now            time.Duration
	up, down       *netsim.Link
	client, server *Conn
	listener       Listener
	admitted       int
	refusal        error
	heard          []string // the datagrams that reached the server
}

func newPair(c netsim.Conditions) *pair {
	p := &pair{now: time.Hour, up: netsim.NewLink(1), down: netsim.NewLink(2)}
	p.up.Conditions, p.down.Conditions = c, c
	p.client = Dial(p.now, NewKCP(), func(b []byte) { p.up.Send(p.now, b) })
	p.listener = Listener{
		Write:     func(_ netip.AddrPort, b []byte) { p.down.Send(p.now, b) },
		NewStream: func(netip.AddrPort) Stream { return NewKCP() },
		Admit:     func(c *Conn) error { p.server = c; p.admitted++; return p.refusal },
	}
	return p
}

func (p *pair) run(d time.Duration) *pair {
	for end := p.now + d; p.now < end; p.now += tick {
		p.client.Flush(p.now)
		for _, b := range p.arrived(p.up) {
			if _, datagram, _ := p.listener.Receive(p.now, clientAddr(), b); len(datagram) > 0 {
				p.heard = append(p.heard, string(datagram))
			}
		}
		if p.server != nil {
			p.server.Flush(p.now)
		}
		for _, b := range p.arrived(p.down) {
			_, _ = p.client.Receive(p.now, b)
		}
	}
	return p
}

func (p *pair) arrived(l *netsim.Link) (packets [][]byte) {
	for packet, ok := l.Receive(p.now); ok; packet, ok = l.Receive(p.now) {
		packets = append(packets, packet.Data)
	}
	return packets
}

// chatter sends numbered datagrams both ways, one a tick.
func (p *pair) chatter(count int) {
	for i := range count {
		p.client.Send(p.now, fmt.Append(nil, i))
		p.server.Send(p.now, []byte{1})
		p.run(tick)
	}
}

func (p *pair) hello() []byte {
	p.client.Flush(p.now)
	return p.arrived(p.up)[0]
}

func TestAHandshakeOverABadLinkAdmitsOnce(t *testing.T) {
	p := newPair(netsim.Conditions{Delay: 500 * time.Millisecond, Jitter: 100 * time.Millisecond, Loss: 0.55, Dup: 0.3}).run(4 * time.Second)
	if !p.client.Open() || p.admitted != 1 {
		t.Errorf("open %v, admitted %d times", p.client.Open(), p.admitted)
	}
}

func TestARefusalNamesItsCauseAndIsNoLargerThanTheHello(t *testing.T) {
	for _, c := range []struct {
		protocol byte
		refusal  error
		want     string
	}{
		{Protocol, errors.New("the server is full"), "the server is full"},
		{Protocol, errors.New(strings.Repeat("long ", 100)), "long long"},
		{Protocol + 1, nil, "the server speaks protocol"},
	} {
		p := newPair(netsim.Conditions{})
		hello := p.hello()
		hello[1+len(magic)], p.refusal = c.protocol, c.refusal
		_, _, _ = p.listener.Receive(p.now, clientAddr(), hello)
		answer := p.arrived(p.down)[0]
		_, _ = p.client.Receive(p.now, answer)
		if !strings.HasPrefix(fmt.Sprint(p.client.Err()), c.want) || p.client.Open() || len(answer) > len(hello) || len(p.listener.conns) > 0 {
			t.Errorf("want %q: got %v in %d bytes", c.want, p.client.Err(), len(answer))
		}
	}
}

func TestAnAddressThatNeverAnswersGetsOnlyTheWelcome(t *testing.T) {
	p := newPair(netsim.Conditions{})
	_, _, _ = p.listener.Receive(p.now, clientAddr(), p.hello())
	p.server.SendMessage(p.now, []byte("news"))
	p.server.Flush(p.now + time.Second)
	p.server.Close("timed out")
	if got := p.arrived(p.down); len(got) != 1 {
		t.Errorf("%d packets went out", len(got))
	}
}

func TestClosingTellsThePeerWhyInCleanText(t *testing.T) {
	p := newPair(netsim.Conditions{}).run(time.Second)
	p.server.Close("kicked\x1b")
	p.run(tick)
	if why := fmt.Sprint(p.client.Err()); p.client.Open() || p.server.Open() || !strings.HasPrefix(why, "kicked") || strings.Contains(why, "\x1b") {
		t.Errorf("the client heard %q", why)
	}
}

func TestAnIdleLinkStaysAliveAndADeadOneFallsSilent(t *testing.T) {
	p := newPair(netsim.Conditions{}).run(5 * time.Second)
	idle := p.client.Silence(p.now)
	p.down.Loss = 1
	if dead := p.run(5 * time.Second).client.Silence(p.now); idle > keepAlive+tick || dead < 5*time.Second {
		t.Errorf("silent for %v when idle and %v when dead", idle, dead)
	}
}

func TestDoubledAndReorderedDatagramsArriveOnceAcrossTheSequenceWrap(t *testing.T) {
	const count = math.MaxUint16 + 1000
	p := newPair(netsim.Conditions{Jitter: 40 * time.Millisecond, Dup: 0.3}).run(time.Second)
	p.chatter(count)
	p.run(time.Second)
	total := len(p.heard)
	slices.Sort(p.heard)
	if distinct := len(slices.Compact(p.heard)); total != count || distinct != count || p.server.MeasuredLoss() != 0 {
		t.Errorf("%d arrived, %d distinct, of %d; loss %v", total, distinct, count, p.server.MeasuredLoss())
	}
}

func TestLossAndRoundTripAreMeasuredInEachDirection(t *testing.T) {
	for _, c := range []struct {
		trip     time.Duration
		up, down float64
	}{{0, 0, 0}, {100 * time.Millisecond, 0.2, 0}, {time.Second, 0.1, 0.55}} {
		p := newPair(netsim.Conditions{Delay: c.trip / 2}).run(2 * time.Second)
		p.up.Loss, p.down.Loss = c.up, c.down
		p.chatter(3000)
		for end, loss := range map[*Conn]float64{p.client: c.up, p.server: c.down} {
			if math.Abs(end.Loss()-loss) > 0.08 || math.Abs(end.MeasuredLoss()-(c.up+c.down)/2) > 0.06 || (end.RoundTrip()-c.trip).Abs() > 2*tick {
				t.Errorf("%+v: loss out %.2f, mean %.2f, round trip %v", c, end.Loss(), end.MeasuredLoss(), end.RoundTrip())
			}
		}
	}
}

func TestAnEchoOfAPacketNeverSentIsNotARoundTrip(t *testing.T) {
	p := newPair(netsim.Conditions{}).run(time.Second)
	h := header{kind: kindDatagram, token: p.client.token, sequence: p.client.sequence, echo: p.server.sequence - 500}
	if _, _, err := p.listener.Receive(p.now, clientAddr(), h.append(nil)); err != nil || p.server.RoundTrip() > 2*tick {
		t.Errorf("round trip %v, error %v", p.server.RoundTrip(), err)
	}
}

func TestMalformedPacketsAreRefusedAndHarmNothing(t *testing.T) {
	p := newPair(netsim.Conditions{}).run(time.Second)
	packet := func(k kind, tok token, size int) []byte {
		return append(header{kind: k, token: tok, sequence: 100, held: noEcho}.append(nil), make([]byte, size)...)
	}
	ours := p.client.token
	for name, b := range map[string][]byte{
		"empty": nil, "short": packet(kindBye, ours, 0)[:headerSize-1], "long": packet(kindBye, ours, limits.Packet),
		"unknown kind": packet(kindBye+1, ours, 0), "another token": packet(kindBye, ours+1, 0), "bad segment": packet(kindSegment, ours, 40),
		"short hello": []byte("\x01" + magic + "\x01abcd"), "another's refusal": packet(kindRefusal, token(p.client.nonce+1), 0),
	} {
		_, _, atServer := p.listener.Receive(p.now, clientAddr(), b)
		if _, atClient := p.client.Receive(p.now, b); !errors.Is(atServer, ErrMalformed) || !errors.Is(atClient, ErrMalformed) {
			t.Errorf("%s: got %v and %v", name, atServer, atClient)
		}
	}
	if _, _, err := p.listener.Receive(p.now, netip.MustParseAddrPort("127.0.0.1:5001"), packet(kindBye, ours, 0)); err == nil {
		t.Error("a packet from another address was taken")
	}
	if p.chatter(1); len(p.heard) != 1 || !p.client.Open() {
		t.Error("the connection did not survive")
	}
	p.listener.Forget(p.server)
	if p.chatter(1); len(p.heard) != 1 {
		t.Error("a forgotten connection was still heard")
	}
}

func TestMessagesArriveOnceAndInOrderThroughLoss(t *testing.T) {
	for _, loss := range []float64{0, 0.2, 0.55} {
		synctest.Test(t, func(t *testing.T) {
			p := newPair(netsim.Conditions{Delay: 250 * time.Millisecond, Jitter: 50 * time.Millisecond, Loss: loss, Dup: 0.1})
			var sent, got [][]byte
			for i := range 60 {
				sent = append(sent, bytes.Repeat([]byte{byte(i)}, []int{1, 200, limits.Message}[i%3]))
				p.client.SendMessage(p.now, sent[i])
			}
			for end := p.now + time.Minute; p.now < end && p.client.Backlog() > 0; time.Sleep(tick) {
				if p.run(tick); p.server == nil {
					continue
				}
				for m, ok := p.server.NextMessage(p.now); ok; m, ok = p.server.NextMessage(p.now) {
					got = append(got, m)
				}
			}
			if !slices.EqualFunc(got, sent, bytes.Equal) || p.client.Backlog() > 0 {
				t.Errorf("loss %v: %d of %d arrived, backlog %d", loss, len(got), len(sent), p.client.Backlog())
			}
		})
	}
}

// FuzzPacket writes the connection's token into each packet, so that it gets past the header.
func FuzzPacket(f *testing.F) {
	stream := NewKCP()
	stream.Send(0, []byte("message"))
	stream.Flush(func(segment []byte) { f.Add(append(header{kind: kindSegment, sequence: 9}.append(nil), segment...)) })
	f.Add(newPair(netsim.Conditions{}).hello())
	for k := range kindBye + 2 {
		f.Add(append(header{kind: k, sequence: math.MaxInt16}.append(nil), "text\xff"...))
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		p := newPair(netsim.Conditions{}).run(keepAlive)
		ours := slices.Clone(b)
		copy(ours[min(1, len(b)):], header{token: p.client.token}.append(nil)[1:5])
		for _, packet := range [][]byte{b, ours} {
			_, _ = p.client.Receive(p.now, packet)
			if _, datagram, err := p.listener.Receive(p.now, clientAddr(), packet); len(datagram) > limits.Packet || err != nil && datagram != nil {
				t.Fatalf("%d bytes came with %v", len(datagram), err)
			}
		}
		p.run(tick).server.NextMessage(p.now)
		if loss := p.server.MeasuredLoss(); loss < 0 || loss > 1 || p.server.RoundTrip() < 0 || p.server.RoundTrip() > time.Second {
			t.Fatalf("loss %v, round trip %v", loss, p.server.RoundTrip())
		}
	})
}
