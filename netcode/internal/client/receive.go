package client

import (
	"time"

	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// receive takes a datagram from the server.
func (p *play) receive(at time.Duration, datagram []byte) error {
	if wire.LevelOf(datagram) != p.level {
		return nil
	}
	d, guess := &p.down, wire.Guess{Command: p.prediction.newest()}
	if newest := p.history.Newest(); newest != nil {
		guess.Snapshot, guess.Time = newest.ID, newest.Time
	}
	if err := d.Parse(datagram, &p.history, guess); err != nil {
		return err
	}
	if d.Executed > p.prediction.newest() {
		return wire.ErrMalformed
	}
	if d.HasSnapshot {
		p.receiveSnapshot(at, d)
	}
	if p.history.Newest() == nil {
		return nil // without a snapshot its times cannot be read; it will be repeated
	}
	p.stream.executed = max(p.stream.executed, d.Executed)
	for i := range d.Warps {
		p.prediction.addWarp(&d.Warps[i])
	}
	if d.HasState {
		p.prediction.addState(&d.State)
	}
	for i := range d.Events {
		if n := &d.Events[i]; p.notices.fresh(n.ID) {
			p.heedNotice(n)
		}
	}
	return nil
}

func (p *play) receiveSnapshot(at time.Duration, d *wire.ServerDatagram) {
	s, newest := &d.Snapshot, p.history.Newest()
	if p.history.Get(s.ID) != nil || newest != nil && s.ID+history.Slots/2 < newest.ID {
		return
	}
	if newest == nil || s.ID > newest.ID {
		p.conn.NotePeerClock(at, timing.Duration(s.Time))
		p.insight.truths = append(p.insight.truths[:0], d.Truths...)
		p.spectator.note(s.Time, &d.Delivery)
		if !d.Delivery.Follows {
			p.vitals.tell(d.Delivery.Vitals, d.Executed)
		}
	}
	p.progress.made()
	p.history.Add(s)
	p.recorder.Snapshot(s)
	p.clock.lateness.Arrive(at, s.Time)
	p.lagometer.snapshot(d.Delivery, timing.Millis(p.conn.LastRoundTrip()))
	p.probe.Arrived(at, s)
}
