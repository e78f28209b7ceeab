package server

import (
	"time"

	"hindsight/netcode/internal/server/replication"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// link makes a connection a replication.Link.
type link struct{ *transport.Conn }

func (l link) Sent() int { return l.BytesOut }

// statsPeriod is how often a client that makes a report is sent the server's counts.
const statsPeriod = time.Second

// send sends the client a frame's snapshot and all that rides with it.
func (r *remote) send(f *replication.Frame) {
	p := r.player
	personal := replication.Personal{Executed: r.commands.Executed(), Delivery: r.delivery(), Redundant: r.resends}
	sent := r.stream.Send(f, personal, func() {
		r.packCorrections(f)
		r.packTiming(f)
		r.packGhosts(f.Packer)
	})
	if sent && p.Conn.Settings.Audit && f.Now >= p.nextStatsAt {
		p.Conn.Tell(f.Now, wire.Message{Stats: new(r.sim.fog.blurred(r.sim.stats(p.ID)))})
		p.nextStatsAt = f.Now + statsPeriod
	}
}

// packCorrections adds the player's warps and, after a veto, the true state. Without Zero Ping Movement the state is always sent.
func (r *remote) packCorrections(f *replication.Frame) {
	seat := r.player.Seat
	if r.zeroPing() {
		warps := seat.Warps
		if r.fog != nil {
			warps = r.fog.Sendable(warps)
		}
		r.warps.Send(f.Now, warps, r.player.Conn.Loss(), f.Packer.Warp)
	}
	// An idle player is being moved by commands that the client never made, so that state would be of no use to it.
	veto, open := r.verifier.LastVeto()
	if !r.commands.Idle() && (open || !r.zeroPing()) {
		f.Packer.State(veto, &seat.Player)
	}
}

// timingPeriod is how often a client is sent its timing. That changes slowly, and a lost one is replaced by the next.
const timingPeriod = 125 * time.Millisecond

// packTiming tells a client when its projectiles start, and when its steps are published.
func (r *remote) packTiming(f *replication.Frame) {
	track := r.player.track
	if f.Now < r.nextTimingAt || !track.Started() || r.player.Conn.Settings.Features&wire.FeatureTiming == 0 {
		return
	}
	r.nextTimingAt = f.Now + timingPeriod
	f.Packer.Timing(wire.Timing{Launches: r.shooter.Launches(), Offset: f.Snapshot.Time - timing.Millis(track.Shown().Clock)})
}

// packGhosts tells a client with cg_drawGhosts where the others really are.
func (r *remote) packGhosts(packer *wire.Packer) {
	if !r.player.Conn.Settings.Ghosts || !r.sim.vars.Cheats {
		return
	}
	for _, seat := range r.sim.match.Seats {
		if seat != r.player.Seat && seat.Alive() && (r.fog == nil || !r.fog.Hides(seat.ID)) {
			packer.Truth(wire.Truth{Player: seat.ID, Pos: seat.Player.Pos})
		}
	}
}
