// Package witness finds out what a hitscan shot did, by looking at the match before and after it lands.
// It shares no logic with the code that deals damage, so a hit that is dropped anywhere on that path shows.
package witness

import (
	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// teamBulletDamage is what the machine gun does in team deathmatch.
const teamBulletDamage = 5

// Witness watches one shot at a time. The zero Witness is ready for use.
type Witness struct {
	firstEvent int
	audit      bool
	vitals     [rules.MaxPlayers]game.Vitals
}

// Before notes the state of the match before a shot may land. Damage is checked only in an audit.
func (w *Witness) Before(m *game.Match, audit bool) {
	w.firstEvent, w.audit = len(m.Events), audit
	if audit {
		for _, seat := range m.Seats {
			w.vitals[seat.ID] = seat.Vitals
		}
	}
}

// Fired is a hitscan shot as its command left it.
type Fired struct {
	Command rules.CommandID
	Weapon  rules.Weapon
	Hits    game.Verdict
	// View is the one that it was aimed in.
	View game.View
	// Life and Quad are the shooter's.
	Life game.Life
	Quad bool
}

// FiredBy returns the hitscan shot of the command that a player has just run.
func FiredBy(p *game.Player, c *game.Command, out *game.Outcome) Fired {
	return Fired{Command: out.Shot.Command, Weapon: out.Shot.Weapon, Hits: out.Hits, View: c.ShotView(), Life: p.Life, Quad: p.Quad > 0}
}

// Shot is a hitscan shot that has just landed.
type Shot struct {
	Fired
	Match   *game.Match
	Shooter *game.Seat
	// Seen is the earlier snapshot of the view that it was aimed in, or nil if that is no longer kept.
	Seen *game.Snapshot
	// Status is the match's, and Harmless tells that g_damage is 0.
	Status   rules.Status
	Harmless bool
}

// After returns what a shot did.
func (w *Witness) After(s Shot) wire.HitReport {
	report := wire.HitReport{Command: s.Command, FromDead: !s.Shooter.Lives(s.Life)}
	if report.FromDead {
		return report
	}
	report.Dead = diedSince(s.Seen, s.Match)
	for _, e := range s.Match.Events[w.firstEvent:] {
		if e.Kind != rules.EventPain || e.Cause != rules.CauseWeapon || e.Other != s.Shooter.ID || e.Weapon != s.Weapon {
			continue
		}
		report.Dead.Remove(e.Player) // if this player is dead now, it is of this shot
		dealt := s.Harmless || suffered(w.vitals[e.Player], s.Match.Seat(e.Player).Vitals, e.Amount)
		if w.audit && dealt && e.Amount >= w.damageDue(s, e.Player) {
			report.Hurt.Add(e.Player)
		}
	}
	return report
}

// diedSince returns the players who are alive in a snapshot, and have since died or left.
func diedSince(seen *game.Snapshot, m *game.Match) (dead wire.PlayerSet) {
	if seen == nil {
		return 0
	}
	for i := range seen.Bodies {
		body, id := &seen.Bodies[i], rules.PlayerID(i)
		if seat := m.Seat(id); body.Has(game.Present) && !body.Has(game.Dead) && (seat == nil || !seat.Lives(body.Life)) {
			dead.Add(id)
		}
	}
	return dead
}

// damageDue returns the least that a shot must do to a player whom it hit.
func (w *Witness) damageDue(s Shot, target rules.PlayerID) int {
	if s.Status.Instagib {
		return w.vitals[target].Health + w.vitals[target].Armour
	}
	weapon := s.Weapon
	damage, rays := weapon.Spec().Damage, 0
	if weapon == rules.Machinegun && s.Status.Mode == config.TeamDeathmatch {
		damage = teamBulletDamage
	}
	if s.Quad {
		damage *= rules.QuadFactor
	}
	for _, hit := range s.Hits[:weapon.Spec().Rays] {
		if hit == target {
			rays++
		}
	}
	return damage * max(1, rays) // a rail's second victim is met by no ray first
}

// suffered tells whether a player has lost an amount of health and armour, or has died of it. Armour never takes all.
func suffered(before, after game.Vitals, amount int) bool {
	lost := before.Health - after.Health + before.Armour - after.Armour
	return after.Health < before.Health && (lost >= amount || after.Health <= 0)
}
