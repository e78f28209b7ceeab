package rules

import "hindsight/maps"

// ItemSpec holds an item's figures. One of Health, Armour, Ammo, Quad and Feather is set.
type ItemSpec struct {
	Health, Armour int
	Cap            int // that health or armour is filled up to
	Ammo           int // for Weapon
	Weapon         Weapon
	Arms           bool // it gives the weapon too
	Quad           Millis
	Feather        Millis
	Respawn        Millis
}

// Limits of what a player holds. Health and armour above Full run down.
const (
	Full    = 100
	Most    = 200
	MaxAmmo = 200
	// QuadFactor multiplies damage.
	QuadFactor = 3
)

// SpecOf returns an item's figures.
func SpecOf(kind maps.ItemKind) ItemSpec {
	switch {
	case kind <= maps.MegaHealth:
		return ItemSpec{Health: [...]int{5, 25, 50, 100}[kind], Cap: [...]int{Most, Full, Full, Most}[kind], Respawn: 35000}
	case kind <= maps.RedArmour:
		return ItemSpec{Armour: [...]int{5, 50, 100}[kind-maps.Shard], Cap: Most, Respawn: 25000}
	case kind == maps.Quad:
		return ItemSpec{Quad: 30000, Respawn: 120000}
	case kind == maps.Feather:
		return ItemSpec{Feather: 20000, Respawn: 60000}
	case kind <= maps.PlasmaGun:
		w := Machinegun + Weapon(kind-maps.Machinegun)
		return ItemSpec{Weapon: w, Arms: true, Ammo: w.Spec().Ammo, Respawn: 5000}
	}
	w := Machinegun + Weapon(kind-maps.Bullets)
	return ItemSpec{Weapon: w, Ammo: w.Spec().boxAmmo, Respawn: 40000}
}

// Item returns the item that gives the weapon. The gauntlet has none.
func (w Weapon) Item() maps.ItemKind { return maps.Machinegun + maps.ItemKind(w-Machinegun) }
