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
	// Seen is the scene on the shooter's screen, Present the server's when it ran the shot
	// or the projectile burst, and Felt that on the victim's screen.
	Seen, Present, Felt *game.Scene
	// Tested is the scene in which the server cast its rays. Nil means Seen.
	Tested *game.Scene
	// Burst is set for a projectile.
	Burst *Burst
	// Victim is the player whom it hit or passed closest to. Body, if known, is the victim as the victim's own client predicted.
	Victim rules.PlayerID
	Body   *frame.Player
	Hit    bool
	Ping   rules.Millis
}

// Burst is the end of a projectile.
type Burst struct {
	// Arrived is the server's time when it ran the shot. A backdated projectile is launched before that, and may burst before it too.
	Launched, Arrived, At rules.Millis
	Pos                   physics.Vec
	Struck                rules.PlayerID // or Nobody
}

// end returns where the line of a shot stops.
func (s *Shot) end() physics.Vec {
	if s.Weapon.Hitscan() {
		return s.Seen.Cast(s.Shot, 0).End
	}
	if s.Burst != nil && s.Weapon != rules.Grenade {
		return s.Burst.Pos
	}
	const reach = 8192
	forward, _, _ := s.Aim.Axes(s.Shot.Body)
	return s.Seen.Trace(s.Eye, physics.MulAdd(s.Eye, reach, forward), physics.Hull{}, physics.MaskShot).End
}

// Nearest returns the player who was drawn closest to a shot's line, or Nobody. It gives away no one behind a wall.
func Nearest(shot *game.Shot, seen *game.Scene) rules.PlayerID {
	forward, _, _ := shot.Aim.Axes(shot.Body)
	const widest = 0.7 // the cosine of the angle beyond which a player was not aimed at
	candidates := make([]ranked, 0, rules.MaxPlayers)
	for i := range seen.Players {
		p := &seen.Players[i]
		if along := physics.Dot(forward, physics.Normalize(p.Pos.Sub(shot.Eye))); p.ID != shot.Shooter && !p.Dead && along > widest {
			candidates = append(candidates, ranked{i, -along})
		}
	}
	for _, c := range inOrder(candidates) {
		if p := &seen.Players[c.index]; inSight(seen, shot.Eye, p) {
			return p.ID
		}
	}
	return rules.Nobody
}

// ranked stands for a player while players are sorted, since a player is large.
type ranked struct {
	index int
	rank  float64
}

func inOrder(all []ranked) []ranked {
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	return all
}

// inSight tells whether a player's middle or head can be seen from an eye.
func inSight(scene *game.Scene, eye physics.Vec, p *game.Pose) bool {
	head := physics.MulAdd(p.Pos, physics.EyeHeightOf(p.Ducked, p.Dead), physics.Rotate(p.Body, physics.Vec{0, 0, 1}))
	return !scene.Trace(eye, p.Pos, physics.Hull{}, physics.MaskShot).Hit() || !scene.Trace(eye, head, physics.Hull{}, physics.MaskShot).Hit()
}

// OwnKillcam records the shot for its shooter, with nobody in it but the shooter and the victim.
func (s *Shot) OwnKillcam() wire.Killcam {
	m := s.Killcam(rules.MaxPlayers)
	m.Own = true
	for i := range m.Sides {
		m.Sides[i].Players = slices.DeleteFunc(m.Sides[i].Players, func(p frame.Player) bool { return p.ID != s.Shooter && p.ID != s.Victim })
	}
	return m
}

// Killcam records the shot with at most this many players in each pane: the shooter, the victim, and those nearest the victim.
func (s *Shot) Killcam(players int) wire.Killcam {
	m := wire.Killcam{
		Shooter: s.Shooter, Victim: s.Victim, Weapon: s.Weapon, Hit: s.Hit, Eye: s.Eye, End: s.end(),
		Orient: physics.MulQuat(s.Aim.Orient(s.Shot.Body), physics.AxisAngle(physics.Vec{1, 0, 0}, s.Roll.Radians())),
	}
	s.time(&m)
	for i, scene := range [...]*game.Scene{s.Seen, s.Present, s.Felt} {
		f := frame.Frame{Players: make([]frame.Player, 0, len(scene.Players))}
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

// time fills in how old the shooter's view was, how much of that the server made up for, and a projectile's flight.
func (s *Shot) time(m *wire.Killcam) {
	tested := cmp.Or(s.Tested, s.Seen)
	testedAt, arrived := tested.View.At, s.Present.View.At
	if s.Burst != nil {
		testedAt, arrived = s.Burst.Launched, s.Burst.Arrived
		m.Flight = &wire.KillcamFlight{
			Time: max(0, s.Burst.At-testedAt), Burst: s.Burst.Pos, Direct: s.Hit && s.Burst.Struck == s.Victim,
		}
	}
	m.Rewind = max(0, arrived-s.Seen.View.At)
	m.Ping, m.Unrewound = min(s.Ping, m.Rewind), max(0, min(testedAt-s.Seen.View.At, m.Rewind))
	if victim := tested.Find(s.Victim); victim != nil && m.Unrewound > 0 && s.Burst == nil {
		m.Tested = new(victim.Pos)
	}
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
	away := make([]ranked, len(all))
	for i := range all {
		if away[i].index = i; all[i].ID != s.Shooter {
			away[i].rank = physics.Distance(all[i].Pos, to)
		}
	}
	kept := make([]frame.Player, most)
	for i, near := range inOrder(away)[:most] {
		kept[i] = all[near.index]
	}
	return kept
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
