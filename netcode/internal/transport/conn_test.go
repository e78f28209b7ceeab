package transport

import (
	"bytes"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hindsight/config"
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
	listener       *Listener
	addr           netip.AddrPort
	tap            func(to netip.AddrPort, packet []byte)
	admitted       int
	refusal        error
	heard          []string // the datagrams that reached the server
}

func newPair(c netsim.Conditions) *pair {
	p := &pair{now: time.Hour, up: netsim.NewLink(1), down: netsim.NewLink(2)}
	p.up.Conditions, p.down.Conditions = c, c
	p.client = Dial(p.now, NewKCP(), func(b []byte) { p.up.Send(p.now, b) }, nil)
	p.addr = clientAddr()
	p.listener = Listen(ListenerOptions{
		Key: NewKey(), Status: func() []byte { return make([]byte, MaxStatus) },
		Write: func(to netip.AddrPort, b []byte) {
			if p.tap != nil {
				p.tap(to, b)
			}
			if to == p.addr {
				p.down.Send(p.now, b)
			}
		},
		NewStream: func(netip.AddrPort) Stream { return NewKCP() },
		Allow:     func(netip.Addr) error { return p.refusal },
		Admit:     func(c *Conn) { p.server = c; p.admitted++ },
	})
	return p
}

func (p *pair) run(d time.Duration) *pair {
	for end := p.now + d; p.now < end; p.now += tick {
		p.client.Flush(p.now)
		for _, b := range p.arrived(p.up) {
			if _, datagram, _ := p.listener.Receive(p.now, p.addr, b); len(datagram) > 0 {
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
	p := newPair(netsim.Conditions{Delay: 500 * time.Millisecond, Jitter: 100 * time.Millisecond, Loss: 0.55, Dup: 0.3}).run(6 * time.Second)
	if !p.client.Open() || p.admitted != 1 {
		t.Errorf("open %v, admitted %d times", p.client.Open(), p.admitted)
	}
}

func TestClosingTellsThePeerWhyInCleanText(t *testing.T) {
	p := newPair(netsim.Conditions{}).run(time.Second)
	p.server.Close("kicked\x1b")
	p.run(tick)
	if why := fmt.Sprint(p.client.Err()); p.client.Open() || p.server.Open() ||
		!strings.HasPrefix(why, "kicked") || strings.Contains(why, "\x1b") {
		t.Errorf("the client heard %q", why)
	}
}

func TestAPeersReasonIsCleanedAsChatIs(t *testing.T) {
	texts := []string{"cut \xe2\x80", strings.Repeat("é\x00", limits.Packet)}
	for r := range rune(0x10000) {
		texts = append(texts, "a"+string(r))
	}
	for _, text := range texts {
		if got, want := peerReason([]byte(text)).Error(), config.CleanText(text, maxReason); got != want {
			t.Fatalf("%q became %q, want %q", text, got, want)
		}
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
				p.run(tick)
				if p.server == nil {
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
