// Package page is the browser's end of a tunnel to the server that served the page.
package page

import (
	"context"
	"net"
	"sync"
	"syscall/js"
	"time"

	"hindsight/netcode/internal/packetio"
)

// Network reaches the page's own server through a tunnel, and leaves any other address to Otherwise.
type Network struct{ Otherwise packetio.Network }

// Dial implements packetio.Network. The tunnel opens in the background, and until then what is written is lost.
func (n Network) Dial(ctx context.Context, server string) (packetio.Conn, error) {
	if server != js.Global().Get("location").Get("host").String() {
		return n.Otherwise.Dial(ctx, server)
	}
	c := &conn{packets: make(chan []byte, maxUnread)}
	c.ctx, c.stop = context.WithCancel(context.Background())
	go c.run()
	return c, nil
}

// conn is a packetio.Conn on a data channel or, where that cannot be opened, on a WebSocket. The two have the same methods.
type conn struct {
	ctx     context.Context
	stop    context.CancelFunc
	packets chan []byte

	mutex   sync.Mutex // guards the rest
	carrier js.Value   // undefined until one is open
	onTCP   bool
	tried   bool // the data channel has opened, or been given up
}

const (
	maxUnread = 2048
	// maxUnsent is how many bytes the browser may hold before more are dropped. A frame's own packets count until it is over.
	maxUnsent = 1200
)

func (c *conn) run() {
	if c.openChannel() != nil && c.ctx.Err() == nil {
		c.openSocket()
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.tried = true
}

// carry makes a channel or a socket the carrier once it opens, and tells of that on the channel that it returns.
func (c *conn) carry(ctx context.Context, carrier js.Value, onTCP bool) <-chan struct{} {
	opened := make(chan struct{})
	carrier.Set("binaryType", "arraybuffer")
	listen(ctx, carrier, "open", func(js.Value) {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.carrier, c.onTCP = carrier, onTCP
		close(opened)
	})
	listen(ctx, carrier, "message", func(event js.Value) {
		bytes := js.Global().Get("Uint8Array").New(event.Get("data"))
		packet := make([]byte, bytes.Length())
		js.CopyBytesToGo(packet, bytes)
		select {
		case c.packets <- packet:
		default:
		}
	})
	return opened
}

func (c *conn) Read(buffer []byte) (int, error) {
	select {
	case packet := <-c.packets:
		return copy(buffer, packet), nil
	case <-c.ctx.Done():
		return 0, net.ErrClosed
	}
}

func (c *conn) Write(packet []byte) (int, error) {
	c.mutex.Lock()
	carrier := c.carrier
	c.mutex.Unlock()
	if !carrier.IsUndefined() && isOpen(carrier) && carrier.Get("bufferedAmount").Int() <= maxUnsent {
		bytes := js.Global().Get("Uint8Array").New(len(packet))
		js.CopyBytesToJS(bytes, packet)
		carrier.Call("send", bytes)
	}
	return len(packet), nil
}

// isOpen knows a data channel's word for it, and a WebSocket's number.
func isOpen(carrier js.Value) bool {
	state := carrier.Get("readyState")
	return state.Equal(js.ValueOf("open")) || state.Equal(js.ValueOf(1))
}

// Opening implements packetio.Tunnel.
func (c *conn) Opening() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return !c.tried
}

// OnTCP implements packetio.Tunnel.
func (c *conn) OnTCP() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.onTCP
}

// Close leaves the tunnel open for a moment, so that the last packet gets out.
func (c *conn) Close() error {
	const linger = 200 * time.Millisecond
	time.AfterFunc(linger, c.stop)
	return nil
}
