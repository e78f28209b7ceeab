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

// WeaponSpec holds a weapon's figures.
type WeaponSpec struct {
	Damage int
	Refire Millis

	// Hitscan weapons.
	Rays   int     // per shot; 0 for a weapon that launches a projectile
	Range  float64 // u
	Spread float64 // u off the line at SpreadDistance
	Bodies int     // how many one ray can hit

	// Projectile weapons.
	Speed  float64 // u/s
	Life   Millis
	Splash int
	Radius float64 // u

	Ammo, boxAmmo int // what the weapon and a box give
}

// SpreadDistance is where WeaponSpec.Spread is measured, in u.
const SpreadDistance = 8192

// Spec returns the weapon's figures.
func (w Weapon) Spec() WeaponSpec {
	switch w {
	case Gauntlet:
		return WeaponSpec{Damage: 50, Refire: 400, Rays: 1, Range: 32, Bodies: 1}
	case Machinegun:
		return WeaponSpec{Damage: 7, Refire: 100, Rays: 1, Range: 131072, Spread: 200, Bodies: 1, Ammo: 40, boxAmmo: 50}
	case Shotgun:
		return WeaponSpec{Damage: 10, Refire: 1000, Rays: MaxRays, Range: 131072, Spread: 700, Bodies: 1, Ammo: 10, boxAmmo: 10}
	case Grenade:
		return WeaponSpec{Damage: 100, Refire: 800, Speed: 700, Life: 2500, Splash: 100, Radius: 150, Ammo: 10, boxAmmo: 5}
	case Rocket:
		return WeaponSpec{Damage: 100, Refire: 800, Speed: 900, Life: 15000, Splash: 100, Radius: 120, Ammo: 10, boxAmmo: 5}
	case Lightning:
		return WeaponSpec{Damage: 8, Refire: 50, Rays: 1, Range: 768, Bodies: 1, Ammo: 100, boxAmmo: 60}
	case Rail:
		return WeaponSpec{Damage: 100, Refire: 1500, Rays: 1, Range: 8192, Bodies: MaxPierced, Ammo: 10, boxAmmo: 10}
	case Plasma:
		return WeaponSpec{Damage: 20, Refire: 100, Speed: 2000, Life: 10000, Splash: 15, Radius: 20, Ammo: 50, boxAmmo: 30}
	}
	return WeaponSpec{}
}

const (
	// MaxRays is the most rays in one shot.
	MaxRays = 11
	// MaxPierced is the most bodies that one ray hits.
	MaxPierced = 4
	// Endless is the ammunition count of a weapon that never runs out.
	Endless = -1
)

// Hitscan tells whether the weapon's shots arrive at once.
func (w Weapon) Hitscan() bool { return w != Grenade && w != Rocket && w != Plasma }

// WeaponSet is a set of weapons.
type WeaponSet uint8

// Has tells whether w is in the set.
func (s WeaponSet) Has(w Weapon) bool { return s&(1<<w) != 0 }

// With returns the set with w added.
func (s WeaponSet) With(w Weapon) WeaponSet { return s | 1<<w }
