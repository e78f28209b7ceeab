// Package transport carries a connection over one UDP port: a handshake,
// encrypted datagrams, and a reliable ordered stream beside them. It owns no
// socket and no clock. docs/protocol.md has the format.
package transport

import (
	"encoding/binary"
	"errors"
	"unicode"
	"unicode/utf8"
)

// Protocol is the version of the wire format. It changes only for what feature bits cannot express.
const Protocol = 1

// kind is a packet's first byte.
type kind byte

// The kinds up to kindStatus are plain text. The rest are sealed: encrypted and authenticated.
const (
	kindHello kind = iota + 1
	kindCookie
	kindRefusal
	kindOpen
	kindWelcome
	kindQuery
	kindStatus

	kindDatagram
	kindSegment
	kindBye
	kindChallenge
	kindAnswer
)

const (
	magic = "HSGT"
	// helloSize is the size of hello and open packets. No answer to either is
	// larger, so a spoofed source address gives no amplification.
	helloSize = 128
	maxReason = helloSize - 5

	keySize    = 32
	cookieSize = 16
	tagSize    = 16
)

// errMalformed is the error for a packet that was dropped unread.
var errMalformed = errors.New("malformed packet")

// connID tells the server which key decrypts a packet, from whatever address it comes.
type connID uint16

// A sealed packet begins with its kind, its connection and the low bits of its sequence number.
const sealedHeader = 5

// stamp is the start of every encrypted payload. It acknowledges the peer's newest packet, and reports packet loss.
type stamp struct {
	echo uint16 // the ack: the low bits of the newest sequence number received
	held uint8  // the ack delay: ms since that packet arrived, or noEcho
	loss uint8  // of the packets that come to the sender, in 1/255
}

const (
	stampSize = 4
	noEcho    = 255
)

// HasDatagram tells a packet that carries a datagram from a keep-alive, a reliable segment or a handshake. It needs no key.
func HasDatagram(packet []byte) bool {
	return len(packet) > sealedHeader+stampSize+tagSize && kind(packet[0]) == kindDatagram
}

func sealedID(packet []byte) (connID, bool) {
	if len(packet) < sealedHeader+stampSize+tagSize || kind(packet[0]) < kindDatagram || kind(packet[0]) > kindAnswer {
		return 0, false
	}
	return connID(binary.BigEndian.Uint16(packet[1:])), true
}

// request starts a packet that any address may send.
func request(k kind, nonce uint32, size int) []byte {
	b := append(append(make([]byte, 0, size), byte(k)), magic...)
	return binary.BigEndian.AppendUint32(append(b, Protocol), nonce)
}

const requestHeader = 10

// parseRequest returns a request's protocol, its nonce and the rest.
func parseRequest(b []byte) (protocol byte, nonce uint32, rest []byte, ok bool) {
	if len(b) < helloSize || string(b[1:5]) != magic {
		return 0, 0, nil, false
	}
	return b[5], binary.BigEndian.Uint32(b[6:]), b[requestHeader:], true
}

// reply starts the answer to a request.
func reply(k kind, nonce uint32) []byte { return binary.BigEndian.AppendUint32([]byte{byte(k)}, nonce) }

// parseReply returns the rest of the answer to the request with this nonce.
func parseReply(b []byte, nonce uint32) ([]byte, bool) {
	if len(b) < 5 || binary.BigEndian.Uint32(b[1:]) != nonce {
		return nil, false
	}
	return b[5:], true
}

func reasonBytes(reason string) []byte { return []byte(reason[:min(len(reason), maxReason)]) }

// peerReason turns the reason that a peer sent into an error that is safe to print: valid
// UTF-8 on one line, with nothing that steers a terminal or the direction of the text.
func peerReason(text []byte) error {
	var clean []rune
	for _, r := range string(text) {
		switch {
		case r == '\t', r == '\n', r == '\u2028', r == '\u2029':
			clean = append(clean, ' ')
		case r != utf8.RuneError && r != '\ufeff' && !unicode.IsControl(r) && !unicode.Is(unicode.Bidi_Control, r):
			clean = append(clean, r)
		}
	}
	return errors.New(string(clean[:min(len(clean), maxReason)]))
}
