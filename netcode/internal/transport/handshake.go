package transport

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"hindsight/config"
)

// helloInterval is short, so that a lossy link loses little time to each lost hello.
const helloInterval = 50 * time.Millisecond

func randomWord() uint32 {
	var b [4]byte
	_, _ = rand.Read(b[:]) // documented never to fail
	return binary.BigEndian.Uint32(b[:])
}

func reasonBytes(reason string) []byte { return []byte(reason[:min(len(reason), maxReason)]) }

func peerReason(text []byte) error { return errors.New(config.CleanText(string(text), maxReason)) }

// Dial starts a connection. Flush repeats its hello until the server answers.
func Dial(now time.Duration, stream Stream, write func(packet []byte)) *Conn {
	c := newConn(now, stream, write)
	c.nonce = randomWord()
	return c
}

func (c *Conn) sendHello() {
	if c.now-c.lastOut < helloInterval {
		return
	}
	hello := append(make([]byte, 0, helloSize), byte(kindHello))
	hello = binary.BigEndian.AppendUint32(append(append(hello, magic...), Protocol), c.nonce)
	c.emit(hello[:helloSize])
}

func (c *Conn) receiveAnswer(now time.Duration, packet []byte) error {
	if len(packet) < 5 || binary.BigEndian.Uint32(packet[1:]) != c.nonce {
		return ErrMalformed
	}
	switch body := packet[5:]; {
	case c.open:
	case kind(packet[0]) == kindRefusal:
		c.err = peerReason(body)
	case len(body) == 4:
		c.token, c.open, c.lastIn = token(binary.BigEndian.Uint32(body)), true, now
	default:
		return ErrMalformed
	}
	return nil
}

// Listener is the server's end of all connections.
type Listener struct {
	// Write sends a packet.
	Write func(to netip.AddrPort, packet []byte)
	// NewStream makes the reliable stream of a new connection.
	NewStream func(from netip.AddrPort) Stream
	// Admit takes a new connection, or returns why not, which the peer is told.
	Admit func(*Conn) error

	conns map[token]*Conn
}

// Receive takes any packet. It returns the connection that it belongs to, if
// any, and the datagram in it.
func (l *Listener) Receive(now time.Duration, from netip.AddrPort, packet []byte) (*Conn, []byte, error) {
	if len(packet) == helloSize && kind(packet[0]) == kindHello && string(packet[1:5]) == magic {
		l.greet(now, from, packet[5], binary.BigEndian.Uint32(packet[6:]))
		return nil, nil, nil
	}
	h, _, err := parseHeader(packet)
	c := l.conns[h.token]
	if err != nil || c == nil || c.Addr != from {
		return nil, nil, ErrMalformed
	}
	datagram, err := c.Receive(now, packet)
	return c, datagram, err
}

// Forget drops a connection that has ended.
func (l *Listener) Forget(c *Conn) { delete(l.conns, c.token) }

func (l *Listener) greet(now time.Duration, from netip.AddrPort, protocol byte, nonce uint32) {
	c, err := l.connect(now, from, protocol, nonce)
	if err != nil {
		l.Write(from, append(binary.BigEndian.AppendUint32([]byte{byte(kindRefusal)}, nonce), reasonBytes(err.Error())...))
		return
	}
	welcome := binary.BigEndian.AppendUint32([]byte{byte(kindWelcome)}, nonce)
	l.Write(from, binary.BigEndian.AppendUint32(welcome, uint32(c.token)))
}

func (l *Listener) connect(now time.Duration, from netip.AddrPort, protocol byte, nonce uint32) (*Conn, error) {
	if protocol != Protocol {
		return nil, fmt.Errorf("the server speaks protocol %d, not %d", Protocol, protocol)
	}
	for _, c := range l.conns {
		if c.Addr == from && c.nonce == nonce {
			return c, nil
		}
	}
	c := newConn(now, l.NewStream(from), func(packet []byte) { l.Write(from, packet) })
	c.Addr, c.nonce, c.open = from, nonce, true
	for c.token == 0 || l.conns[c.token] != nil {
		c.token = token(randomWord())
	}
	if err := l.Admit(c); err != nil {
		return nil, err
	}
	if l.conns == nil {
		l.conns = map[token]*Conn{}
	}
	l.conns[c.token] = c
	return c, nil
}
