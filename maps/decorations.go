package maps

import (
	"slices"

	"hindsight/assets"
	"hindsight/maps/internal/document"
	"hindsight/physics"
)

const maxDecorations = 512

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

func (m *Map) readDecorations(top document.Table) {
	names := ModelNames()
	for _, t := range top.Tables("decoration") {
		t.Allow("model at yaw scale color alpha additive fullbright" + copyKeys)
		t.Need("model", "at")
		name := t.Name("model", "")
		model := slices.Index(names, spelled(name))
		if model < 0 {
			t.Unknown("model", "model", name, names)
		}
		d := Decoration{
			Model: Model(max(model, 0)), Scale: t.Number("scale", 1, between(1.0/16, 64)), Color: readColor(t, "color", "#ffffff"),
			Alpha: float32(t.Number("alpha", 1, between(0, 1))), Additive: t.Flag("additive"), Fullbright: t.Flag("fullbright"),
		}
		at, yaw := readPoint(t, "at"), t.Number("yaw", 0, between(-360, 360))
		eachCopy(t, func(p placement) {
			d.Pos, d.Yaw = p.point(at), physics.AngleOf(p.yaw(yaw))
			if !slices.ContainsFunc(m.Decorations, func(o Decoration) bool { return o.Pos == d.Pos && o.Model == d.Model && o.Scale == d.Scale }) {
				m.Decorations = addOnce(t, m.Decorations, d, maxDecorations, "decorations")
			}
		})
	}
}
