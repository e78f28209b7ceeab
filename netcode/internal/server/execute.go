package server

import (
	"time"

	"hindsight/game"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

func (s *Server) runGuestCommand(g *guest, c *game.Command, arrived time.Duration) {
	m := g.member
	if !g.checks.pass(c, m.seat.Player.Tuning.StepLength(c.Msec), timing.Millis(s.now), &s.history) {
		m.tally.Refused++
	}
	g.pings.note(s.now, c.View.At)
	s.history.Pose(&s.viewed, c.View)
	warp, told := m.seat.Player.Warp, len(s.match.Events)
	digest := s.execute(m, c, &s.viewed, arrived)
	forced := m.seat.Player.Warp != warp && (!c.Acks || c.Warp != m.seat.Player.Warp)
	g.echoes.note(m.id, s.match.Events[told:])
	if claim, made := g.claims.about(c.ID); made {
		g.echoes.claimed(c.ID, claim.digest == digest)
	}
	if s.zeroPing(g) && (forced || g.claims.differs(c.ID, digest)) {
		g.veto()
	}
	s.postEchoes(g)
}

// execute runs one command of a guest or a bot, and returns the digest of the result.
func (s *Server) execute(m *member, c *game.Command, scene *game.Scene, arrived time.Duration) wire.Checksum {
	told := len(s.match.Events)
	s.recorder.Before(m.id, &m.seat.Player, m.seat.Warps)
	out := s.match.Run(m.seat, c, scene)
	s.recorder.After(m.id, c, &m.seat.Player)
	if out.Fired {
		m.shots[out.Shot.Number%keptShots] = firedShot{shot: out.Shot, view: c.ShotView()}
	}
	s.observer.Ran(m.id, c, &m.seat.Player, out)
	if out.EyeRefused {
		m.tally.Refused++
	}
	if out.Fired && (!out.Shot.Weapon.Hitscan() || !m.seat.Alive()) {
		// No ray is cast, but "why did that hit?" shows the shooter's ping for these too.
		s.recorder.Verdict(m.id, &wire.Verdict{Command: c.ID, Weapon: out.Shot.Weapon, Void: true}, game.View{}, false, m.ping())
	}
	if out.Fired && out.Shot.Weapon.Hitscan() {
		s.judge(m, c, &out.Shot)
	}
	s.explainDeaths(s.match.Events[told:])
	m.track.record(c, out.Aim, &m.seat.Player, scene, arrived)
	digest := s.digester.Sum(&m.seat.Player)
	s.stateHash = wire.Fold(s.stateHash, m.id, digest)
	return digest
}

func (s *Server) judge(m *member, c *game.Command, shot *game.Shot) {
	v := wire.Verdict{Command: c.ID, Weapon: shot.Weapon, Void: !m.seat.Alive()}
	g := m.guest
	if !v.Void {
		scene, rewound := &s.present, false
		if g != nil {
			scene, rewound = s.rewind(g, shot.Weapon, c.ShotView())
		}
		v.Hits, v.AsNamed = s.match.Judge(shot, scene), scene.View == c.ShotView() && !scene.Mixed
		s.recorder.Verdict(m.id, &v, scene.View, scene.Mixed, m.ping())
		if g != nil && g.settings.Impacts && s.vars.Cheats {
			v.Impact, v.Impacted = explain.Impact(shot, scene), true
		}
		if g != nil && g.settings.DebugDelag && s.vars.Cheats {
			v.Dump, v.Dumped = s.dump(c, shot, scene, rewound)
		}
	}
	s.observer.Judged(m.id, &v)
	if g != nil && g.settings.DebugAttack {
		v.Seed = uint16(shot.Seed)
	}
	if g != nil && (g.settings.Audit || g.settings.DebugAttack || v.Dumped || v.Impacted) {
		g.outbox.post(&wire.ReliableEvent{Kind: wire.KindVerdict, Time: s.snapshot.Time, Verdict: v})
	}
}
