package transport

import (
	"encoding/binary"
	"errors"
	"net/netip"
	"time"

	"github.com/flynn/noise"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/resend"
)

// Conn is one end of a connection.
type Conn struct {
	quality
	// Addr is the peer's address, on a server.
	Addr netip.AddrPort
	// BytesIn and BytesOut count UDP payload.
	BytesIn, BytesOut int
	// Outgoing can delay the packets to the peer.
	Outgoing DelayLine

	write   func(packet []byte)
	stream  Stream
	segment func([]byte) // sendSegment, bound once

	dialer   *dialer   // on a client
	listener *Listener // on a server, with the rest of this group
	opener   PublicKey // the client's ephemeral key, which identifies a repeated open packet
	welcome  []byte
	move     move

	id      connID
	in, out noise.Cipher
	next    uint64 // the sequence number of the next packet, which is also its nonce
	open    bool
	err     error
	reason  []byte // that this end gave for closing

	now, lastIn, lastOut, lastKeepAlive, ended time.Duration
	flushed, silent                            time.Duration // the time of the last Flush, and the silence up to then
	nextSendAt                                 time.Duration // the earliest send that keeps within the budget
	plain, sealed, opened                      []byte        // buffers: a payload to encrypt, the packet made of it, and a decrypted payload
}

const (
	keepAlive = 250 * time.Millisecond
	// longestPause is the most that the time between two calls of Flush adds to a silence.
	longestPause = 500 * time.Millisecond
	// maxUnacked is the time without an ack after which a keep-alive goes out even beside other packets.
	maxUnacked = time.Second
	// A reliable segment is sent as often as it takes to get through nine times
	// in ten, since waiting to resend it costs a round trip.
	segmentRisk   = 0.1
	segmentCopies = 4
	// A longer backlog is a map download, which wants bandwidth rather than speed.
	bulkBacklog = 8 << 10
	bulkRisk    = 0.35
	byeCopies   = 6
)

func newConn(now time.Duration, stream Stream, write func([]byte)) *Conn {
	c := &Conn{write: write, stream: stream, now: now, lastIn: now, lastOut: now - keepAlive}
	c.segment, c.Outgoing.conn = c.sendSegment, c
	// KCP may answer from within Input, so it must know where to before any comes.
	stream.Flush(c.segment)
	return c
}

func (c *Conn) establish(now time.Duration, id connID, in, out *noise.CipherState) {
	c.id, c.in, c.out, c.open, c.lastIn = id, in.Cipher(), out.Cipher(), true, now
	c.silent = 0
}

// Open tells whether the handshake is done and the connection has not ended.
func (c *Conn) Open() bool { return c.open && c.err == nil }

// Err returns why the connection was refused or has ended, if it has.
func (c *Conn) Err() error { return c.err }

// Silence returns how long the peer has sent nothing while this end was listening.
// After a stall of this end's own, the peer's packets may still be waiting to be read.
func (c *Conn) Silence(now time.Duration) time.Duration {
	return c.silent + min(now-max(c.lastIn, c.flushed), longestPause)
}

// Send sends a datagram of at most limits.Datagram bytes, which may be lost or reordered.
func (c *Conn) Send(now time.Duration, datagram []byte) {
	c.now = now
	c.send(kindDatagram, datagram)
}

// SendMessage queues a message of at most limits.Message bytes, which will arrive once and in order.
func (c *Conn) SendMessage(now time.Duration, message []byte) { c.stream.Send(now, message) }

// NextMessage returns the next reliable message, if one has come. One that is too large ends the connection.
func (c *Conn) NextMessage(now time.Duration) ([]byte, bool) {
	message, ok := c.stream.Receive(now)
	if len(message) > limits.Message {
		c.Close("a message was too large")
		return nil, false
	}
	return message, ok
}

// Backlog returns about how many bytes of messages the peer has yet to acknowledge.
func (c *Conn) Backlog() int { return c.stream.Backlog() }

// Flush sends what is due: the handshake, reliable segments, or a keep-alive.
func (c *Conn) Flush(now time.Duration) {
	c.silent = c.Silence(now)
	c.now, c.flushed = now, now
	switch {
	case c.err != nil:
	case !c.open:
		c.sendRequest()
	default:
		c.stream.Adapt(now, c.path(now))
		c.stream.Flush(c.segment)
		// If nothing is being acknowledged, the link may pass only the smallest packets.
		if now-c.lastOut >= keepAlive || now-max(c.congestion.last.at, c.lastKeepAlive) >= maxUnacked {
			c.lastKeepAlive = now
			c.send(kindDatagram, nil)
		}
	}
}

// Close tells the peer why the connection ends.
func (c *Conn) Close(reason string) {
	if c.err != nil {
		return
	}
	c.reason = reasonBytes(reason)
	c.Outgoing.end(c.now)
	for range byeCopies {
		c.send(kindBye, c.reason)
	}
	c.err, c.ended = errors.New(reason), c.now
}

func (c *Conn) sendSegment(segment []byte) {
	risk, loss := segmentRisk, c.Loss()
	if c.Backlog() > bulkBacklog || c.OverBudget(c.now) {
		risk, loss = bulkRisk, min(loss, c.lossOut)
	}
	for range resend.Copies(loss, risk, segmentCopies) {
		c.send(kindSegment, segment)
	}
}

func (c *Conn) send(k kind, payload []byte) {
	if c.Open() {
		c.emit(c.seal(k, payload))
	}
}

func (c *Conn) emit(packet []byte) {
	c.lastOut = c.now
	c.BytesOut += len(packet)
	c.spend(len(packet))
	c.Outgoing.send(c.now, c.next-1, packet)
}

func (c *Conn) seal(k kind, payload []byte) []byte {
	s := c.stamp(c.now, c.next, sealedHeader+stampSize+len(payload)+tagSize)
	c.plain = append(append(binary.BigEndian.AppendUint16(c.plain[:0], s.echo), s.held, s.loss), payload...)
	c.sealed = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(append(c.sealed[:0], byte(k)), uint16(c.id)), uint16(c.next))
	c.sealed = c.out.Encrypt(c.sealed, c.next, c.sealed[:sealedHeader], c.plain)
	c.next++
	return c.sealed
}

// Receive takes a packet from the server. It returns the datagram in it, if any, which is valid until the next call.
func (c *Conn) Receive(now time.Duration, packet []byte) ([]byte, error) {
	id, sealed := sealedID(packet)
	switch {
	case len(packet) == 0 || len(packet) > limits.Packet:
		return nil, errMalformed
	case !sealed:
		return nil, c.receiveReply(now, packet)
	case !c.open:
		return nil, nil // it arrived before the welcome
	case id != c.id:
		return nil, errMalformed
	}
	return c.receiveSealed(now, c.Addr, packet)
}

func (c *Conn) receiveSealed(now time.Duration, from netip.AddrPort, packet []byte) ([]byte, error) {
	number, k := c.expand(binary.BigEndian.Uint16(packet[3:])), kind(packet[0])
	if len(packet) > limits.Packet {
		return nil, errMalformed
	}
	if c.replayed(number) {
		return nil, nil
	}
	opened, err := c.in.Decrypt(c.opened[:0], number, packet[:sealedHeader], packet[sealedHeader:])
	if err != nil {
		return nil, errMalformed
	}
	c.opened, c.now, c.lastIn, c.silent = opened, max(c.now, now), now, 0
	c.BytesIn += len(packet)
	c.accept(now, number, stamp{echo: binary.BigEndian.Uint16(opened), held: opened[2], loss: opened[3]}, c.next)
	if c.err != nil {
		if c.reason != nil && k != kindBye {
			c.emit(c.seal(kindBye, c.reason)) // the peer has not heard of the close yet
		}
		return nil, nil
	}
	c.heardFrom(from, k, opened[stampSize:])
	return c.dispatch(k, opened[stampSize:])
}

func (c *Conn) dispatch(k kind, payload []byte) ([]byte, error) {
	switch k {
	case kindDatagram:
		return payload, nil
	case kindSegment:
		if !c.stream.Input(payload) {
			return nil, errMalformed
		}
	case kindBye:
		c.err, c.ended = peerReason(payload), c.now
	case kindChallenge:
		if c.dialer != nil {
			c.send(kindAnswer, payload)
		}
	}
	return nil, nil
}
