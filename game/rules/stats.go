package rules

import "hindsight/maps"

// Stats is what one player has done in a match. It travels as JSON.
type Stats struct {
	Weapons [WeaponCount]WeaponStats `json:"weapons"`
	// DamageTaken is from enemies.
	DamageTaken int                 `json:"damage_taken,omitzero"`
	Items       [maps.ItemKinds]int `json:"items,omitzero"`
	// Streak is the most frags in one life.
	Streak       int `json:"streak,omitzero"`
	Captures     int `json:"captures,omitzero"`
	Returns      int `json:"returns,omitzero"`
	CarrierFrags int `json:"carrier_frags,omitzero"`
	// RoundsSurvived counts the rounds that the player's team won with the player alive.
	RoundsSurvived int `json:"rounds_survived,omitzero"`
}

// WeaponStats is what a player has done with one weapon.
type WeaponStats struct {
	// Shots counts rays and projectiles, and Hits those that met an enemy.
	Shots int `json:"shots,omitzero"`
	Hits  int `json:"hits,omitzero"`
	// Damage is the health and armour that enemies lost to it.
	Damage int `json:"damage,omitzero"`
	Frags  int `json:"frags,omitzero"`
}

// Accuracy returns the percentage of the shots that hit.
func (w WeaponStats) Accuracy() int { return 100 * w.Hits / max(1, w.Shots, w.Hits) }

// Total returns the sum of all weapons.
func (s *Stats) Total() (sum WeaponStats) {
	for _, w := range s.Weapons {
		sum = WeaponStats{Shots: sum.Shots + w.Shots, Hits: sum.Hits + w.Hits, Damage: sum.Damage + w.Damage, Frags: sum.Frags + w.Frags}
	}
	return sum
}
