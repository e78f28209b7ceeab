package tunnel

import (
	"errors"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/pion/dtls/v3"
	"github.com/pion/logging"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/web/sctp"
)

// channel is a WebRTC data channel: SCTP inside DTLS, at the address that ICE has found.
type channel struct {
	user, password string
	socket         *socket // nil until a check has come

	mutex       sync.Mutex // guards the rest
	association *sctp.Association
	// answer is the last of SCTP's handshake. It is repeated until a message comes, since a browser waits ever longer to ask again.
	answer []byte
}

const (
	// repeatPeriod is how often the handshakes' answers are repeated.
	repeatPeriod = 200 * time.Millisecond
	// ackDelay is how long an acknowledgement may wait for a packet to ride on.
	ackDelay = 25 * time.Millisecond
	// largestRecord is more than any browser puts in a packet.
	largestRecord = 2048
)

// runChannel returns when the tunnel has ended.
func (g *Gateway) runChannel(t *tunnel) {
	defer t.end()
	c := t.channel
	conn, err := dtls.ServerWithOptions(c.socket, c.socket.peer,
		dtls.WithCertificates(g.identity.certificate), dtls.WithFlightInterval(repeatPeriod), dtls.WithDisableRetransmitBackoff(true),
		// A browser wants this agreed, though no media will be sent.
		dtls.WithSRTPProtectionProfiles(dtls.SRTP_AEAD_AES_128_GCM, dtls.SRTP_AES128_CM_HMAC_SHA1_80),
		dtls.WithLoggerFactory(&logging.DefaultLoggerFactory{Writer: io.Discard}))
	if err != nil {
		return
	}
	defer conn.Close()
	if conn.HandshakeContext(t.ctx) != nil {
		return
	}
	c.association = sctp.New(rand.Uint32() | 1)
	g.running.Go(func() {
		defer t.end()
		c.read(conn, func(message []byte) { g.server.Deliver(t.addr, message) })
	})
	c.write(conn, t)
}

func (c *channel) read(conn *dtls.Conn, deliver func(message []byte)) {
	var messages [][]byte
	for buffer := make([]byte, largestRecord); ; {
		n, err := conn.Read(buffer)
		if _, passing := errors.AsType[*dtls.TemporaryError](err); passing {
			continue
		} else if err != nil {
			return
		}
		messages = messages[:0]
		c.mutex.Lock()
		answer, err := c.association.Receive(buffer[:n], func(message []byte) { messages = append(messages, message) })
		if len(messages) > 0 {
			c.answer = nil
		} else if answer != nil && (c.answer != nil || !c.association.Open()) {
			c.answer = answer
		}
		c.mutex.Unlock()
		if errors.Is(err, sctp.ErrClosed) {
			return
		} else if answer != nil {
			_, _ = conn.Write(answer) // the next read meets the same error
		}
		for _, message := range messages {
			deliver(message)
		}
	}
}

func (c *channel) write(conn *dtls.Conn, t *tunnel) {
	tick, buffer := time.NewTicker(ackDelay), make([]byte, 0, 2*limits.Packet)
	defer tick.Stop()
	for ticks := 1; ; ticks++ {
		var message, packet []byte
		select {
		case <-t.ctx.Done():
			return
		case message = <-t.out:
			tick.Reset(ackDelay)
		case <-tick.C:
		}
		c.mutex.Lock()
		switch {
		case message != nil && c.association.Open():
			packet = c.association.Send(buffer, message)
		case c.answer != nil && ticks%int(repeatPeriod/ackDelay) == 0:
			packet = c.answer
		default:
			packet = c.association.Acknowledge(buffer)
		}
		c.mutex.Unlock()
		if packet == nil {
			continue
		} else if _, err := conn.Write(packet); err != nil {
			return
		}
	}
}
