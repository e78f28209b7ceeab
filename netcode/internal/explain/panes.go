package explain

import (
	"slices"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Valid tells whether a moment from a peer can be drawn on a map.
func Valid(m *wire.Killcam, world *maps.Map) bool {
	const far = 1e6
	unit := func(q physics.Quat) bool { return q.Len() > 0.9 && q.Len() < 1.1 }
	for _, side := range m.Sides {
		if len(side.Phases) != len(world.Movers) || len(side.Players) > rules.MaxPlayers || slices.ContainsFunc(side.Players, func(p frame.Player) bool {
			box := p.Hull.Bounds()
			return p.ID < 0 || p.ID >= rules.MaxPlayers || p.Weapon >= rules.WeaponCount || p.Team >= rules.Teams || p.Colour > wire.MaxColour ||
				!unit(p.Body) || p.Pos.Len()+p.Vel.Len()+box.Min.Len()+box.Max.Len() > far
		}) {
			return false
		}
	}
	return m.Shooter >= 0 && m.Shooter < rules.MaxPlayers && m.Victim >= rules.Nobody && m.Victim < rules.MaxPlayers &&
		m.Weapon < rules.WeaponCount && unit(m.Orient) && m.Eye.Len()+m.End.Len() < far
}

// Panes turns a moment into what is drawn.
func Panes(m *wire.Killcam, world *maps.Map, name func(rules.PlayerID) string) *frame.Killcam {
	shown := &frame.Killcam{
		Shooter: name(m.Shooter), Victim: "nobody", Weapon: m.Weapon, Hit: m.Hit, Ping: m.Ping, ViewDelay: m.Rewind - m.Ping, Rewind: m.Rewind,
	}
	if m.Victim != rules.Nobody {
		shown.Victim = name(m.Victim)
	}
	aimedAt := find(m.Sides[0].Players, m.Victim)
	for i, side := range m.Sides {
		f := &shown.Panes[i]
		f.Map, f.Camera = world, frame.Camera{Eye: m.Eye, Orient: m.Orient, Outside: true}
		f.Lines = []frame.Line{{From: m.Eye, To: m.End}}
		for j, phase := range side.Phases {
			f.Movers = append(f.Movers, frame.Mover{Phase: phase, Pose: world.Movers[j].PoseAt(phase)})
		}
		for _, p := range side.Players {
			if p.ID == m.Shooter && i < 2 {
				continue // the camera is his eye
			}
			if f.Players = append(f.Players, p); !p.Dead {
				f.Outlines = append(f.Outlines, frame.Outline{Source: [...]frame.Source{frame.Drawn, frame.Server, frame.Confirmed}[i], Player: p.ID, Pos: p.Pos, Hull: p.Hull})
			}
		}
		// The other two also show the box that the shot was tested against.
		if i > 0 && aimedAt != nil {
			f.Outlines = append(f.Outlines, frame.Outline{Player: aimedAt.ID, Pos: aimedAt.Pos, Hull: aimedAt.Hull})
		}
	}
	if victim := find(m.Sides[2].Players, m.Victim); victim != nil && aimedAt != nil {
		shown.Panes[2].Camera = behind(&shown.Panes[2], victim, aimedAt.Pos, m.Eye)
	}
	return shown
}

// behind returns a camera over the victim's shoulder, with him, the place where he was hit, and the shooter beyond in view.
// With a wall at his back, it looks from his side.
func behind(f *frame.Frame, victim *frame.Player, hit, shooter physics.Vec) frame.Camera {
	const back, up, lookAhead, room = 170, 70, 40, 120
	middle, way := physics.Lerp(victim.Pos, hit, 0.5), physics.Normalize(shooter.Sub(victim.Pos))
	above, eye := physics.Rotate(victim.Body, physics.Vec{0, 0, 1}), victim.Pos
	side := physics.Normalize(physics.Cross(way, above))
	for _, from := range []physics.Vec{physics.Scale(way, -1), side, physics.Scale(side, -1)} {
		goal := physics.MulAdd(physics.MulAdd(middle, back+physics.Distance(victim.Pos, hit), from), up, above)
		end := f.Trace(victim.Pos, goal, physics.Hull{Box: physics.Bounds{}.Grow(5)}, physics.Solid).End
		if physics.Distance(victim.Pos, end) > physics.Distance(victim.Pos, eye) {
			eye = end
		}
		if physics.Distance(victim.Pos, eye) >= room {
			break
		}
	}
	return frame.Camera{Eye: eye, Orient: physics.AimAlong(victim.Body, physics.MulAdd(middle, lookAhead, way).Sub(eye)).Orient(victim.Body), Outside: true}
}
