// Package explain builds the killcam, which answers "why did that hit?". It records one shot
// as the shooter, the server and the victim each saw it, and turns that into three panes.
package explain

import (
	"cmp"
	"slices"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Shot is all that is known of a shot.
type Shot struct {
	*game.Shot
	// Seen is the scene on the shooter's screen, Present the server's when it ran the shot, and Felt that on the victim's screen.
	Seen, Present, Felt *game.Scene
	// Victim is the player whom it hit or passed closest to. Body, if known, is the victim as the victim's own client predicted.
	Victim rules.PlayerID
	Body   *frame.Player
	Hit    bool
	Ping   rules.Millis
}

// end returns where the line of a shot stops.
func (s *Shot) end() physics.Vec {
	if s.Weapon.Hitscan() {
		return s.Seen.Cast(s.Shot, 0).End
	}
	const reach = 8192
	forward, _, _ := s.Aim.Axes(s.Shot.Body)
	return s.Seen.Trace(s.Eye, physics.MulAdd(s.Eye, reach, forward), physics.Hull{}, physics.MaskShot).End
}

// Nearest returns the player who was drawn closest to a shot's line, or Nobody.
func Nearest(shot *game.Shot, seen *game.Scene) rules.PlayerID {
	forward, _, _ := shot.Aim.Axes(shot.Body)
	nearest, best := rules.Nobody, 0.0
	for i := range seen.Players {
		p := &seen.Players[i]
		if along := physics.Dot(forward, physics.Normalize(p.Pos.Sub(shot.Eye))); p.ID != shot.Shooter && !p.Dead && along > best {
			nearest, best = p.ID, along
		}
	}
	return nearest
}

// Killcam records the shot with at most this many players in each pane: the shooter, the victim, and those nearest the victim.
func (s *Shot) Killcam(players int) wire.Killcam {
	m := wire.Killcam{
		Shooter: s.Shooter, Victim: s.Victim, Weapon: s.Weapon, Hit: s.Hit, Eye: s.Eye, End: s.end(),
		Orient: physics.MulQuat(s.Aim.Orient(s.Shot.Body), physics.AxisAngle(physics.Vec{1, 0, 0}, s.Roll.Radians())),
		Rewind: max(0, s.Present.View.At-s.Seen.View.At),
	}
	m.Ping = min(s.Ping, m.Rewind)
	for i, scene := range [...]*game.Scene{s.Seen, s.Present, s.Felt} {
		var f frame.Frame
		scene.Show(&f, rules.Nobody, nil)
		if victim := find(f.Players, s.Victim); victim != nil && i == victimPane && s.Body != nil {
			victim.Pos, victim.Vel, victim.Body = s.Body.Pos, s.Body.Vel, s.Body.Body
			victim.Hull, victim.Ducked, victim.Aim = s.Body.Hull, s.Body.Ducked, s.Body.Aim
		}
		m.Sides[i].Players = s.closest(f.Players, players, m.End)
		for _, mover := range f.Movers {
			m.Sides[i].Phases = append(m.Sides[i].Phases, mover.Phase)
		}
	}
	return m
}

// BodyOf returns the parts of a body that a player's own state gives.
func BodyOf(s *physics.State, aim physics.Aim) *frame.Player {
	return &frame.Player{Pos: s.Pos, Vel: s.Vel, Body: s.Body, Hull: s.Hull(), Ducked: s.Flags&physics.Ducked != 0, Aim: s.View(aim)}
}

func (s *Shot) closest(all []frame.Player, most int, to physics.Vec) []frame.Player {
	if len(all) <= most {
		return all
	}
	if victim := find(all, s.Victim); victim != nil {
		to = victim.Pos
	}
	away := func(p frame.Player) float64 {
		if p.ID == s.Shooter {
			return 0
		}
		return physics.Distance(p.Pos, to)
	}
	slices.SortStableFunc(all, func(a, b frame.Player) int { return cmp.Compare(away(a), away(b)) })
	return all[:most]
}

func find(players []frame.Player, id rules.PlayerID) *frame.Player {
	if i := slices.IndexFunc(players, func(p frame.Player) bool { return p.ID == id }); i >= 0 {
		return &players[i]
	}
	return nil
}

// Impact describes a shot's first ray, and whom it met or passed closest to.
func Impact(shot *game.Shot, scene *game.Scene) wire.Impact {
	ray := scene.Cast(shot, 0)
	i := wire.Impact{From: shot.Eye, To: ray.End, Target: ray.First()}
	if i.Target == rules.Nobody {
		i.Target = Nearest(shot, scene)
	}
	if target := scene.Find(i.Target); target != nil {
		i.Pos = target.Pos
	}
	return i
}
