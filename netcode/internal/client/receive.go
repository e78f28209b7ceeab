package client

import (
	"time"

	"hindsight/game"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// receive hands each piece of a server's datagram to the part that it is for.
func (p *play) receive(at time.Duration, datagram []byte) error {
	if wire.LevelOf(datagram) != p.level {
		return nil
	}
	d, guess := &p.incoming, wire.Guess{Command: p.predictor.Newest()}
	if newest := p.snapshots.Newest(); newest != nil {
		guess.Snapshot, guess.Time = newest.ID, newest.Time
	}
	if err := d.Parse(datagram, &p.snapshots, guess); err != nil {
		return err
	}
	if d.Executed > p.predictor.Newest() {
		return wire.ErrMalformed
	}
	if d.HasSnapshot {
		p.receiveSnapshot(at, d)
	}
	if p.snapshots.Newest() == nil {
		return nil // the times in the rest cannot be read without a snapshot, and the server will repeat it
	}
	p.sender.Acknowledge(d.Executed)
	for i := range d.Warps {
		p.predictor.ReceiveWarp(&d.Warps[i])
	}
	if d.HasState {
		p.predictor.ReceiveState(&d.State)
	}
	if d.HasTiming {
		p.effects.receiveTiming(d.Timing, d.Executed)
	}
	for i := range d.Events {
		if p.received.add(d.Events[i].ID) {
			p.receiveEvent(&d.Events[i])
		}
	}
	return nil
}

func (p *play) receiveSnapshot(at time.Duration, d *wire.ServerDatagram) {
	s, newest := &d.Snapshot, p.snapshots.Newest()
	if p.snapshots.Get(s.ID) != nil || newest != nil && s.ID+history.Slots/2 < newest.ID {
		return
	}
	if newest == nil || s.ID > newest.ID {
		p.net.conn.NotePeerClock(at, timing.Duration(s.Time))
		p.ghosts.Receive(d.Truths)
		p.flags.Receive(d.Executed)
		p.spectator.Receive(s.Time, &d.Delivery)
		if !d.Delivery.Follows {
			p.vitals.Receive(d.Delivery.Vitals, d.Executed)
			p.net.recorder.Vitals(p.id, d.Delivery.Vitals)
		}
	}
	p.snapshots.Add(s)
	p.net.clock.Arrived(at, s.Time)
	p.lagometer.Snapshot(d.Delivery, timing.Millis(p.net.conn.LastRoundTrip))
	p.net.progress.made()
	p.net.recorder.Snapshot(s)
	p.net.probe.ReceivedSnapshot(at, s)
}

func (p *play) receiveEvent(e *wire.NumberedEvent) {
	p.net.probe.ReceivedEvent(&e.ReliableEvent)
	if e.Echo {
		p.effects.echoed(&e.Event)
		return
	}
	if e.Kind == wire.KindHitReport {
		p.effects.late.Receive(&e.HitReport)
		return
	}
	p.net.recorder.Event(&e.ReliableEvent)
	switch e.Kind {
	case wire.KindGame:
		p.effects.happened(e.Time, &e.Event)
	case wire.KindFlight:
		p.effects.projectiles.Receive(p.net.now, e.Flight)
	case wire.KindScore:
		p.scores.Receive(e.ID, e.Score)
	case wire.KindVerdict:
		p.effects.judged(&e.Verdict)
		if p.demo != nil {
			p.demo.verdicts = append(p.demo.verdicts, e.Verdict)
		}
	}
}

// acknowledge tells the server which reliable events it may stop repeating, and which
// snapshots it may use as the baseline for delta compression.
func (p *play) acknowledge(d *wire.ClientDatagram) {
	d.Snapshot, d.EventAck = p.snapshots.Newest().ID, p.received.acked
	for i := range game.SnapshotID(16) {
		if p.snapshots.Get(d.Snapshot-1-i) != nil {
			d.Earlier |= 1 << i
		}
	}
}

// eventWindow knows which reliable events have come. They come in any order, and more than once.
type eventWindow struct {
	acked  wire.EventID // all up to this one have come
	beyond [limits.PendingEvents]bool
}

// add notes an event, and tells whether it comes for the first time.
func (w *eventWindow) add(id wire.EventID) bool {
	const size = limits.PendingEvents
	if !id.After(w.acked) || id-w.acked > size || w.beyond[id%size] {
		return false
	}
	w.beyond[id%size] = true
	for w.beyond[(w.acked+1)%size] {
		w.acked++
		w.beyond[w.acked%size] = false
	}
	return true
}
