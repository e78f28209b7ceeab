package server

import (
	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// rewind returns the scene in which to test a guest's shot, and whether it is
// in the past. With the default settings that is the very view that he named.
// Every other rule moves the time, and looks it up in the server's own history,
// which may hold snapshots that he never got.
func (s *Server) rewind(g *guest, w rules.Weapon, named game.View) (*game.Scene, bool) {
	v, now := s.vars, s.snapshot.Time
	// Even with no ping a client draws a frame behind the server.
	corrected := now
	if v.FrameCorrection {
		corrected -= s.frameTime()
	}
	at := corrected
	if v.DelagHitscan && inDelagMask(g.settings.Delag, w) {
		at = s.rewindTime(g, w, named.At, corrected)
		if at == named.At && v.DelagRule == config.DelagExact {
			return s.rewindTo(named), true
		}
	}
	if at >= now {
		return &s.present, false
	}
	return s.rewindTo(s.history.ViewAt(at)), true
}

func (s *Server) rewindTo(view game.View) *game.Scene {
	s.history.Pose(&s.rewound, view)
	if !s.vars.DelagMovers {
		copy(s.rewound.Movers, s.present.Movers)
		s.rewound.Mixed = true
	}
	return &s.rewound
}

// rewindTime applies the settings that shorten a rewind to the time that was named.
func (s *Server) rewindTime(g *guest, w rules.Weapon, at, corrected rules.Millis) rules.Millis {
	v, now := s.vars, s.snapshot.Time
	if clamp := rules.Millis(v.DelagSpikeClamp); clamp > 0 {
		usual := timing.Millis(s.now) - g.pings.usual()
		at = max(usual-clamp, min(usual+clamp, at))
	}
	less := rules.Millis(g.settings.CmdTimeNudge)
	if inDelagMask(v.DelagAddLagWeapons, w) {
		less += rules.Millis(v.DelagAddLag)
	}
	at = max(at, min(at+less, corrected))
	limit := rules.Millis(v.MaxDelagPing)
	if v.DelagRule == config.Delag100ms {
		limit = min(limit, 100)
	}
	return max(at, now-limit)
}

// inDelagMask reads cg_delag: 1 for all weapons, or a bit for each.
func inDelagMask(mask int, w rules.Weapon) bool {
	bit := [rules.WeaponCount]int{rules.Machinegun: 2, rules.Shotgun: 4, rules.Lightning: 8, rules.Rail: 16, rules.Gauntlet: 32}[w]
	return mask&(1|bit) != 0
}

// dump describes the target of a rail that met a player on either end.
func (s *Server) dump(c *game.Command, shot *game.Shot, scene *game.Scene, rewound bool) (wire.Dump, bool) {
	if shot.Weapon != rules.Rail {
		return wire.Dump{}, false
	}
	ray := scene.Cast(shot, 0)
	if ray.Count == 0 {
		s.history.Pose(&s.viewed, c.ShotView())
		ray = s.viewed.Cast(shot, 0)
	}
	target := scene.Find(ray.First())
	if target == nil {
		return wire.Dump{}, false
	}
	return wire.Dump{
		Target: target.ID, Rewound: rewound, At: scene.View.At, FromTime: scene.FromTime, ToTime: scene.ToTime, Frac: scene.Frac,
		Pos: target.Pos, From: target.From, To: target.To, LevelTime: s.snapshot.Time, RealTime: timing.Millis(s.now),
	}, true
}
