package page

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"hindsight/netcode/internal/web/protocol"
	"hindsight/netcode/internal/web/sctp"
)

const (
	// UDP counts as blocked if no check is answered in checkTime, and checkTrips round trips of the request for the channel.
	checkTime, checkTrips = 1500 * time.Millisecond, 6
	// handshakeTime is how long the rest may take once UDP is known to pass.
	handshakeTime = 20 * time.Second
)

// openChannel returns once a data channel is open, or why there will be none.
func (c *conn) openChannel() (err error) {
	if js.Global().Get("RTCPeerConnection").IsUndefined() {
		return errors.New("this browser has no WebRTC")
	}
	ctx, abandon := context.WithCancel(c.ctx)
	defer func() {
		if err != nil {
			abandon()
		}
	}()
	peer := js.Global().Get("RTCPeerConnection").New()
	context.AfterFunc(ctx, func() { peer.Call("close") })
	options := object(map[string]js.Value{
		"negotiated": js.ValueOf(true), "id": js.ValueOf(0), "ordered": js.ValueOf(false), "maxRetransmits": js.ValueOf(0),
	})
	opened, reached := c.carry(ctx, peer.Call("createDataChannel", "game", options), false), make(chan struct{}, 1)
	listen(ctx, peer, "iceconnectionstatechange", func(js.Value) {
		if state := peer.Get("iceConnectionState").String(); (state == "connected" || state == "completed") && len(reached) == 0 {
			reached <- struct{}{}
		}
	})
	asked := time.Now()
	offer, err := askForChannel()
	if err != nil {
		return err
	}
	patience := checkTime + checkTrips*time.Since(asked)
	if _, err := await(peer.Call("setRemoteDescription", describe(offer))); err != nil {
		return err
	}
	if _, err := await(peer.Call("setLocalDescription")); err != nil {
		return err
	}
	if err := waitFor(ctx, reached, patience); err != nil {
		return err
	}
	return waitFor(ctx, opened, handshakeTime)
}

func waitFor(ctx context.Context, event <-chan struct{}, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	select {
	case <-event:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func askForChannel() (offer protocol.Channel, err error) {
	headers := object(map[string]js.Value{"Content-Type": js.ValueOf("application/json")})
	request := object(map[string]js.Value{"method": js.ValueOf("POST"), "body": js.ValueOf("{}"), "headers": headers})
	response, err := await(js.Global().Call("fetch", protocol.ChannelPath, request))
	if err != nil {
		return offer, err
	}
	text, err := await(response.Call("text"))
	if err != nil {
		return offer, err
	}
	return offer, json.Unmarshal([]byte(text.String()), &offer)
}

// describe returns the server's session description. The server offers, so that it needs nothing of the browser's.
func describe(offer protocol.Channel) js.Value {
	sdp := fmt.Sprintf("v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=ice-lite\r\na=group:BUNDLE 0\r\n"+
		"m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\na=setup:passive\r\na=sctp-port:%d\r\n"+
		"a=ice-ufrag:%s\r\na=ice-pwd:%s\r\na=fingerprint:sha-256 %s\r\n", sctp.Port, offer.User, offer.Password, offer.Fingerprint)
	const highest = 2130706431 // the priority of a host's own address
	for i, host := range offer.Hosts {
		sdp += fmt.Sprintf("a=candidate:%d 1 udp %d %s %d typ host\r\n", i+1, highest-i<<8, host, offer.Port)
	}
	return object(map[string]js.Value{"type": js.ValueOf("offer"), "sdp": js.ValueOf(sdp + "a=end-of-candidates\r\n")})
}

// openSocket opens a WebSocket. If that fails too, the client says that no answer comes.
func (c *conn) openSocket() {
	link := js.Global().Get("URL").New(protocol.SocketPath, js.Global().Get("location").Get("href"))
	link.Set("protocol", strings.Replace(link.Get("protocol").String(), "http", "ws", 1))
	socket := js.Global().Get("WebSocket").New(link)
	context.AfterFunc(c.ctx, func() { socket.Call("close") })
	c.carry(c.ctx, socket, true)
}
