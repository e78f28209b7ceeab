// Package assets makes the game's art by code.
package assets

import "github.com/go-gl/mathgl/mgl32"

// Color is red, green and blue as displayed; 1 is full. Light may exceed 1.
type Color = mgl32.Vec3

// Material is the look of a surface. It is cheap to copy: its pixels are made
// only by Texture. Start from Lookup, then change the exported fields.
type Material struct {
	Name    string
	Tint    Color   // multiplies the pattern; Texture has it applied
	Span    float64 // units of the world that one tile covers
	Opacity float32 // below 1, what lies behind shows through
	Flows   bool    // a liquid, whose texture should move
	Sky     bool    // not a surface: the map's sky shows here

	Layers []Layer // are drawn over it, in order
	Bare   bool    // only its layers are drawn

	paint   painter
	picture func() Texture // or nil
}

// Lookup returns the built-in material of that name.
func Lookup(name string) (Material, bool) {
	for _, m := range Materials() {
		if m.Name == name {
			return m, true
		}
	}
	return Material{}, false
}

// Materials returns every built-in material.
func Materials() []Material {
	white := Color{1, 1, 1}
	solid := func(name string, span float64, paint painter) Material {
		return Material{Name: name, Tint: white, Span: span, Opacity: 1, paint: paint}
	}
	liquid := func(name string, tint Color, opacity float32, paint painter) Material {
		return Material{Name: name, Tint: tint, Span: 192, Opacity: opacity, Flows: true, paint: paint}
	}
	return []Material{
		solid("panel", 128, panel),
		solid("plate", 128, plate),
		solid("tile", 128, tile),
		solid("concrete", 256, concrete),
		solid("rib", 128, rib),
		solid("grate", 64, grate),
		solid("tread", 64, tread),
		solid("trim", 64, trim),
		solid("hazard", 64, hazard),
		solid("crate", 64, crate),
		solid("glow", 64, glow),
		solid("lamp", 64, lamp),
		solid("circuit", 128, circuit),
		solid("rings", 64, rings),
		solid("brick", 128, brick),
		solid("rock", 256, rock),
		solid("wood", 128, wood),
		{Name: "glass", Tint: Color{0.7, 0.92, 1}, Span: 128, Opacity: 0.3, paint: glass},
		liquid("water", Color{0.25, 0.65, 0.95}, 0.55, ripples),
		liquid("slime", Color{0.45, 0.95, 0.2}, 0.8, ripples),
		liquid("lava", white, 0.95, lava),
		{Name: "sky", Tint: white, Span: 1024, Opacity: 1, Sky: true, paint: clouds},
		// The first release knows none from here on, so a TOML map names them only in its extras.
		solid("ashlar", 192, ashlar),
		solid("flagstone", 192, flagstone),
		solid("shingle", 96, shingle),
		solid("frieze", 32, frieze),
		solid("leaded", 48, leaded),
		solid("compass", 256, compass),
		solid("carpet", 96, carpet),
		solid("basalt", 256, basalt),
		solid("hexes", 192, hexes),
		solid("riveted", 128, riveted),
		solid("glaze", 96, glaze),
		solid("embers", 192, embers),
		solid("furnace", 128, furnace),
		solid("molten", 256, molten),
		solid("clinker", 128, clinker),
		solid("corrugated", 128, corrugated),
		solid("screed", 256, screed),
		solid("truss", 32, truss),
		solid("panes", 128, panes),
		solid("gear", 128, gear),
		solid("dial", 128, dial),
	}
}
