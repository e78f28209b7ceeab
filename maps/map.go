// Package maps reads map files and compiles them for collision and drawing.
//
// This package holds the compiled map, as the game and the renderer use it. The jobs
// that make one each have a folder under internal, and meet in the types of internal/level:
//
//   - tomlmap reads our own TOML format into a level.
//   - importer reads a Quake, Quake 2 or Quake 3 .map file, or a compiled map, into a level.
//     It has the help of pak for archives, bsp for compiled maps, and art for pictures and scripts.
//   - compile builds a level's collision, and the BSP tree of its visible faces.
//   - lighting bakes the lightmap and the light probes.
//   - surface takes the faces and the light of a compiled map from its file.
//
// Load and Parse go as far as the collision, which is all that a server needs. Prepare does the rest.
package maps

import "hindsight/physics"

// Default names the built-in map that is played when none is chosen.
const Default = "arena"

// Map is a compiled map. It is read-only, and may be shared between goroutines.
type Map struct {
	Name        string
	Title       string
	Path        string   // what Load was given, unless the map is built in
	Source      []byte   // the file, with any pictures; Parse and Received make the same map from it anywhere
	Hash        [32]byte // SHA-256 of Source
	Solid       *physics.Tree
	Spawns      []Spawn
	TeamSpawns  []TeamSpawn // a side may have none, even on a map with flags
	Flags       []Flag      // none, or the red one and then the blue one
	Items       []Item
	Triggers    []Trigger
	Movers      []Mover
	Gravities   []Gravity
	Dummies     []Dummy
	Decorations []Decoration
	Bounds      physics.Bounds // holds all the space that a player can be in

	Brushes  int      // and patches
	Ignored  []string // each class of entity that does nothing here, sorted
	Warnings []string // each is "file:line: cause"
	// NeedsNewer tells that the first release cannot read the Source, or would play it otherwise.
	// Received does not work that out for a .map file.
	NeedsNewer bool

	drawn   *drawing
	opaque  *opaqueBrushes
	derived *derivations
}

// Spawn is a place where a player may appear.
type Spawn struct {
	Pos physics.Vec   // a standing player's origin, 24 u above the floor
	Yaw physics.Angle // in the frame of a body turned the shortest way from Z to the up there
}
