// Package portmap asks the home router to forward a server's ports, by NAT-PMP or UPnP.
//
// A Keeper does the talking on its own goroutine, so no caller waits for the router. It deals only with the default gateway, and
// takes only the same port number outside, since a browser sends its data channel to the number that the game listens on.
package portmap

import (
	"context"
	"net/netip"
	"sync"
	"time"
)

const (
	// lease is how long a mapping outlives a process that was killed.
	lease = 10 * time.Minute
	// renewal is far shorter, so that a restarted router or a new outside address is noticed soon.
	renewal = time.Minute
	// answerWait bounds one exchange with the router, and closeWait all those at the exit.
	answerWait = 2 * time.Second
	closeWait  = 5 * time.Second
)

// Ports is where a server listens: Game on UDP, and Web, if it is valid, on TCP. The zero value is no server.
type Ports struct{ Game, Web netip.AddrPort }

// Status is what came of a request.
type Status struct {
	// For is the request. It is zero in the news of a removal.
	For Ports
	// Game and Web are the router's outside address, if it forwards that port.
	Game, Web netip.Addr
	// News says what the router did. Problem says what it did not do, and what to do by hand. Either may be empty.
	News, Problem string
}

// Keeper keeps one server's ports forwarded at a time. One goroutine owns it.
type Keeper struct {
	requests chan request
	cancel   context.CancelFunc // of the last request
	changed  chan struct{}
	done     chan struct{}

	mu     sync.Mutex
	unread []Status
}

// request's context ends when a newer one is made.
type request struct {
	ctx   context.Context
	ports Ports
}

// NewKeeper returns a Keeper, which sends nothing before Forward.
func NewKeeper() *Keeper {
	k := &Keeper{requests: make(chan request, 1), cancel: func() {}, changed: make(chan struct{}, 1), done: make(chan struct{})}
	go k.run()
	return k
}

// Forward asks for these ports, and has all others removed. It returns at once.
func (k *Keeper) Forward(ports Ports) {
	k.cancel()
	select {
	case <-k.requests: // it was never begun
	default:
	}
	var ctx context.Context
	ctx, k.cancel = context.WithCancel(context.Background())
	k.requests <- request{ctx, ports}
}

// Changed is ready when Take has something.
func (k *Keeper) Changed() <-chan struct{} { return k.changed }

// Take returns what has happened since its last call, oldest first.
func (k *Keeper) Take() (news []Status) {
	k.mu.Lock()
	defer k.mu.Unlock()
	news, k.unread = k.unread, nil
	return news
}

// Close removes the mappings, and waits a few seconds for that. Only Take may follow it.
func (k *Keeper) Close() {
	k.Forward(Ports{})
	close(k.requests)
	select {
	case <-k.done:
	case <-time.After(closeWait):
		k.report(Status{Problem: "the router does not answer, and may still forward this server's ports"})
	}
}

func (k *Keeper) report(s Status) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.unread = append(k.unread, s)
	select {
	case k.changed <- struct{}{}:
	default:
	}
}

func (k *Keeper) run() {
	defer close(k.done)
	var held mappings
	for r := range k.requests {
		if removal := held.removeAllBut(r.ports.list()); removal != (Status{}) {
			k.report(removal)
		}
		if r.ports != (Ports{}) {
			k.keep(r, &held)
		}
	}
}

// keep makes the mappings and renews them, or goes on trying to, until there is a newer request.
func (k *Keeper) keep(r request, held *mappings) {
	for last := (Status{}); r.ctx.Err() == nil; {
		result := held.renew(r.ctx, r.ports.list())
		if s := result.status(r.ports); s != last && r.ctx.Err() == nil {
			last = s
			k.report(s)
		}
		select {
		case <-r.ctx.Done():
		case <-time.After(held.nextRenewal()):
		}
	}
}
