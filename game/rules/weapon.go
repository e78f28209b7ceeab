package rules

// Weapon names one of the weapons, in the order of the number keys.
type Weapon uint8

// The weapons.
const (
	Gauntlet Weapon = iota
	Machinegun
	Shotgun
	Grenade
	Rocket
	Lightning
	Rail
	Plasma
	WeaponCount
)

// String returns the name that players and map files use.
func (w Weapon) String() string {
	return [...]string{"gauntlet", "machinegun", "shotgun", "grenade", "rocket", "lightning", "rail", "plasma", "none"}[min(w, WeaponCount)]
}
