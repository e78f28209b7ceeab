package maps

import (
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// Item is a place where something can be picked up.
type Item struct {
	Kind ItemKind
	Pos  physics.Vec // the middle of its 30 u box
}

// ItemKind says what an item is.
type ItemKind uint8

// The kinds of item. Weapons and their ammunition are each in the order of the number keys.
const (
	SmallHealth ItemKind = iota
	Health
	LargeHealth
	MegaHealth
	Shard
	YellowArmour
	RedArmour
	Quad

	Machinegun
	Shotgun
	GrenadeLauncher
	RocketLauncher
	LightningGun
	Railgun
	PlasmaGun

	Bullets
	Shells
	Grenades
	Rockets
	Charges
	Slugs
	Cells

	Feather // low gravity for a while

	ItemKinds
)

// String returns the name that map files and the console use.
func (k ItemKind) String() string {
	return [...]string{
		"small_health", "health", "large_health", "mega_health", "shard", "yellow_armour", "red_armour", "quad",
		"machinegun", "shotgun", "grenade_launcher", "rocket_launcher", "lightning_gun", "railgun", "plasma_gun",
		"bullets", "shells", "grenades", "rockets", "charges", "slugs", "cells", "feather", "none",
	}[min(k, ItemKinds)]
}

// MaxItems is the most items in a map.
const MaxItems = level.MaxItems

// Trigger is a box that acts on a player who touches it.
type Trigger struct {
	Kind TriggerKind
	Box  physics.Bounds
	// Target is the top of a pad's throw, or where a teleporter puts a standing player's origin.
	Target physics.Vec
	Yaw    physics.Angle // where a teleporter leaves the player looking
	// A wind speeds a player up at Force u/s² until the player moves with it, at the velocity Target.
	Force  float64
	Damage int // of a hazard, every 100 ms
}

// TriggerKind says what a trigger does.
type TriggerKind uint8

// The kinds of trigger.
const (
	Pad        = TriggerKind(level.Pad)
	Teleporter = TriggerKind(level.Teleporter)
	Hazard     = TriggerKind(level.Hazard)
	Void       = TriggerKind(level.Void) // kills at once
	Wind       = TriggerKind(level.Wind) // or, in a liquid, a current
)

// Dummy is a practice target: a bot that starts here, moves in one way and never shoots.
type Dummy struct {
	Spawn
	Drill Drill
}

// Drill says how a dummy moves.
type Drill uint8

// The drills.
const (
	Stand  Drill = iota
	Strafe       // from side to side
	Jump         // the same, jumping and ducking
	Run          // straight ahead, over any pads, and back
)
