package host

import (
	"bytes"
	"context"
	"crypto/sha256"
	"io"
	"io/fs"
	"net"
	"net/netip"
	"slices"

	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/player"
)

// pipe joins one client to a server with channels. It is the server's Socket, and the client's Network.
type pipe struct {
	up, down chan []byte
	closed   chan struct{}
}

func newPipe() *pipe {
	return &pipe{up: make(chan []byte, 256), down: make(chan []byte, 256), closed: make(chan struct{})}
}

func put(queue chan<- []byte, packet []byte) {
	select {
	case queue <- slices.Clone(packet):
	default: // lost
	}
}

func take(queue <-chan []byte, closed <-chan struct{}, buffer []byte) (int, error) {
	select {
	case packet := <-queue:
		return copy(buffer, packet), nil
	case <-closed:
		return 0, net.ErrClosed
	}
}

func (p *pipe) Read(buffer []byte) (int, netip.AddrPort, packetio.LocalAddr, error) {
	n, err := take(p.up, p.closed, buffer)
	return n, netip.MustParseAddrPort("192.0.2.7:1"), packetio.LocalAddr{}, err
}

func (p *pipe) Write(packet []byte, _ netip.AddrPort, _ packetio.LocalAddr) { put(p.down, packet) }
func (p *pipe) Congested() bool                                             { return false }
func (p *pipe) Addr() netip.AddrPort                                        { return netip.MustParseAddrPort("192.0.2.1:1") }
func (p *pipe) Close() error                                                { close(p.closed); return nil }

func (p *pipe) Dial(context.Context, string) (packetio.Conn, error) {
	return &clientEnd{pipe: p, closed: make(chan struct{})}, nil
}

type clientEnd struct {
	pipe   *pipe
	closed chan struct{}
}

func (c *clientEnd) Read(buffer []byte) (int, error) { return take(c.pipe.down, c.closed, buffer) }
func (c *clientEnd) Write(packet []byte) (int, error) {
	put(c.pipe.up, packet)
	return len(packet), nil
}
func (c *clientEnd) Close() error { close(c.closed); return nil }

// serverMemory is a server's KeyStore and BanStore.
type serverMemory struct {
	key  transport.Key
	bans []lobby.Ban
}

func (m *serverMemory) ServerKey() (transport.Key, []string, error) { return m.key, nil, nil }
func (m *serverMemory) Bans() ([]lobby.Ban, []string, error)        { return m.bans, nil, nil }

func (m *serverMemory) ChangeBans(change func([]lobby.Ban) []lobby.Ban) ([]lobby.Ban, error) {
	m.bans = change(m.bans)
	return m.bans, nil
}

type keyMemory map[string][]player.PublicKey

func (m keyMemory) Keys(at string) ([]player.PublicKey, error) { return m[at], nil }
func (m keyMemory) Remember(at string, key player.PublicKey) error {
	m[at] = append(m[at], key)
	return nil
}
func (m keyMemory) Forget(at string) error { delete(m, at); return nil }

type mapMemory map[[sha256.Size]byte][]byte

func (m mapMemory) Load(hash [sha256.Size]byte) []byte { return m[hash] }
func (m mapMemory) Store(source []byte)                { m[sha256.Sum256(source)] = source }

type demoMemory map[string]*demoBuffer

type demoBuffer struct{ bytes.Buffer }

func (*demoBuffer) Close() error { return nil }

func (m demoMemory) Create(name string) (io.WriteCloser, error) {
	m[name] = new(demoBuffer)
	return m[name], nil
}

func (m demoMemory) Open(name string) (io.ReadCloser, error) {
	if m[name] == nil {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(bytes.NewReader(m[name].Bytes())), nil
}
