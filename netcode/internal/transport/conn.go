package transport

import (
	"errors"
	"net/netip"
	"time"

	"hindsight/netcode/internal/timing"
)

// Conn is one end of a connection.
type Conn struct {
	quality
	// Addr is the peer's address, on a server.
	Addr netip.AddrPort
	// BytesIn and BytesOut count UDP payload.
	BytesIn, BytesOut int

	write    func(packet []byte)
	stream   Stream
	segment  func([]byte) // sendSegment, bound once
	now      time.Duration
	token    token
	nonce    uint32
	open     bool
	sequence uint16
	lastIn   time.Duration
	lastOut  time.Duration
	err      error
	buffer   []byte
}

const (
	keepAlive = 250 * time.Millisecond
	// A reliable segment is sent as often as it takes to get through nine times
	// in ten, since waiting to resend it costs a round trip.
	segmentRisk   = 0.1
	segmentCopies = 4
	byeCopies     = 6
)

func newConn(now time.Duration, stream Stream, write func([]byte)) *Conn {
	c := &Conn{write: write, stream: stream, now: now, lastIn: now, lastOut: now - keepAlive}
	c.segment = c.sendSegment
	// KCP may answer from within Input, so it must know where to before any comes.
	stream.Flush(c.segment)
	return c
}

// Open tells whether the handshake is done and the connection has not ended.
func (c *Conn) Open() bool { return c.open && c.err == nil }

// Err returns why the peer refused or ended the connection, if it did.
func (c *Conn) Err() error { return c.err }

// Silence returns how long the peer has sent nothing.
func (c *Conn) Silence(now time.Duration) time.Duration { return now - c.lastIn }

// Send sends a datagram of at most MaxDatagram bytes, which may be lost or overtaken.
func (c *Conn) Send(now time.Duration, datagram []byte) {
	c.now = now
	c.send(kindDatagram, datagram)
}

// SendMessage queues a message that will arrive once and in order.
func (c *Conn) SendMessage(now time.Duration, message []byte) { c.stream.Send(now, message) }

// NextMessage returns the next reliable message, if one has come.
func (c *Conn) NextMessage(now time.Duration) ([]byte, bool) { return c.stream.Receive(now) }

// Backlog returns about how many bytes of messages the peer has yet to acknowledge.
func (c *Conn) Backlog() int { return c.stream.Backlog() }

// Flush sends what is due: the handshake, reliable segments, or a sign of life.
func (c *Conn) Flush(now time.Duration) {
	c.now = now
	switch {
	case c.err != nil:
	case !c.open:
		c.sendHello()
	case !c.unproven():
		c.stream.Flush(c.segment)
		if now-c.lastOut >= keepAlive {
			c.send(kindDatagram, nil)
		}
	}
}

// Close tells the peer why the connection ends.
func (c *Conn) Close(reason string) {
	for range byeCopies {
		c.send(kindBye, reasonBytes(reason))
	}
	c.err = errors.New(reason)
}

// unproven tells that the token has yet to come back from a client's address.
// Until then the address may be forged, so a server sends nothing to it.
func (c *Conn) unproven() bool { return c.Addr.IsValid() && !c.heard }

func (c *Conn) sendSegment(segment []byte) {
	for range timing.Copies(c.Loss(), segmentRisk, segmentCopies) {
		c.send(kindSegment, segment)
	}
}

func (c *Conn) send(k kind, payload []byte) {
	if !c.Open() || c.unproven() {
		return
	}
	h := header{kind: k, token: c.token, sequence: c.sequence}
	c.sequence++
	c.stamp(c.now, &h)
	c.buffer = append(h.append(c.buffer[:0]), payload...)
	c.emit(c.buffer)
}

func (c *Conn) emit(packet []byte) {
	c.lastOut = c.now
	c.BytesOut += len(packet)
	c.write(packet)
}

// Receive takes a packet from the peer. It returns the datagram in it, if any.
func (c *Conn) Receive(now time.Duration, packet []byte) ([]byte, error) {
	if len(packet) > 0 && (kind(packet[0]) == kindWelcome || kind(packet[0]) == kindRefusal) {
		return nil, c.receiveAnswer(now, packet)
	}
	h, payload, err := parseHeader(packet)
	if err == nil && !c.open {
		return nil, nil // it overtook the welcome
	}
	if err != nil || h.token != c.token {
		return nil, ErrMalformed
	}
	c.BytesIn += len(packet)
	if !c.Open() || !c.accept(now, h, c.sequence) {
		return nil, nil
	}
	c.now, c.lastIn = max(c.now, now), now
	switch h.kind {
	case kindSegment:
		if !c.stream.Input(payload) {
			return nil, ErrMalformed
		}
	case kindBye:
		c.err = peerReason(payload)
	default:
		return payload, nil
	}
	return nil, nil
}
