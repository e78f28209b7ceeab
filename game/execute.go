package game

import (
	"slices"

	"hindsight/game/rules"
	"hindsight/physics"
)

// Execute runs a player's command in the scene that its view names. If that fires a shot, past
// says in which scene it is tested; nil means the present. The outcome is valid until the next call.
func (m *Match) Execute(s *Seat, c *Command, scene *Scene, past Past) *Outcome {
	out := m.run(s, c, scene, past)
	// Rays come after what the move did to the shooter: one who has just stepped into the void hits nobody.
	if out.Fired && out.Shot.Weapon.Hitscan() {
		m.shoot(s, c, out, past)
	}
	return out
}

// Run is Execute, except that a hitscan shot is left for the caller to Judge.
func (m *Match) Run(s *Seat, c *Command, scene *Scene) *Outcome { return m.run(s, c, scene, nil) }

func (m *Match) run(s *Seat, c *Command, scene *Scene, past Past) *Outcome {
	out, life := &m.outcome, s.Player.Life
	s.Player.Step(s.ID, c, s.Warps, scene, out)
	s.Warps = slices.DeleteFunc(s.Warps, func(w Warp) bool { return !w.ID.After(s.Player.Warp) })
	m.accept(s, out)
	if out.Fired && !out.Shot.Weapon.Hitscan() {
		m.shoot(s, c, out, past)
	}
	if s.Alive() {
		m.afterMove(s, out, s.Player.Life != life)
	} else if c.Attack && s.Player.Dead() {
		m.respawnAfter(s, respawnDelay)
	}
	return out
}

// accept decides a step's pickup, and adds its events to the match's. A command that was made before the client heard
// of its player's death still runs, so that prediction holds, but its events are dropped.
func (m *Match) accept(s *Seat, out *Outcome) {
	m.Happened.Add(out.happened)
	granted := len(out.Pickups) > 0 && m.settle(s, out.Pickups[0])
	if !s.Alive() {
		return
	}
	for _, e := range out.Events {
		// Only the shooter sees the blast of a predicted projectile. The others see the server's.
		if e.Kind != rules.EventExplosion && (e.Kind != rules.EventPickup || granted) {
			m.Events = append(m.Events, e)
		}
	}
	if out.Fired {
		s.Stats.Weapons[out.Shot.Weapon].Shots += max(1, out.Shot.Weapon.Spec().Rays)
	}
}

// afterMove does what follows from a living player's move: a blocked mover, a telefrag, harm from the world, switches, and a flag's touch.
func (m *Match) afterMove(s *Seat, out *Outcome, spawned bool) {
	if out.blocked != 0 {
		m.unblock(out.blocked-1, out.blockedOpening)
	}
	if out.arrived {
		s.gibbed = false
		// Players who start together may have to share a spawn point. They are pushed apart, and nobody scores.
		if s.respawned || !spawned {
			m.telefrag(s)
		}
	}
	// A paused player can be harmed only by a mover. One who has yet to hear of the pause plays on.
	if s.Player.Mode == physics.Frozen {
		return
	}
	if m.harmSelf(s, out.Harm); s.Alive() {
		m.pressSwitches(s, out.switches)
		m.mode().moved(m, s)
	}
}
