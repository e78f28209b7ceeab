package tunnel

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"net/netip"
	"strings"

	"github.com/pion/dtls/v3/pkg/crypto/selfsign"
	"github.com/pion/stun/v3"

	"hindsight/netcode/internal/packetio"
)

// The server is an ICE-lite agent (RFC 8445): it has its addresses, and only answers the browser's checks.

// identity is the certificate of the DTLS handshake. It lasts as long as the gateway, and proves only that the peer is the one
// that served the page. The game's own handshake, inside, proves the server's lasting key.
type identity struct {
	certificate tls.Certificate
	fingerprint string
}

func newIdentity() (identity, error) {
	certificate, err := selfsign.GenerateSelfSigned()
	if err != nil {
		return identity{}, fmt.Errorf("cannot make a certificate for WebRTC: %w", err)
	}
	sum := sha256.Sum256(certificate.Certificate[0])
	return identity{certificate, strings.ReplaceAll(fmt.Sprintf("% X", sum), " ", ":")}, nil
}

// Offer is what a browser needs in order to open a data channel.
type Offer struct {
	User, Password string
	// Fingerprint is the SHA-256 of the server's DTLS certificate.
	Fingerprint string
}

// Offer expects a data channel from the browser at an address.
func (g *Gateway) Offer(to netip.Addr) (Offer, error) {
	c := &channel{user: rand.Text(), password: rand.Text()}
	_, err := g.open(to, c)
	return Offer{User: c.user, Password: c.password, Fingerprint: g.identity.fingerprint}, err
}

// isSTUN goes by the magic cookie, since the first byte could be one of the game's.
func isSTUN(packet []byte) bool { return stun.IsMessage(packet) && packet[0]>>6 == 0 }

// answerCheck answers a connectivity check that knows an offer's password. The first ties the channel to its address, and no other
// address is answered after that. So the browser keeps to that path, and the channel cannot be turned on a third party.
func (g *Gateway) answerCheck(packet []byte, from netip.AddrPort, local packetio.LocalAddr) {
	request := &stun.Message{Raw: packet}
	var name stun.Username
	if request.Decode() != nil || request.Type != stun.BindingRequest || name.GetFrom(request) != nil {
		return
	}
	user, _, _ := strings.Cut(name.String(), ":")
	g.mutex.Lock()
	t := g.offered[user]
	g.mutex.Unlock()
	if t == nil {
		return
	}
	integrity := stun.NewShortTermIntegrity(t.channel.password)
	if integrity.Check(request) != nil || !g.tie(t, from, local) {
		return
	}
	seenAs := &stun.XORMappedAddress{IP: from.Addr().Unmap().AsSlice(), Port: int(from.Port())}
	answer, err := stun.Build(stun.NewTransactionIDSetter(request.TransactionID), stun.BindingSuccess, seenAs, integrity, stun.Fingerprint)
	if err == nil {
		g.server.WriteRaw(answer.Raw, from, local)
	}
}

// tie starts a channel's handshake at an address, if it has none yet, and tells whether that is its address.
func (g *Gateway) tie(t *tunnel, addr netip.AddrPort, local packetio.LocalAddr) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !t.addr.IsValid() && g.byAddr[addr] == nil && t.ctx.Err() == nil {
		t.channel.socket = newSocket(t.ctx, addr, func(packet []byte) { g.server.WriteRaw(packet, addr, local) })
		t.addr, g.byAddr[addr] = addr, t
		g.running.Go(func() { g.runChannel(t) })
	}
	return t.addr == addr
}
