// Package level is a map as its file describes it: volumes, materials, lights and entities.
// Both readers produce a Level, and the compiler and the lighting take one.
//
// Spawn, Item, Trigger, Mover and the other entities are plain counterparts of the types of
// the same names in package maps, which explains their fields.
package level

import (
	"slices"

	"hindsight/assets"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// Level is what a map file says, whichever format it has.
// All space starts as rock. Rooms carve it, then brushes are put in; where
// faces coincide, the later one shows.
type Level struct {
	Rooms     []Volume
	Brushes   []Volume
	Paints    []Volume
	Sheets    []Patch       // drawn from both sides
	Seeds     []physics.Vec // if there are any, only the space that is joined to them is drawn
	Compiled  *Compiled     // if it is set, the fixed world is drawn from Models alone
	Models    []Model
	Lights    []Light
	Materials MaterialList
	Sky       Sky
	Ambient   assets.Color // reaches every surface, less in corners
	SkyLight  assets.Color // on a surface that sees nothing but sky

	Spawns      []Spawn
	TeamSpawns  []TeamSpawn
	Flags       []Flag
	Dummies     []Dummy
	Items       []Item
	Triggers    []Trigger
	Movers      []Mover
	Gravities   []Gravity
	Decorations []Decoration

	// A reader needs these two to stand things on the floor, so it builds them before it places any.
	Solid  *physics.Tree  // the collision of the fixed world
	Bounds physics.Bounds // holds all the space that a player can be in

	Opaque []physics.Brush // those of Solid that hide what is behind them

	Title      string   // empty if the file gives none
	BrushCount int      // with patches
	Ignored    []string // each class of entity that does nothing here, sorted
	Warnings   []string // each is "file:line: cause"
}

// Sky is what shows in the sky faces and in the distance.
type Sky struct {
	Zenith, Horizon assets.Color
	Sun             assets.Color
	ToSun           physics.Vec
	Fog             assets.Color
	FogDistance     float64
}

// Patch is a flat piece of visible surface.
type Patch struct {
	Polygon geom.Polygon
	Plane   physics.Plane // faces the viewer
	Skin    Skin
	Sheet   bool // has a twin that faces the other way
}

// Volume is a convex piece of a level.
type Volume struct {
	Shape    geom.Convex
	Bounds   physics.Bounds
	Skins    []Skin // by Facet.Index
	Contents physics.Contents
	Fake     bool // drawn, but stops nothing
	Glass    bool // solid, but drawn like a fake, so that what is behind it shows
	Coat     Coat // for paint only
	Line     int
}

// Hides tells whether nothing behind the volume can be seen or shot, given the level's materials.
func (v *Volume) Hides(materials MaterialList) bool {
	seenThrough := func(s Skin) bool { return s.Material != NoMaterial && materials[s.Material].Opacity < 1 }
	return v.Contents == physics.Solid && !v.Fake && !v.Glass && !slices.ContainsFunc(v.Skins, seenThrough)
}

// LampSize is the radius of every light, in u. The larger, the softer its shadows.
const LampSize = 12

// Light shines from a point, or from the nearest point of a line.
type Light struct {
	From, To physics.Vec
	Color    assets.Color
	Radius   float64
}

// RoomBounds returns the box round all rooms.
func (l *Level) RoomBounds() physics.Bounds {
	b := geom.Nothing()
	for _, room := range l.Rooms {
		b = b.Union(room.Bounds)
	}
	return b
}

// IndexOf returns an index that finds volumes by place.
func IndexOf(volumes []Volume) *geom.Index {
	boxes := make([]physics.Bounds, len(volumes))
	for i, v := range volumes {
		boxes[i] = v.Bounds
	}
	return geom.NewIndex(boxes)
}
