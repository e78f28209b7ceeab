package client

import (
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/netsim"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/transport"
)

// simulatedLink adds the delay and loss that the net_* cvars ask for. Every packet passes
// through it, so that the code behind it cannot tell a simulated fault from a real one.
type simulatedLink struct {
	in, out *netsim.Link
	carried []frame.Packet // since the last frame
}

func newSimulatedLink(seed uint64) simulatedLink {
	return simulatedLink{in: netsim.NewLink(2 * seed), out: netsim.NewLink(2*seed + 1)}
}

func perfect() netsim.Conditions { return netsim.Conditions{} }

// latentStep is the step that cg_latentCmds counts in.
const latentStep = 8 * time.Millisecond

func (l *simulatedLink) configure(v *config.Client, serverFrame rules.Millis) {
	both := netsim.Conditions{
		Delay:  time.Duration(v.NetPing) * time.Millisecond / 2,
		Jitter: time.Duration(v.NetJitter) * time.Millisecond,
		Burst:  time.Duration(v.NetBurst) * time.Millisecond,
		Loss:   v.NetLoss / 100,
		Dup:    v.NetDup / 100,
		Queue:  time.Duration(v.NetQueue) * time.Millisecond,
		MTU:    v.NetMTU,
	}
	l.in.Conditions, l.out.Conditions = both, both
	l.in.Kbit, l.out.Kbit = v.NetKbitDown, v.NetKbitUp
	l.in.Delay += time.Duration(v.LatentSnaps) * timing.Duration(serverFrame)
	l.out.Delay += time.Duration(v.LatentCmds) * latentStep
	l.out.Loss = 1 - (1-both.Loss)*(1-v.PLOut/100)
}

// carry puts a packet on the link, in one direction.
func (l *simulatedLink) carry(way *netsim.Link, now time.Duration, packet []byte) {
	arrives, lost := way.Send(now, packet)
	if transport.HasDatagram(packet) {
		l.carried = append(l.carried, frame.Packet{Up: way == l.out, Sent: now, Arrives: arrives, Lost: lost})
	}
}

// draw hands the frame the packets that were carried since the one before.
func (l *simulatedLink) draw(f *frame.Frame) { f.Packets, l.carried = l.carried, f.Packets[:0] }

func (l *simulatedLink) flush(now time.Duration, write func([]byte)) {
	for {
		p, ok := l.out.Receive(now)
		if !ok {
			return
		}
		write(p.Data)
	}
}
