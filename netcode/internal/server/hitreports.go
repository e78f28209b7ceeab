package server

import (
	"hindsight/game"
	"hindsight/netcode/internal/wire"
	"hindsight/netcode/internal/witness"
)

// hitReporter is the observer that tells a client what its hitscan shots did. Every client hears of
// a shot that came too late, for its hit marker. One that has asked for an audit hears of every shot.
type hitReporter struct {
	NoObserver
	sim     *simulation
	witness witness.Witness
}

func (h *hitReporter) Landing(seat *game.Seat) {
	p := h.sim.players[seat.ID]
	h.witness.Before(h.sim.match, p.remote != nil && p.Conn.Settings.Audit)
}

func (h *hitReporter) Landed(shot witness.Shot) {
	p := h.sim.players[shot.Shooter.ID]
	if p.remote == nil || p.Conn.Settings.Features&wire.FeatureHitReports == 0 {
		return
	}
	report := h.witness.After(shot)
	if p.Conn.Settings.Audit || report.FromDead || report.Dead.HasAny(shot.Hits[:shot.Weapon.Spec().Rays]) {
		p.remote.stream.Post(&wire.ReliableEvent{Kind: wire.KindHitReport, Time: h.sim.snapshot.Time, HitReport: report})
	}
}
