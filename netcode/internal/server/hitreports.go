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

func (h *hitReporter) Running(seat *game.Seat) {
	p := h.sim.players[seat.ID]
	h.witness.Before(h.sim.match, seat, p.remote != nil && p.Conn.Settings.Audit)
}

func (h *hitReporter) Ran(seat *game.Seat, c *game.Command, out *game.Outcome) {
	sim, p := h.sim, h.sim.players[seat.ID]
	if !out.Fired || !out.Shot.Weapon.Hitscan() || p.remote == nil || p.Conn.Settings.Features&wire.FeatureHitReports == 0 {
		return
	}
	report := h.witness.After(sim.witnessed(seat, c, out))
	if p.Conn.Settings.Audit || report.FromDead || report.Dead.HasAny(out.Hits[:out.Shot.Weapon.Spec().Rays]) {
		p.remote.stream.Post(&wire.ReliableEvent{Kind: wire.KindHitReport, Time: sim.snapshot.Time, HitReport: report})
	}
}

// witnessed returns what a witness needs of the hitscan shot that a command has just fired.
func (s *simulation) witnessed(seat *game.Seat, c *game.Command, out *game.Outcome) witness.Shot {
	return witness.Shot{
		Match: s.match, Shooter: seat, Outcome: out, Seen: s.compensator.History.Get(c.ShotView().From),
		Status: s.snapshot.Status, Harmless: !s.vars.Damage,
	}
}

// Witnessed returns what an Observer's own witness needs of the hitscan shot that a command has just fired.
func (s *Server) Witnessed(seat *game.Seat, c *game.Command, out *game.Outcome) witness.Shot {
	return s.sim.witnessed(seat, c, out)
}
