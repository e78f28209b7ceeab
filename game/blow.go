package game

import "hindsight/game/rules"

// Blow is the damage and knockback that one shot does to other players.
type Blow struct {
	Shooter rules.PlayerID
	Weapon  rules.Weapon
	// Clock is when it falls by the shooter's Player.Clock: at the shot, or a projectile's flight later.
	Clock rules.Millis

	life   Life // the shooter's
	wounds []wound
}

// wound is an injury to one life of one player.
type wound struct {
	injury
	target rules.PlayerID
	life   Life
}

// newBlow returns a blow that hurts nobody yet. It is valid until the next call.
func (m *Match) newBlow(shooter *Seat, w rules.Weapon, clock rules.Millis) *Blow {
	m.blow = Blow{Shooter: shooter.ID, Weapon: w, Clock: clock, life: shooter.life, wounds: m.blow.wounds[:0]}
	return &m.blow
}

func (b *Blow) add(body *Pose, what injury) { b.wounds = append(b.wounds, what.to(body)) }

// to returns the injury as a wound to the life that a body shows.
func (b injury) to(body *Pose) wound { return wound{injury: b, target: body.ID, life: body.life} }

// deliver lands a blow, unless Hold takes it.
func (m *Match) deliver(b *Blow) (held bool) {
	if len(b.wounds) > 0 && m.Hold != nil && m.Hold(*b) {
		b.wounds = nil
		return true
	}
	m.Land(b)
	return false
}

// Land deals a blow. A hitscan shot that was held until after its shooter's death does nothing, like one that arrived then.
func (m *Match) Land(b *Blow) {
	shooter := m.Seat(b.Shooter)
	if shooter == nil || b.Weapon.Hitscan() && !shooter.Lives(b.life) {
		return
	}
	hurtEnemy := false
	for _, w := range b.wounds {
		hurtEnemy = m.strike(w) || hurtEnemy
	}
	if hurtEnemy && !b.Weapon.Hitscan() {
		shooter.Stats.Weapons[b.Weapon].Hits++
	}
}
