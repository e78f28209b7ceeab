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

// Calls is what a switch or a pickup sets off. Only the server acts on it.
type Calls struct {
	Movers, Items []int
	Gifts         []string // kinds of item
	Wait          int64
	AtSpawn       bool
}

// Dummy is a practice target.
type Dummy struct {
	Spawn
	Drill int // a maps.Drill
}

// Item is a place where something can be picked up.
type Item struct {
	Kind   string // as map files name it, such as "rocket_launcher"
	Pos    physics.Vec
	Supply Supply
	Calls  *Calls
}

// Supply says when an item is there.
type Supply struct {
	Team         uint16
	Called       bool
	AbsentIn     uint8
	Wait, Spread int64
}

// Trigger is a box that acts on a player who touches it.
type Trigger struct {
	Kind   TriggerKind
	Box    physics.Bounds
	Target physics.Vec
	Yaw    physics.Angle
	Force  float64
	Damage int
	Brush  *physics.Tree
	Slow   bool
	Brake  float64
	Calls  *Calls
}

// Touches tells whether a box overlaps the trigger.
func (t *Trigger) Touches(box physics.Bounds) bool { return Overlap(t.Box, t.Brush, box) }

// Overlap tells whether a box overlaps a trigger with these bounds and, unless it is nil, this brush.
func Overlap(bounds physics.Bounds, brush *physics.Tree, box physics.Bounds) bool {
	if !bounds.Overlaps(box) {
		return false
	}
	hull := physics.Hull{Box: physics.Bounds{Max: box.Max.Sub(box.Min)}}
	return brush == nil || brush.Trace(box.Min, box.Min, hull, physics.Solid).StartSolid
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
	Switch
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
