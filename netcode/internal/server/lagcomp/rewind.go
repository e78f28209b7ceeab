package lagcomp

import (
	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
)

// SceneFor returns the scene in which to test a shot. With the default settings that is
// the very view in which it was aimed. Every other rule picks a time, and looks it up
// in the server's own history, which may hold snapshots that the client never got.
func (s *Shooter) SceneFor(shot *game.Shot, aimed game.View) *game.Scene {
	past, vars := s.past, s.past.vars
	if !shot.Weapon.Hitscan() {
		return s.launchScene(aimed)
	}
	at := s.noPingTime()
	if vars.DelagHitscan && inDelagMask(s.settings.Delag, shot.Weapon) {
		at = s.limit(aimed.At, shot.Weapon)
		if at == aimed.At && vars.DelagRule == config.DelagExact {
			return past.rewindTo(s.sees, aimed)
		}
	}
	if at >= past.History.Newest().Time {
		return &past.Present
	}
	return past.rewindTo(&past.History, past.History.ViewAt(at))
}

// noPingTime returns the time that a client with no ping would draw. Even that one is a frame behind the server.
func (s *Shooter) noPingTime() rules.Millis {
	newest := s.past.History.Newest().Time
	if s.past.vars.FrameCorrection {
		return newest - timing.FrameTime(s.past.vars.FPS)
	}
	return newest
}

// limit applies the settings that shorten a rewind to the time at which a shot was aimed.
func (s *Shooter) limit(at rules.Millis, w rules.Weapon) rules.Millis {
	vars := s.past.vars
	// A lag spike buys no deeper rewind than the client's usual ping, give or take the clamp.
	if clamp := rules.Millis(vars.DelagSpikeClamp); clamp > 0 {
		usual := timing.Millis(s.now) - s.ping.usual()
		at = max(usual-clamp, min(usual+clamp, at))
	}
	// The client or the server may ask for some lag to be left, so that the shooter must lead.
	left := rules.Millis(s.settings.CmdTimeNudge)
	if inDelagMask(vars.DelagAddLagWeapons, w) {
		left += rules.Millis(vars.DelagAddLag)
	}
	left = max(left, s.Link.excess(vars.MaxDelagPing))
	at = max(at, min(at+left, s.noPingTime()))

	furthest := reach(vars.MaxDelagPing)
	if vars.DelagRule == config.Delag100ms {
		furthest = min(furthest, 100)
	}
	return max(at, s.past.History.Newest().Time-furthest)
}

// inDelagMask reads a set of weapons as cg_delag gives it: 1 for all, or a bit for each.
func inDelagMask(mask int, w rules.Weapon) bool {
	bits := [rules.WeaponCount]int{rules.Machinegun: 2, rules.Shotgun: 4, rules.Lightning: 8, rules.Rail: 16, rules.Gauntlet: 32}
	return mask&(1|bits[w]) != 0
}
