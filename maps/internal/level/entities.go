package level

import (
	"hindsight/assets"
	"hindsight/physics"
)

// Spawn is a standing player's origin, and the way that the player faces.
type Spawn struct {
	Pos physics.Vec
	Yaw physics.Angle
}

// Dummy is a practice target.
type Dummy struct {
	Spawn
	Drill int // a maps.Drill
}

// Item is a place where something can be picked up.
type Item struct {
	Kind string // as map files name it, such as "rocket_launcher"
	Pos  physics.Vec
}

// Trigger is a box that acts on a player who touches it.
type Trigger struct {
	Kind   TriggerKind
	Box    physics.Bounds
	Target physics.Vec
	Yaw    physics.Angle
	Force  float64
	Damage int
}

// TriggerKind says what a trigger does.
type TriggerKind uint8

// The kinds of trigger.
const (
	Pad TriggerKind = iota
	Teleporter
	Hazard
	Void
	Wind
)

// Decoration is a model or a sprite that is only drawn.
type Decoration struct {
	Model                string // as map files name it
	Pos                  physics.Vec
	Yaw                  physics.Angle
	Scale                float64
	Color                assets.Color
	Alpha                float32
	Additive, Fullbright bool
}
