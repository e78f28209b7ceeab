package maps

import (
	"hindsight/assets"
	"hindsight/physics"
)

// Decoration is a model or a sprite that is only drawn.
type Decoration struct {
	Model      Model
	Pos        physics.Vec
	Yaw        physics.Angle
	Scale      float64
	Color      assets.Color // multiplies its own
	Alpha      float32
	Additive   bool // it adds its light to what is behind
	Fullbright bool // it is bright in any light
}

// Model is a shape that the renderer knows. Those below ItemKinds are the items.
type Model uint8

// The other models.
const (
	Halo Model = Model(ItemKinds) + iota
	Ring
	Shaft
	Banner
	Crystal
	Fern
	Robot
)

// ModelNames returns the name of each Model, in order.
func ModelNames() []string {
	var names []string
	for kind := range ItemKinds {
		names = append(names, kind.String())
	}
	return append(names, "halo", "ring", "shaft", "banner", "crystal", "fern", "robot")
}
