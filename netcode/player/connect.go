package player

import (
	"context"
	"net/netip"
	"time"

	"hindsight/config"
	"hindsight/maps"
	"hindsight/netcode/internal/address"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/trust"
)

// Connect leaves the present server, if any, and starts to join another. It waits
// for DNS, which Join does not. The passwords in the cvars move to this server:
// the cvars are emptied, and no other server is sent what they held.
func (p *Player) Connect(address string) error {
	return p.connect(trust.Server{Address: address}, nil)
}

// OwnServer is a server in this process, such as a netcode.Host.
type OwnServer interface {
	LocalAddr() netip.AddrPort
	Fingerprint() string
	Vars() config.Server
	Map() *maps.Map
}

// ConnectOwn is Connect for a server in this process. It gives the server's present
// password, and expects the server's own key, whatever the KeyStore says. The two share the map.
func (p *Player) ConnectOwn(own OwnServer) error {
	server := trust.Server{Address: own.LocalAddr().String(), OwnFingerprint: own.Fingerprint(), OwnPassword: own.Vars().Password}
	return p.connect(server, own.Map)
}

func (p *Player) connect(server trust.Server, hosted func() *maps.Map) (err error) {
	server.Canonical, err = address.Canonical(server.Address)
	if err != nil {
		return err
	}
	p.guard.AssignPasswords(server)
	conn, err := p.options.network().Dial(context.Background(), server.Address)
	if err == nil {
		p.startClient(server, conn, hosted)
	}
	return err
}

// startClient replaces the present connection, and begins the handshake on the new one.
func (p *Player) startClient(server trust.Server, conn Conn, hosted func() *maps.Map) {
	p.Close()
	storage := p.options.storage()
	p.guard.Begin(server, storage.Keys)
	p.refreshVars()
	p.address, p.conn = server.Address, newConnection(conn, p.start)
	now := time.Since(p.start)
	o := client.Options{
		Vars: &p.vars, Server: server.Address, Write: p.conn.send, Print: p.options.Console.Print,
		Known: p.options.Known, Hosted: hosted, Seed: p.options.Seed, Audit: p.options.Measure, Cache: storage.Maps, Trust: p.guard.CheckKey,
		Background: func(work func()) { go work() }, FetchAside: p.options.FetchAside,
	}
	if p.options.Assets != nil {
		o.Assets = p.options.Assets()
	}
	if p.options.Measure {
		p.meter = meter.New(now, nil)
		o.Probe = p.meter
	}
	p.client = client.New(now, o)
}

// lookup is a Dial that waits for DNS while the player's frames go on.
type lookup struct {
	server trust.Server
	done   func(error)
	cancel context.CancelFunc
	result chan dialed // unbuffered, so a Conn is either taken by a frame or closed
}

type dialed struct {
	conn Conn
	err  error
}

// Join is Connect without the wait for DNS. The present match goes on until the
// server's name is found, and also if it is not. Join calls done with the result,
// at once for an IP address and otherwise in a later Frame. Close, Connect and
// another Join abandon the look-up, and done is then not called.
func (p *Player) Join(server string, done func(error)) {
	host, _, err := address.Split(server)
	if err != nil || !address.NeedsDNS(host) {
		done(p.Connect(server))
		return
	}
	p.abandonLookup()
	canonical, _ := address.Canonical(server) // Split has checked it
	ctx, cancel := context.WithCancel(context.Background())
	p.lookup = &lookup{server: trust.Server{Address: server, Canonical: canonical}, done: done, cancel: cancel, result: make(chan dialed)}
	p.guard.AssignPasswords(p.lookup.server)
	go p.lookup.dial(ctx, p.options.network())
}

func (l *lookup) dial(ctx context.Context, network Network) {
	conn, err := network.Dial(ctx, l.server.Address)
	select {
	case l.result <- dialed{conn, err}:
	case <-ctx.Done():
		if err == nil {
			_ = conn.Close() // nothing was sent on it
		}
	}
}

// finishLookup connects, if the look-up has ended.
func (p *Player) finishLookup() {
	l := p.lookup
	if l == nil {
		return
	}
	select {
	case result := <-l.result:
		p.abandonLookup()
		if result.err == nil {
			p.startClient(l.server, result.conn, nil)
		}
		l.done(result.err)
	default:
	}
}

func (p *Player) abandonLookup() {
	if p.lookup != nil {
		p.lookup.cancel()
		p.lookup = nil
	}
}
