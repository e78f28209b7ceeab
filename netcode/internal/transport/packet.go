// Package transport carries a connection over one UDP port: a handshake,
// unreliable datagrams, and a reliable ordered stream beside them. It owns no
// socket and no clock.
package transport

import (
	"encoding/binary"
	"errors"
)

const (
	// MaxPacket is the largest UDP payload, which passes every real link whole.
	MaxPacket = 1200
	// MaxDatagram is the most that one Conn.Send takes. It leaves room for the header to grow.
	MaxDatagram = MaxPacket - 32
	// MaxMessage is the largest reliable message.
	MaxMessage = 16 << 10

	// Protocol is the version of the wire format.
	Protocol = 1
)

// kind is a packet's first byte.
type kind byte

const (
	kindHello    kind = iota + 1 // magic, protocol, nonce, padding
	kindWelcome                  // nonce, token
	kindRefusal                  // nonce, reason
	kindDatagram                 // header, payload
	kindSegment                  // header, reliable stream's bytes
	kindBye                      // header, reason
)

const (
	magic = "HSGT"
	// helloSize is no less than any answer to a hello, so that a forged sender gains nothing.
	helloSize = 128
	maxReason = helloSize - 5
)

// ErrMalformed is the fault of a packet that was dropped unread.
var ErrMalformed = errors.New("malformed packet")

// token names a connection. Only one who saw the handshake knows it.
type token uint32

// header begins every packet of a connection.
type header struct {
	kind     kind
	token    token
	sequence uint16
	echo     uint16 // the newest sequence received
	held     uint8  // ms since then, or noEcho
	loss     uint8  // of the packets that come to the sender, in 1/255
}

const (
	headerSize = 11
	noEcho     = 255
)

func (h header) append(b []byte) []byte {
	b = binary.BigEndian.AppendUint32(append(b, byte(h.kind)), uint32(h.token))
	b = binary.BigEndian.AppendUint16(b, h.sequence)
	b = binary.BigEndian.AppendUint16(b, h.echo)
	return append(b, h.held, h.loss)
}

func parseHeader(b []byte) (header, []byte, error) {
	if len(b) < headerSize || len(b) > MaxPacket || kind(b[0]) < kindDatagram || kind(b[0]) > kindBye {
		return header{}, nil, ErrMalformed
	}
	return header{
		kind: kind(b[0]), token: token(binary.BigEndian.Uint32(b[1:])),
		sequence: binary.BigEndian.Uint16(b[5:]), echo: binary.BigEndian.Uint16(b[7:]), held: b[9], loss: b[10],
	}, b[headerSize:], nil
}
