// Package importer turns a Quake, Quake 2 or Quake 3 .map file, or a compiled map of Quake 3, into a level.
//
// Package quake parses the file. This package decides what its brushes, textures and entities
// become here. What cannot be used is left out with a warning, so that most maps still play.
package importer

import (
	"fmt"
	"slices"
	"strings"

	"hindsight/maps/internal/art"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importer fills a level from a .map file.
type importer struct {
	level.Level
	file     string
	game     quake.Game
	rules    Rules
	compiled *compiledShapes // nil for a .map file
	own      bool            // the file was made for this game
	entities []*quake.Entity // those that are there in a match
	wiring   wiring
	used     map[*quake.Entity]bool // the rest are ignored
	moverOf  map[*quake.Entity]int
	spawnOf  map[*quake.Entity]physics.Vec
	itemOf   map[*quake.Entity]int
	modes    modeSet // that the map can be played in
	notes    notes
	glows    []glow
	fixed    []physics.Brush
	textures textureTable
	mostCuts int // each way, in a cell of a patch
	searches int // for a way out of a wall
}

// Import returns the level that a parsed .map file describes. An error starts with a line number.
func Import(file string, f *quake.File, looks *art.Set, rules Rules) (*level.Level, error) {
	im := newImporter(file, f, looks)
	im.rules = rules
	if rules == FirstRules {
		im.game = f.FirstGuess
	}
	return im.run(f)
}

// Parse reads a .map file within this game's limits. An error starts with a line number.
func Parse(text string) (*quake.File, error) {
	return quake.Parse(text, quake.Limits{Brushes: level.MaxBrushes, Sides: maxImportSides, Entities: maxEntities})
}

func newImporter(file string, f *quake.File, looks *art.Set) *importer {
	return &importer{file: file, game: f.Game, own: f.Own, textures: newTextureTable(looks),
		used: map[*quake.Entity]bool{}, moverOf: map[*quake.Entity]int{}, itemOf: map[*quake.Entity]int{},
		spawnOf: map[*quake.Entity]physics.Vec{}}
}

func (im *importer) run(f *quake.File) (*level.Level, error) {
	im.BrushCount = f.Brushes
	world := im.collectEntities(f.Entities)
	im.Title = oneLine(world.Keys["message"])
	if err := im.planCurves(); err != nil {
		return nil, err
	}
	for _, e := range im.entities {
		im.importShapes(e)
	}
	if err := im.enclose(world.Line); err != nil {
		return nil, err
	}
	im.Solid = physics.NewTree(im.fixed)
	im.importGravity(world)
	im.wireMovers()
	im.importTriggers()
	im.importSpawns()
	if len(im.Spawns) == 0 {
		return nil, im.noSpawn(world.Line)
	}
	im.importItems()
	im.importLighting(world)
	im.importTeams(f.Entities)
	im.importSwitches()
	im.listDifferences()
	im.warnOfPictures(world.Line)
	im.countRepeats()
	for _, s := range im.Spawns {
		im.Seeds = append(im.Seeds, s.Pos)
	}
	for _, s := range im.TeamSpawns {
		im.Seeds = append(im.Seeds, s.Pos)
	}
	for _, t := range im.Triggers {
		if t.Kind == level.Teleporter {
			im.Seeds = append(im.Seeds, t.Target)
		}
	}
	l := im.Level // a copy, so that the parsed file can be freed
	l.Materials = im.textures.materials
	return &l, nil
}

// enclose puts the map in a room of sky, which shows only if the map leaks or is open.
func (im *importer) enclose(line int) error {
	const headroom, margin = 1024, 640 // u
	if len(im.fixed) == 0 {
		return fmt.Errorf("%d: the map has no solid brush", line)
	}
	if at, ok := im.findOverlapHeap(); ok {
		return fmt.Errorf("%d: too many brushes overlap; at most %d pairs may touch", at, maxContacts)
	}
	im.Bounds = geom.Nothing()
	for _, b := range im.fixed {
		im.Bounds = im.Bounds.Union(b.Bounds())
	}
	for _, m := range im.Movers {
		im.Bounds = im.Bounds.Union(m.Solid.Bounds())
	}
	im.warnOfReach(line)
	im.Bounds.Max[2] += headroom
	box := im.Bounds.Grow(margin)
	sky := level.Skin{Material: im.textures.lookup("sky", quake.Sky).material}
	im.Rooms = []level.Volume{{Shape: geom.NewConvex(geom.BoxPlanes(box)), Bounds: box, Skins: slices.Repeat([]level.Skin{sky}, 6)}}
	return nil
}

// warnOfReach warns if a player could stand where a snapshot cannot show the player.
func (im *importer) warnOfReach(line int) {
	if reach := max(-slices.Min(im.Bounds.Min[:]), slices.Max(im.Bounds.Max[:])); reach > maxPlayCoordinate {
		im.warn(line, "the map reaches %.0f u from zero, but past %d u players and shots are drawn and hit in the wrong place: move it nearer",
			reach, maxPlayCoordinate)
	}
}

// findOverlapHeap looks for a great many overlapping brushes, which would take quadratic time to compile.
func (im *importer) findOverlapHeap() (line int, found bool) {
	contacts := 0
	for _, m := range append([]level.Mover{{Brushes: im.Brushes}}, im.Movers...) {
		index := level.IndexOf(m.Brushes)
		for _, v := range m.Brushes {
			contacts += len(index.Touching(v.Bounds)) - 1
			if contacts > 2*maxContacts {
				return v.Line, true
			}
		}
	}
	return 0, false
}

func (im *importer) noSpawn(line int) error {
	const cause = "the map has no usable info_player_deathmatch or info_player_start"
	if i := slices.IndexFunc(im.Warnings, func(w string) bool { return strings.Contains(w, "info_player") }); i >= 0 {
		return fmt.Errorf("%s, so %s", strings.TrimPrefix(im.Warnings[i], im.file+":"), cause)
	}
	return fmt.Errorf("%d: %s", line, cause)
}

// origin returns an entity's position, or warns that it has no usable one.
func (im *importer) origin(e *quake.Entity) (physics.Vec, bool) {
	at, ok := e.Vec("origin")
	if !ok && e.Keys["origin"] != "" || !inReach(physics.Bounds{Min: at, Max: at}) {
		im.warn(e.Line, "the %s is left out: its origin must be three numbers within %d of zero", oneLine(e.Class), level.MaxImportCoordinate)
		return at, false
	}
	return at, true
}

func inReach(b physics.Bounds) bool {
	reach := physics.Bounds{}.Grow(level.MaxImportCoordinate)
	return reach.Contains(b.Min) && reach.Contains(b.Max)
}

// importGravity gives the whole map the world's gravity.
func (im *importer) importGravity(world *quake.Entity) {
	const weakest, strongest = 0.01, 10
	if strength := world.Number("gravity", usualGravity) / usualGravity; strength != 1 && im.follows(quake.Quake2, quake.Quake3) {
		everywhere := physics.Bounds{}.Grow(2 * level.MaxImportCoordinate)
		im.Gravities = []level.Gravity{{Box: everywhere, Dir: physics.Vec{0, 0, -1}, Strength: within(strength, weakest, strongest)}}
		if im.Gravities[0].Strength != strength {
			im.warn(world.Line, "the gravity is %.0f: it cannot be as the map asks", im.Gravities[0].Strength*usualGravity)
		}
	}
}

const usualGravity = 800 // u/s²
