package explain

import (
	"slices"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// The panes, in the order of wire.Killcam's Sides.
const (
	shooterPane = iota
	serverPane
	victimPane
)

// far is a distance, in u, that nothing on a map reaches.
const far = 1e6

// Valid tells whether a killcam from a peer can be drawn on a map.
func Valid(m *wire.Killcam, world *maps.Map) bool {
	for _, side := range m.Sides {
		if len(side.Phases) != len(world.Movers) || len(side.Players) > rules.MaxPlayers || slices.ContainsFunc(side.Players, malformed) {
			return false
		}
	}
	if m.Tested != nil && m.Tested.Len() > far || m.Flight != nil && m.Flight.Burst.Len() > far {
		return false
	}
	return m.Shooter >= 0 && m.Shooter < rules.MaxPlayers && m.Victim >= rules.Nobody && m.Victim < rules.MaxPlayers &&
		m.Weapon < rules.WeaponCount && unit(m.Orient) && m.Eye.Len()+m.End.Len() < far
}

func malformed(p frame.Player) bool {
	box := p.Hull.Bounds()
	return p.ID < 0 || p.ID >= rules.MaxPlayers || p.Weapon >= rules.WeaponCount || p.Team >= rules.Teams || p.Colour > wire.MaxColour ||
		!unit(p.Body) || p.Pos.Len()+p.Vel.Len()+box.Min.Len()+box.Max.Len() > far
}

func unit(q physics.Quat) bool { return q.Len() > 0.9 && q.Len() < 1.1 }

// Panes turns a killcam from the server or a demo into what is drawn.
func Panes(m *wire.Killcam, world *maps.Map, name func(rules.PlayerID) string) *frame.Killcam {
	shown := &frame.Killcam{
		Shooter: name(m.Shooter), Victim: "nobody", Weapon: m.Weapon, Hit: m.Hit, Ping: m.Ping, ViewDelay: m.Rewind - m.Ping, Rewind: m.Rewind,
		Unrewound: m.Unrewound, Own: m.Own, NoVictim: m.Victim == rules.Nobody,
	}
	if m.Flight != nil {
		shown.Flight = &frame.KillcamFlight{Time: m.Flight.Time, Direct: m.Flight.Direct}
	} else if !m.Weapon.Hitscan() {
		// The first release backdates nothing, and sends the view delay and the flight as one figure. Nearly all of it is flight.
		shown.Flight = &frame.KillcamFlight{Time: shown.ViewDelay}
		shown.ViewDelay, shown.Rewind, shown.Unrewound = 0, m.Ping, m.Ping
	}
	if m.Victim != rules.Nobody {
		shown.Victim = name(m.Victim)
	}
	sources := [...]frame.Source{shooterPane: frame.Drawn, serverPane: frame.Server, victimPane: frame.Confirmed}
	aimedAt := find(m.Sides[shooterPane].Players, m.Victim)
	for i, side := range m.Sides {
		f := &shown.Panes[i]
		f.Map, f.Camera = world, frame.Camera{Eye: m.Eye, Orient: m.Orient, Outside: true}
		f.Lines = []frame.Line{{From: m.Eye, To: m.End}}
		for j, phase := range side.Phases {
			f.Movers = append(f.Movers, frame.Mover{Phase: phase, Pose: world.Movers[j].PoseAt(phase)})
		}
		for _, p := range side.Players {
			if p.ID == m.Shooter && i != victimPane {
				continue // the camera is at the shooter's eye
			}
			f.Players = append(f.Players, p)
			if !p.Dead {
				f.Outlines = append(f.Outlines, frame.Outline{Source: sources[i], Player: p.ID, Pos: p.Pos, Hull: p.Hull})
			}
		}
		// The server's and the victim's panes also show the box that the shot was aimed at.
		if i != shooterPane && aimedAt != nil {
			f.Outlines = append(f.Outlines, frame.Outline{Player: aimedAt.ID, Pos: aimedAt.Pos, Hull: aimedAt.Hull})
		}
		if i == serverPane && aimedAt != nil && m.Tested != nil {
			f.Outlines = append(f.Outlines, frame.Outline{Source: frame.Newest, Player: aimedAt.ID, Pos: *m.Tested, Hull: aimedAt.Hull})
		}
		if i != shooterPane && m.Flight != nil {
			f.Projectiles = []frame.Projectile{{Owner: m.Shooter, Weapon: m.Weapon, Pos: m.Flight.Burst, Vel: m.Flight.Burst.Sub(m.Eye)}}
		}
	}
	if victim := find(m.Sides[victimPane].Players, m.Victim); victim != nil && aimedAt != nil {
		shown.Panes[victimPane].Camera = behind(&shown.Panes[victimPane], victim, aimedAt.Pos, m.Eye)
	}
	return shown
}

// behind returns a camera over the victim's shoulder, which sees the victim, the box that was hit, and the shooter beyond.
// If a wall is behind the victim, it looks from the side.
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
	aim := physics.AimAlong(victim.Body, physics.MulAdd(middle, lookAhead, way).Sub(eye))
	return frame.Camera{Eye: eye, Orient: aim.Orient(victim.Body), Outside: true}
}
