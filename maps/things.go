package maps

import (
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// Item is a place where something can be picked up.
type Item struct {
	Kind   ItemKind
	Pos    physics.Vec // the middle of its 30 u box
	Supply Supply
	Calls  *Calls // what a pickup sets off, or nil
}

// Supply says when an item is there. With the zero Supply it is there from the start, and comes back after its kind's time.
type Supply struct {
	Team     uint16 // unless it is 0, only one of the items with this number is there at a time
	Called   bool   // it is absent until something calls it
	AbsentIn uint8  // has a bit for each config.GameType that it is not in
	// Unless Wait is 0, the item comes back after that many ms, or never if it is negative. Spread is added or taken off at random.
	Wait, Spread int64
}

// Calls is what a player sets off by touching a Switch or picking up an item. Only the server acts on it.
type Calls struct {
	Movers  []int      // that start, by index
	Items   []int      // that appear, by index
	Gifts   []ItemKind // for that player
	Wait    int64      // ms before a Switch works again
	AtSpawn bool       // the Switch works only for a player who spawns in it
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

// Trigger is a box, or a brush in that box, that acts on a player who touches it.
type Trigger struct {
	Kind TriggerKind
	Box  physics.Bounds
	// Target is the top of a pad's throw, or where a teleporter puts a standing player's origin.
	Target physics.Vec
	Yaw    physics.Angle // where a teleporter leaves the player looking
	// A wind speeds a player up at Force u/s² until the player moves with it, at the velocity Target.
	Force  float64
	Damage int // of a hazard, every 100 ms, or every second if it is Slow
	Slow   bool
	// Brush, unless it is nil, is the part of Box that acts.
	Brush *physics.Tree
	Brake float64 // u/s that a teleporter takes off the usual speed at its exit
	Calls *Calls  // of a Switch
}

// Touches tells whether a box overlaps the trigger.
func (t *Trigger) Touches(box physics.Bounds) bool { return level.Overlap(t.Box, t.Brush, box) }

// TriggerKind says what a trigger does.
type TriggerKind uint8

// The kinds of trigger.
const (
	Pad        = TriggerKind(level.Pad)
	Teleporter = TriggerKind(level.Teleporter)
	Hazard     = TriggerKind(level.Hazard)
	Void       = TriggerKind(level.Void)   // kills at once
	Wind       = TriggerKind(level.Wind)   // or, in a liquid, a current
	Switch     = TriggerKind(level.Switch) // sets off its Calls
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
