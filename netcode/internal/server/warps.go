package server

import (
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// The warp handshake. The match makes a warp and leaves it on the seat. This
// file repeats it to the client, whose next command acknowledges it, and
// game.Player.Step applies it before that command on both ends. If the deadline
// comes first, the step applies it anyway and execute.go vetoes.

const (
	// A warp goes in every snapshot until all copies are lost this rarely.
	warpRisk   = 0.001
	warpCopies = 16
	// maxWarpsInFlight bounds the warps in one frame's datagrams.
	maxWarpsInFlight = 128
	// graceMargin covers a slow frame on the client and the first losses on a clean link.
	graceMargin = 250 * time.Millisecond
)

// zeroPing tells whether a guest's warps wait for his acknowledgement.
func (s *Server) zeroPing(g *guest) bool {
	return g.settings.Features&s.terms.Features&wire.FeatureZeroPing != 0 && !g.intake.wantsState
}

// grace returns how much command time may pass before a new warp is forced. His
// commands are a round trip behind what he will be making when the warp
// arrives, and the warp may be lost several times on the way.
func (s *Server) grace(g *guest) rules.Millis {
	if !s.zeroPing(g) {
		return 0
	}
	limit, late := rules.Millis(s.vars.MaxWarpDelay), &g.intake.lateness
	if !late.Started() {
		return limit
	}
	overdue := max(0, s.now-late.MeanLateness()-timing.Duration(g.member.seat.Player.Clock))
	tries := time.Duration(timing.Copies(g.conn.Loss(), warpRisk, warpCopies)) * timing.Duration(s.snapshotInterval(g))
	// Bursts of loss show as commands that are far later than usual.
	bursts := 2 * (late.MinDelay() - late.MeanLateness())
	return min(limit, timing.Millis(overdue+g.conn.RoundTrip()+max(tries, bursts)+graceMargin))
}

func (s *Server) sendWarps(g *guest) {
	if !s.zeroPing(g) {
		return
	}
	loss, o, warps := g.conn.Loss(), &g.outbox, g.member.seat.Warps
	for i := range min(len(warps), maxWarpsInFlight) {
		w := &warps[i]
		repeat := &o.warpRepeats[w.ID%maxWarpsInFlight]
		if w.ID.After(o.lastWarp) {
			o.lastWarp, *repeat = w.ID, timing.Repeat{}
		}
		if repeat.Due(s.now) {
			repeat.Sent(s.now, max(2, timing.Copies(loss, warpRisk, warpCopies)), loss)
			s.packer.Warp(w)
		}
	}
}
