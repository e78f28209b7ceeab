package web

import (
	"cmp"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hindsight/netcode/internal/limits"
)

// visitors knows who a request is from, and keeps each address within its limits. Loopback has none.
type visitors struct {
	proxies []netip.Prefix
	players func() int // how many may share an address

	mutex       sync.Mutex // guards the rest
	byOwner     map[netip.Prefix]*visitor
	connections int
}

type visitor struct {
	requests, bytes *rate.Limiter
	connections     int
}

// These are for each player who may share an address.
const (
	requestsPerSecond, requestBurst = 2, 20
	bytesPerSecond, byteBurst       = 128 << 10, 12 << 20
	connectionsEach                 = 6
)

// maxConnections is the most TCP connections in all.
const maxConnections = 1024

func newVisitors(proxies []netip.Prefix, players func() int) *visitors {
	return &visitors{proxies: proxies, players: players, byOwner: map[netip.Prefix]*visitor{}}
}

func peerOf(address string) netip.Addr {
	peer, _ := netip.ParseAddrPort(address) // package net wrote it
	return peer.Addr().Unmap()
}

func (vs *visitors) isProxy(addr netip.Addr) bool {
	return addr.IsLoopback() || slices.ContainsFunc(vs.proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// address returns the browser's. A proxy adds that of its own peer to the end of X-Forwarded-For, and only the rest can be forged.
// The result is not valid if that is no address.
func (vs *visitors) address(r *http.Request) netip.Addr {
	addr, chain := peerOf(r.RemoteAddr), r.Header.Values("X-Forwarded-For")
	if len(chain) == 0 {
		return addr
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(chain, ","), ",")) {
		if !vs.isProxy(addr) {
			break
		}
		addr, _ = netip.ParseAddr(strings.TrimSpace(hop))
		addr = addr.Unmap()
	}
	return addr
}

// host returns the host and port in the browser's link.
func (vs *visitors) host(r *http.Request) string {
	if vs.isProxy(peerOf(r.RemoteAddr)) {
		return cmp.Or(r.Header.Get("X-Forwarded-Host"), r.Host)
	}
	return r.Host
}

// of returns an address's visitor, or nil if there are too many to remember. The caller holds the mutex.
func (vs *visitors) of(addr netip.Addr, players int) *visitor {
	owner := limits.Owner(addr)
	if vs.byOwner[owner] == nil && len(vs.byOwner) >= limits.WatchedAddresses {
		maps.DeleteFunc(vs.byOwner, func(_ netip.Prefix, v *visitor) bool { return v.connections == 0 && full(v.requests) && full(v.bytes) })
	}
	if vs.byOwner[owner] == nil && len(vs.byOwner) < limits.WatchedAddresses {
		vs.byOwner[owner] = &visitor{
			requests: rate.NewLimiter(rate.Limit(players*requestsPerSecond), players*requestBurst),
			bytes:    rate.NewLimiter(rate.Limit(players*bytesPerSecond), max(players*byteBurst, 2*limits.MapSize)),
		}
	}
	return vs.byOwner[owner]
}

func full(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }

// allow counts a request or, with a size, the bytes of its answer. If that is too much it answers, and returns false.
func (vs *visitors) allow(w http.ResponseWriter, r *http.Request, size int) bool {
	addr, players := vs.address(r), vs.players()
	if addr.IsLoopback() {
		return true
	}
	vs.mutex.Lock()
	v := vs.of(addr, players)
	vs.mutex.Unlock()
	if v != nil && (size == 0 && v.requests.Allow() || size > 0 && v.bytes.AllowN(time.Now(), size)) {
		return true
	}
	w.Header().Set("Retry-After", "10")
	http.Error(w, "too much has been asked from your address: try again in a moment", http.StatusTooManyRequests)
	return false
}

// limit returns a listener that closes the connections past the limits at once.
func (vs *visitors) limit(l net.Listener) net.Listener { return limitedListener{l, vs} }

type limitedListener struct {
	net.Listener
	visitors *visitors
}

func (l limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if leave := l.visitors.enter(peerOf(conn.RemoteAddr().String())); leave != nil {
			// What waits in the system's buffer cannot be dropped any more, so that is kept to a second or so of play.
			const sendBuffer = 256 << 10
			_ = conn.(*net.TCPConn).SetWriteBuffer(sendBuffer)
			return countedConn{conn, leave}, nil
		}
		conn.Close()
	}
}

// enter counts a connection, and returns what uncounts it, or nil if there is no room.
func (vs *visitors) enter(addr netip.Addr) (leave func()) {
	players := vs.players()
	vs.mutex.Lock()
	defer vs.mutex.Unlock()
	v := vs.of(addr, players)
	if v == nil || vs.connections >= maxConnections || v.connections >= players*connectionsEach && !vs.isProxy(addr) {
		return nil
	}
	v.connections, vs.connections = v.connections+1, vs.connections+1
	return sync.OnceFunc(func() {
		vs.mutex.Lock()
		defer vs.mutex.Unlock()
		v.connections, vs.connections = v.connections-1, vs.connections-1
	})
}

type countedConn struct {
	net.Conn
	leave func()
}

func (c countedConn) Close() error {
	c.leave()
	return c.Conn.Close()
}
