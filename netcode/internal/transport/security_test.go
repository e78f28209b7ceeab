package transport

import (
	"bytes"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/netsim"
)

func stranger() netip.AddrPort { return netip.MustParseAddrPort("127.0.0.2:6000") }

// recorded plays a handshake and a little more, and returns all that the client sent.
func recorded() (*pair, [][]byte) {
	p := newPair(netsim.Conditions{})
	var sent [][]byte
	write := p.client.write
	p.client.write = func(b []byte) { sent = append(sent, slices.Clone(b)); write(b) }
	p.run(100 * time.Millisecond)
	p.client.Send(p.now, []byte("a secret datagram"))
	p.client.SendMessage(p.now, []byte("a secret message"))
	return p.run(100 * time.Millisecond), sent
}

func TestAnUnprovenAddressCostsNothingAndGetsNoMoreThanItSent(t *testing.T) {
	p, sent := recorded()
	wrongVersion := slices.Clone(sent[0])
	wrongVersion[5]++
	p.refusal = errors.New(strings.Repeat("long ", 100))
	for _, b := range append(sent, NewQuery().Packet(), NewQuery().Packet()[:helloSize], wrongVersion) {
		got := 0
		p.tap = func(_ netip.AddrPort, answer []byte) { got += len(answer) }
		for _, packet := range [][]byte{b, b[:len(b)-1]} {
			_, _, _ = p.listener.Receive(p.now, stranger(), packet)
			if got > len(b) || len(p.listener.conns) != 1 || p.server.Addr != clientAddr() {
				t.Errorf("%d bytes of kind %d got %d back, and left %d connections", len(b), b[0], got, len(p.listener.conns))
			}
		}
	}
}

func TestACookieRunsOut(t *testing.T) {
	p, sent := recorded()
	open := sent[slices.IndexFunc(sent, func(b []byte) bool { return kind(b[0]) == kindOpen })]
	if _, _, err := p.listener.Receive(p.now+2*limits.Cookie, clientAddr(), open); !errors.Is(err, errMalformed) {
		t.Errorf("an old open gave %v", err)
	}
}

func TestPacketsAreSecretAndCannotBeReplayedOrAltered(t *testing.T) {
	p, sent := recorded()
	if len(p.heard) != 1 || bytes.Contains(slices.Concat(sent...), []byte("secret")) {
		t.Fatalf("heard %q, or it was in the clear", p.heard)
	}
	for _, b := range sent {
		if _, datagram, _ := p.listener.Receive(p.now, clientAddr(), b); datagram != nil || p.admitted != 1 {
			t.Errorf("a replay of kind %d was taken", b[0])
		}
	}
	fresh := slices.Clone(p.client.seal(kindDatagram, []byte("move")))
	for bit := range 8 * len(fresh) {
		altered := slices.Clone(fresh)
		altered[bit/8] ^= 1 << (bit % 8)
		if _, datagram, _ := p.listener.Receive(p.now, clientAddr(), altered); datagram != nil || !p.server.Open() {
			t.Fatalf("a packet with bit %d flipped was taken", bit)
		}
	}
	if _, datagram, _ := p.listener.Receive(p.now, clientAddr(), fresh); string(datagram) != "move" {
		t.Error("the forgeries spoilt the real packet")
	}
}

func TestAPeerWhoCannotBeServedIsToldWhy(t *testing.T) {
	p := newPair(netsim.Conditions{})
	p.refusal = errors.New("the server is full")
	if why := fmt.Sprint(p.run(time.Second).client.Err()); why != "the server is full" || len(p.listener.conns) > 0 {
		t.Errorf("the client was told %q", why)
	}
	p = newPair(netsim.Conditions{})
	hello := p.hello()
	hello[1+len(magic)]++
	_, _, _ = p.listener.Receive(p.now, clientAddr(), hello)
	if why := fmt.Sprint(p.run(tick).client.Err()); !strings.Contains(why, "protocol 1 and this game 2") {
		t.Errorf("the client was told %q", why)
	}
}

func TestAClosedConnectionRepeatsWhyUntilItIsForgotten(t *testing.T) {
	p := newPair(netsim.Conditions{}).run(time.Second)
	p.down.Loss = 1
	p.server.Close("wrong password")
	p.down.Loss = 0
	if why := fmt.Sprint(p.run(time.Second).client.Err()); why != "wrong password" {
		t.Errorf("the client was told %q", why)
	}
	p.listener.Sweep(p.now + linger)
	if len(p.listener.conns) != 0 {
		t.Error("it is still kept")
	}
}

func TestOnlyTheHolderOfTheShownKeyCanAnswer(t *testing.T) {
	p := newPair(netsim.Conditions{})
	p.listener.public = NewKey().Public() // an impostor shows the real server's
	p.run(time.Second)
	if p.client.Open() || p.admitted != 0 {
		t.Error("the impostor got a connection")
	}
	p = newPair(netsim.Conditions{})
	p.client.dialer.trust = func(key PublicKey) error { return fmt.Errorf("not %x", key) }
	p.run(time.Second)
	if fmt.Sprint(p.client.Err()) != fmt.Sprintf("not %x", p.listener.Key.Public()) || p.admitted != 0 {
		t.Errorf("a key that the client does not trust gave %v", p.client.Err())
	}
}

func TestANewAddressIsServedOnlyOnceItHasAnswered(t *testing.T) {
	p := newPair(netsim.Conditions{}).run(time.Second)
	forged := slices.Clone(p.client.seal(kindDatagram, []byte("from a victim's address")))
	toVictim := 0
	p.tap = func(to netip.AddrPort, b []byte) {
		if to == stranger() {
			toVictim += len(b)
		}
	}
	_, _, _ = p.listener.Receive(p.now, stranger(), forged)
	p.chatter(100)
	if toVictim > len(forged) || p.server.Addr != clientAddr() {
		t.Errorf("the victim got %d bytes for %d", toVictim, len(forged))
	}
	p.addr = stranger()
	p.client.Send(p.now, []byte("I have moved"))
	p.run(3 * tick)
	if p.server.Addr != stranger() || p.heard[len(p.heard)-1] != "I have moved" {
		t.Errorf("the server has the client at %v", p.server.Addr)
	}
}

// FuzzPacket tries each input as it is, and as the content of a sealed packet, which only a peer could send.
func FuzzPacket(f *testing.F) {
	stream := NewKCP()
	stream.Send(0, []byte("message"))
	stream.Flush(func(segment []byte) { f.Add(append([]byte{byte(kindSegment)}, segment...)) })
	f.Add(newPair(netsim.Conditions{}).hello())
	f.Add(NewQuery().Packet())
	for k := range kindAnswer + 2 {
		f.Add(append(request(k, 0, helloSize), make([]byte, helloSize)...))
	}
	p := newPair(netsim.Conditions{}).run(keepAlive)
	f.Fuzz(func(t *testing.T, b []byte) {
		if !p.server.Open() || !p.client.Open() || p.server.next > 1000 {
			p = newPair(netsim.Conditions{}).run(keepAlive)
		}
		dialling := Dial(p.now, NewKCP(), func([]byte) {}, nil)
		dialling.dialer.nonce = 0
		_, _ = dialling.Receive(p.now, b)
		_, _, _ = p.listener.Receive(p.now, stranger(), b)
		if len(b) == 0 {
			return
		}
		_, _ = p.client.Receive(p.now, p.server.seal(kind(b[0]), b[1:]))
		_, datagram, err := p.listener.Receive(p.now, clientAddr(), p.client.seal(kind(b[0]), b[1:]))
		if len(datagram) > limits.Packet || err != nil && datagram != nil {
			t.Fatalf("%d bytes came with %v", len(datagram), err)
		}
		p.run(tick).server.NextMessage(p.now)
		if loss := p.server.MeasuredLoss(); loss < 0 || loss > 1 || p.server.RoundTrip() < 0 {
			t.Fatalf("loss %v, round trip %v", loss, p.server.RoundTrip())
		}
	})
}
