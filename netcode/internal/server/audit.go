package server

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// auditor is the observer that tells a client how the server judged each of its hitscan shots, if the
// client has asked: for a report, or with cg_debugAttack, cg_debugDelag or cg_showImpacts.
type auditor struct {
	NoObserver
	sim *simulation
}

func (a *auditor) Ran(seat *game.Seat, c *game.Command, out *game.Outcome) {
	p := a.sim.players[seat.ID]
	if !out.Fired || !out.Shot.Weapon.Hitscan() || p.remote == nil {
		return
	}
	verdict, asked := wire.VerdictOf(c, out), &p.Conn.Settings
	mayDebug := !verdict.Void && a.sim.allowsDebug()
	if asked.Impacts && mayDebug {
		verdict.Impact, verdict.Impacted = explain.Impact(&out.Shot, out.Judged), true
	}
	if asked.DebugDelag && mayDebug && out.Shot.Weapon == rules.Rail {
		verdict.Dump, verdict.Dumped = a.dump(&out.Shot, c.ShotView(), out.Judged)
	}
	if asked.DebugAttack {
		verdict.Seed = uint16(out.Shot.Seed)
	}
	if asked.Audit || asked.DebugAttack || verdict.Dumped || verdict.Impacted {
		p.remote.stream.Post(&wire.ReliableEvent{Kind: wire.KindVerdict, Time: a.sim.snapshot.Time, Verdict: verdict})
	}
}

// dump describes the target of a shot that met a player in the scene where it was judged, or in the view where it was aimed.
func (a *auditor) dump(shot *game.Shot, aimed game.View, judged *game.Scene) (wire.Dump, bool) {
	past := a.sim.compensator
	ray := judged.Cast(shot, 0)
	if ray.Count == 0 {
		seen := game.Scene{Map: judged.Map}
		past.History.Pose(&seen, aimed)
		ray = seen.Cast(shot, 0)
	}
	target := judged.Find(ray.First())
	if target == nil {
		return wire.Dump{}, false
	}
	return wire.Dump{
		Target: target.ID, Rewound: judged != &past.Present,
		At: judged.View.At, FromTime: judged.FromTime, ToTime: judged.ToTime, Frac: judged.Frac,
		Pos: target.Pos, From: target.From, To: target.To, LevelTime: a.sim.snapshot.Time, RealTime: timing.Millis(a.sim.clock.Now),
	}, true
}
