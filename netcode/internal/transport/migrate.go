package transport

import (
	"crypto/hmac"
	"net/netip"
	"time"
)

// Connection migration. A client's address changes when it moves to another network, or
// its router's NAT mapping expires. Its packets still decrypt, so its commands run at once.
// But the new address could be a victim's, spoofed. So the server sends only a challenge
// there, no larger than the packet that came, until the challenge is answered.

// move is a change of address whose challenge has not been answered yet.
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
