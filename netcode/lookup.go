package netcode

import (
	"context"
	"net"
)

// lookup is a DNS look-up that runs beside the player's frames.
type lookup struct {
	address string
	done    func(error)
	cancel  context.CancelFunc
	ended   chan struct{} // closed once found or err is set
	found   *net.UDPAddr
	err     error
}

// Join is Connect without the wait for DNS. The present match goes on until the
// server's name is found, and also if it is not. Join calls done with the result,
// at once for an IP address and otherwise in a later Frame. Close, Connect and
// another Join abandon the look-up, and done is then not called.
func (p *Player) Join(address string, done func(error)) {
	host, _, err := splitAddress(address)
	if err != nil || !needsDNS(host) {
		done(p.Connect(address))
		return
	}
	p.abandonLookup()
	server, _ := canonicalAddress(address) // splitAddress has checked it
	p.givePasswords(server)
	ctx, cancel := context.WithCancel(context.Background())
	l := &lookup{address: address, done: done, cancel: cancel, ended: make(chan struct{})}
	p.lookup = l
	go func() {
		defer close(l.ended)
		l.found, l.err = findAddress(ctx, p.dns, address)
	}()
}

// finishLookup connects, if the look-up has ended.
func (p *Player) finishLookup() {
	l := p.lookup
	if l == nil {
		return
	}
	select {
	case <-l.ended:
		p.abandonLookup()
		if l.err == nil {
			l.err = p.connectTo(l.address, l.found, nil)
		}
		l.done(l.err)
	default:
	}
}

func (p *Player) abandonLookup() {
	if p.lookup != nil {
		p.lookup.cancel()
		p.lookup = nil
	}
}
