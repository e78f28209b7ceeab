// Package sctp is as much of SCTP (RFC 9260 and 3758) as one unordered, unreliable WebRTC data channel needs. It is a state
// machine: packets go in, and packets and messages come out.
//
// # The problem
//
// A data channel that never resends still obeys SCTP's congestion window, which every lost packet shrinks. At 200 ms and
// 20% loss a browser then holds our commands back for seconds, however few they are.
//
// # The idea
//
// Acknowledge everything up to the newest packet, gaps included, so that the browser sees no loss. Send without a window, and tell the
// browser in each packet to stop waiting for the older ones. Loss and congestion are then left to the game's own
// transport, as they are on plain UDP.
//
// The channel is agreed beforehand, as stream 0, so there is no opening message. A message must fit one packet.
package sctp

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// Port is the SCTP port at both ends, as the page's session description names it.
const Port = 5000

// The kinds of chunk.
const (
	chunkData         = 0
	chunkInit         = 1
	chunkInitAck      = 2
	chunkSack         = 3
	chunkHeartbeat    = 4
	chunkHeartbeatAck = 5
	chunkAbort        = 6
	chunkShutdown     = 7
	chunkCookieEcho   = 10
	chunkCookieAck    = 11
	chunkReconfig     = 130 // a browser sends one only to close the channel
	chunkForwardTSN   = 192
)

const (
	headerSize, chunkHeaderSize = 12, 4
	initSize, dataHeaderSize    = 16, 12

	paramCookie, paramForwardTSN, paramExtensions = 7, 0xC000, 0x8008

	// whole marks a message's first and last piece, and unordered one that need not wait.
	whole, unordered = 0b011, 0b100
	binaryMessage    = 53 // WebRTC's payload protocol
	window           = 1 << 20
	// reordering is how many packets one may be overtaken by and still count.
	reordering = 32
	// maxHeartbeat bounds what is echoed, in bytes.
	maxHeartbeat = 256
)

// Errors of Receive.
var (
	ErrMalformed = errors.New("malformed SCTP packet")
	ErrClosed    = errors.New("the browser has closed the data channel")
)

// tsn numbers the messages in one direction, and wraps.
type tsn uint32

func (t tsn) after(other tsn) bool { return int32(t-other) > 0 }

// Association is the server's end. The browser opens it.
type Association struct {
	ownTag, peerTag uint32
	open            bool
	first, next     tsn  // of ours
	newest          tsn  // of the browser's
	owed            bool // an acknowledgement
}

// New returns an association that waits for the browser. The tag may be any number but 0: DTLS is what keeps strangers out.
func New(tag uint32) *Association { return &Association{ownTag: tag, first: tsn(tag), next: tsn(tag)} }

// Open tells whether messages can be sent.
func (a *Association) Open() bool { return a.open }

// Receive takes a packet, and calls deliver with each message in it. It returns the packet that answers a handshake or a heartbeat, or nil.
func (a *Association) Receive(packet []byte, deliver func(message []byte)) (answer []byte, err error) {
	if len(packet) < headerSize+chunkHeaderSize || checksum(packet) != binary.LittleEndian.Uint32(packet[8:]) {
		return nil, ErrMalformed
	}
	if tag := binary.BigEndian.Uint32(packet[4:]); packet[headerSize] == chunkInit && tag == 0 {
		return a.answerInit(packet[headerSize+chunkHeaderSize:])
	} else if tag != a.ownTag || a.peerTag == 0 {
		return nil, ErrMalformed
	}
	for rest := packet[headerSize:]; len(rest) >= chunkHeaderSize; {
		kind, flags, length := rest[0], rest[1], int(binary.BigEndian.Uint16(rest[2:]))
		if length < chunkHeaderSize || length > len(rest) {
			return nil, ErrMalformed
		}
		body := rest[chunkHeaderSize:length]
		rest = rest[min(padded(length), len(rest)):]
		switch {
		case kind == chunkAbort, kind == chunkShutdown, kind == chunkReconfig:
			return nil, ErrClosed
		case kind == chunkCookieEcho:
			a.open, answer = true, seal(appendChunk(a.header(nil), chunkCookieAck, 0))
		case kind == chunkHeartbeat && len(body) <= maxHeartbeat:
			answer = seal(appendChunk(a.header(nil), chunkHeartbeatAck, 0, body))
		case kind == chunkForwardTSN && len(body) >= 4:
			a.note(body)
		case kind == chunkData && len(body) > dataHeaderSize && a.open:
			if a.note(body); flags&whole == whole {
				deliver(body[dataHeaderSize:])
			}
		}
	}
	return answer, nil
}

// note takes the number at the start of a chunk. The game's transport drops a message that comes twice.
func (a *Association) note(body []byte) {
	if number := tsn(binary.BigEndian.Uint32(body)); number.after(a.newest) {
		a.newest = number
	}
	a.owed = true
}

func (a *Association) answerInit(body []byte) ([]byte, error) {
	if len(body) < initSize || binary.BigEndian.Uint32(body) == 0 {
		return nil, ErrMalformed
	} else if a.open { // a copy that has come late
		return nil, nil
	}
	a.peerTag, a.newest = binary.BigEndian.Uint32(body), tsn(binary.BigEndian.Uint32(body[12:]))-1
	const oneStreamEachWay = 1<<16 | 1
	params := words(paramCookie<<16|8, a.ownTag, paramForwardTSN<<16|4, paramExtensions<<16|6)
	return seal(appendChunk(a.header(nil), chunkInitAck, 0,
		words(a.ownTag, window, oneStreamEachWay, uint32(a.first)), params, []byte{chunkForwardTSN, chunkReconfig})), nil
}

// Send appends to an empty buffer the packet that carries a message, and an acknowledgement, since the last may have been lost.
// The association must be Open.
func (a *Association) Send(buffer, message []byte) []byte {
	packet := a.appendSack(a.header(buffer))
	if forgotten := a.next - reordering; forgotten.after(a.first) || a.first == forgotten {
		a.first = forgotten // so that the comparison holds however far the numbers run
		packet = appendChunk(packet, chunkForwardTSN, 0, words(uint32(forgotten)))
	}
	packet = appendChunk(packet, chunkData, unordered|whole, words(uint32(a.next), 0, binaryMessage), message)
	a.next++
	return seal(packet)
}

// Acknowledge appends to an empty buffer a packet with the acknowledgement that is owed. It returns nil if none is.
func (a *Association) Acknowledge(buffer []byte) []byte {
	if !a.owed {
		return nil
	}
	return seal(a.appendSack(a.header(buffer)))
}

func (a *Association) appendSack(packet []byte) []byte {
	const noGapsOrDuplicates = 0
	a.owed = false
	return appendChunk(packet, chunkSack, 0, words(uint32(a.newest), window, noGapsOrDuplicates))
}

func (a *Association) header(buffer []byte) []byte {
	return append(buffer, words(Port<<16|Port, a.peerTag, 0)...)
}

func words(values ...uint32) []byte {
	b := make([]byte, 0, 16)
	for _, v := range values {
		b = binary.BigEndian.AppendUint32(b, v)
	}
	return b
}

func appendChunk(packet []byte, kind, flags byte, parts ...[]byte) []byte {
	start := len(packet)
	packet = append(packet, kind, flags, 0, 0)
	for _, part := range parts {
		packet = append(packet, part...)
	}
	binary.BigEndian.PutUint16(packet[start+2:], uint16(len(packet)-start))
	return append(packet, make([]byte, padded(len(packet))-len(packet))...)
}

func padded(length int) int { return (length + 3) &^ 3 }

// checksum is the CRC-32C of a packet, with its own place counted as zero.
func checksum(packet []byte) uint32 {
	table := crc32.MakeTable(crc32.Castagnoli)
	sum := crc32.Update(crc32.Checksum(packet[:8], table), table, make([]byte, 4))
	return crc32.Update(sum, table, packet[headerSize:])
}

func seal(packet []byte) []byte {
	binary.LittleEndian.PutUint32(packet[8:], checksum(packet))
	return packet
}
