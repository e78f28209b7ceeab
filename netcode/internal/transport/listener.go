package transport

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/flynn/noise"

	"hindsight/netcode/internal/limits"
)

// ListenerOptions are what a Listener is made from.
type ListenerOptions struct {
	Key Key
	// Write sends a packet.
	Write func(to netip.AddrPort, packet []byte)
	// NewStream makes the reliable stream of a new connection.
	NewStream func(from netip.AddrPort) Stream
	// Allow may refuse an address that has returned its cookie. The error is sent to the client.
	Allow func(netip.Addr) error
	// Admit takes a new connection.
	Admit func(*Conn)
	// Status returns the answer to a query, in at most MaxStatus bytes.
	Status func() []byte
}

// Listener is the server's end of all connections. It keeps nothing for an
// address until a cookie has come back from it.
type Listener struct {
	ListenerOptions
	public              PublicKey
	secret              Key // signs the cookies
	conns               map[connID]*Conn
	handshakes, queries limits.Bucket
}

const (
	// firstMessage is the size of Noise's first message: an ephemeral key and a tag.
	firstMessage = keySize + tagSize
	// linger is how long a closed connection goes on telling its peer why.
	linger = 4 * time.Second
)

// Listen returns a listener.
func Listen(o ListenerOptions) *Listener {
	return &Listener{
		ListenerOptions: o, public: o.Key.Public(), secret: NewKey(), conns: map[connID]*Conn{},
		handshakes: limits.Handshakes().Bucket(), queries: limits.Queries().Bucket(),
	}
}

// Receive takes any packet. It returns the connection that it belongs to, if
// any, and the datagram in it, which is valid until the next call.
func (l *Listener) Receive(now time.Duration, from netip.AddrPort, packet []byte) (*Conn, []byte, error) {
	id, sealed := sealedID(packet)
	if !sealed {
		return nil, nil, l.answer(now, from, packet)
	}
	c := l.conns[id]
	if c == nil {
		return nil, nil, errMalformed
	}
	datagram, err := c.receiveSealed(now, from, packet)
	return c, datagram, err
}

// Sweep forgets the connections that ended a while ago.
func (l *Listener) Sweep(now time.Duration) {
	for id, c := range l.conns {
		if c.err != nil && (now-c.ended > linger || len(l.conns) > 2*limits.Connections) {
			delete(l.conns, id)
		}
	}
}

func (l *Listener) answer(now time.Duration, from netip.AddrPort, packet []byte) error {
	protocol, nonce, rest, ok := parseRequest(packet)
	switch {
	case !ok || len(packet) > limits.Packet:
		return errMalformed
	case kind(packet[0]) == kindQuery && len(packet) == limits.Packet:
		if l.queries.Take(now) {
			l.Write(from, append(reply(kindStatus, nonce), l.Status()...))
		}
	case kind(packet[0]) != kindHello && kind(packet[0]) != kindOpen:
		return errMalformed
	case protocol != Protocol:
		l.refuse(from, nonce, fmt.Errorf("the server speaks protocol %d and this game %d: one of them needs an update", Protocol, protocol))
	case kind(packet[0]) == kindHello:
		l.Write(from, slices.Concat(reply(kindCookie, nonce), l.cookie(now, from, nonce), l.public[:]))
	case hmac.Equal(rest[:cookieSize], l.cookie(now, from, nonce)), hmac.Equal(rest[:cookieSize], l.cookie(now-limits.Cookie, from, nonce)):
		return l.connect(now, from, nonce, rest[cookieSize:][:firstMessage])
	default:
		return errMalformed
	}
	return nil
}

func (l *Listener) refuse(to netip.AddrPort, nonce uint32, why error) {
	l.Write(to, append(reply(kindRefusal, nonce), reasonBytes(why.Error())...))
}

// cookie returns the challenge token for an address. A client that returns it has shown that the address is not spoofed.
func (l *Listener) cookie(now time.Duration, from netip.AddrPort, nonce uint32) []byte {
	b, _ := from.AppendBinary(make([]byte, 0, 64)) // cannot fail
	mac := hmac.New(sha256.New, l.secret[:])
	mac.Write(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(b, nonce), uint64(now/limits.Cookie)))
	return mac.Sum(nil)[:cookieSize]
}

func (l *Listener) connect(now time.Duration, from netip.AddrPort, nonce uint32, first []byte) error {
	for _, c := range l.conns {
		if c.opener == PublicKey(first[:keySize]) {
			l.Write(from, c.welcome) // the first welcome was lost
			return nil
		}
	}
	if err := l.Allow(from.Addr()); err != nil {
		l.refuse(from, nonce, err)
		return nil
	}
	if !l.handshakes.Take(now) {
		return nil // rate limited; the client will retry
	}
	settings := handshake()
	settings.StaticKeypair = noise.DHKey{Private: l.Key[:], Public: l.public[:]}
	state, err := noise.NewHandshakeState(settings)
	if err == nil {
		_, _, _, err = state.ReadMessage(nil, first)
	}
	if err != nil {
		return errMalformed
	}
	id := connID(randomWord())
	for l.conns[id] != nil {
		id = connID(randomWord())
	}
	welcome, in, out, err := state.WriteMessage(reply(kindWelcome, nonce), binary.BigEndian.AppendUint16(nil, uint16(id)))
	if err != nil {
		return errMalformed
	}
	c := newConn(now, l.NewStream(from), nil)
	c.write = func(packet []byte) { l.Write(c.Addr, packet) }
	c.Addr, c.listener, c.opener, c.welcome = from, l, PublicKey(first[:keySize]), welcome
	c.establish(now, id, in, out)
	l.conns[id] = c
	l.Write(from, welcome)
	l.Admit(c)
	return nil
}
