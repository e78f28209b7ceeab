package transport

import (
	"crypto/hmac"
	"net/netip"
	"time"
)

// A client's address changes when he moves to another network, or his router
// forgets him. His packets still open, so his commands go on at once. But he
// could be naming a victim's address, so the server sends there only a challenge,
// no larger than what came, until that is answered.

// move is a change of address that awaits its proof.
type move struct {
	to     netip.AddrPort
	secret []byte
	asked  time.Duration
}

const (
	challengeSize     = 8
	challengeInterval = 40 * time.Millisecond
)

func (c *Conn) heardFrom(from netip.AddrPort, k kind, payload []byte) {
	m := &c.move
	switch {
	case from == c.Addr || c.listener == nil:
	case k == kindAnswer:
		if from == m.to && hmac.Equal(payload, m.secret) {
			c.Addr, c.move = from, move{}
		}
	case len(payload) >= challengeSize && c.now-m.asked >= challengeInterval:
		if from != m.to {
			secret := NewKey()
			m.to, m.secret = from, secret[:challengeSize]
		}
		m.asked = c.now
		c.listener.Write(from, c.seal(kindChallenge, m.secret))
	}
}
