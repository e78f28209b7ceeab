package transport

import (
	"encoding/binary"
	"time"

	"github.com/flynn/noise"

	"hindsight/netcode/internal/limits"
)

// helloInterval is short, so that a lossy link loses little time to each lost request.
const helloInterval = 50 * time.Millisecond

// dialer is a client's half of a handshake.
type dialer struct {
	nonce uint32
	trust func(PublicKey) error
	// Once the cookie has come:
	noise  *noise.HandshakeState
	open   []byte
	expiry time.Duration
}

// Dial starts a connection. Flush repeats its requests until the server answers.
// Trust, if not nil, may refuse the key that the server shows, before anything is sealed with it.
func Dial(now time.Duration, stream Stream, write func(packet []byte), trust func(PublicKey) error) *Conn {
	c := newConn(now, stream, write)
	c.dialer = &dialer{nonce: randomWord(), trust: trust}
	return c
}

func (c *Conn) sendRequest() {
	switch d := c.dialer; {
	case c.now-c.lastOut < helloInterval:
	case d.open != nil && c.now < d.expiry:
		c.emit(d.open)
	default:
		d.open = nil
		c.emit(request(kindHello, d.nonce, helloSize)[:helloSize])
	}
}

func (c *Conn) receiveReply(now time.Duration, packet []byte) error {
	d := c.dialer
	if d == nil {
		return errMalformed
	}
	body, ok := parseReply(packet, d.nonce)
	switch k := kind(packet[0]); {
	case !ok:
		return errMalformed
	case c.answered(): // a duplicate
	case k == kindRefusal:
		c.err = peerReason(body)
	case k == kindCookie && len(body) == cookieSize+keySize:
		if d.open == nil {
			c.takeCookie(now, body[:cookieSize], PublicKey(body[cookieSize:]))
		}
	case k == kindWelcome && d.open != nil:
		id, out, in, err := d.noise.ReadMessage(nil, body)
		if err != nil || len(id) != 2 {
			return errMalformed
		}
		c.establish(now, connID(binary.BigEndian.Uint16(id)), in, out)
	default:
		return errMalformed
	}
	return nil
}

// answered tells whether the handshake has succeeded or failed.
func (c *Conn) answered() bool { return c.open || c.err != nil }

func (c *Conn) takeCookie(now time.Duration, cookie []byte, key PublicKey) {
	d, settings := c.dialer, handshake()
	if d.trust != nil {
		c.err = d.trust(key)
		if c.err != nil {
			return
		}
	}
	settings.Initiator, settings.PeerStatic = true, key[:]
	d.noise, c.err = noise.NewHandshakeState(settings)
	if c.err != nil {
		return
	}
	var open []byte
	open, _, _, c.err = d.noise.WriteMessage(append(request(kindOpen, d.nonce, helloSize), cookie...), nil)
	if c.err == nil {
		d.open, d.expiry, c.lastIn, c.lastOut = open[:helloSize], now+limits.Cookie, now, now-helloInterval
		c.silent = 0
	}
}
