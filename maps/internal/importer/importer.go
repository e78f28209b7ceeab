// Package importer turns a Quake, Quake 2 or Quake 3 .map file, or a compiled map of Quake 3, into a level.
//
// Package quake parses the file. This package decides what its brushes, textures and entities
// become here. What cannot be used is left out with a warning, so that most maps still play.
package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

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
	compiled *compiledShapes            // nil for a .map file
	entities []*quake.Entity            // those that are there in a deathmatch
	named    map[string][]*quake.Entity // by targetname
	used     map[*quake.Entity]bool     // the rest are ignored
	moverOf  map[*quake.Entity]int
	fixed    []physics.Brush
	textures textureTable
	mostCuts int // each way, in a cell of a patch
	links    int // from an entity to its target, followed so far
	searches int // for a way out of a wall
}

// Rules says which release's reading of a .map file is followed.
type Rules uint8

// A recording of the first release, and its server, need the map to play as it did then.
const (
	CurrentRules Rules = iota
	FirstRules
)

// Import returns the level that a parsed .map file describes. An error starts with a line number.
func Import(file string, f *quake.File, looks *art.Set, rules Rules) (*level.Level, error) {
	im := newImporter(file, f, looks)
	im.rules = rules
	return im.run(f)
}

// Parse reads a .map file within this game's limits. An error starts with a line number.
func Parse(text string) (*quake.File, error) {
	return quake.Parse(text, quake.Limits{Brushes: level.MaxBrushes, Sides: maxImportSides, Entities: maxEntities})
}

func newImporter(file string, f *quake.File, looks *art.Set) *importer {
	return &importer{file: file, game: f.Game, textures: newTextureTable(looks),
		named: map[string][]*quake.Entity{}, used: map[*quake.Entity]bool{}, moverOf: map[*quake.Entity]int{}}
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
	im.wireMovers()
	im.importTriggers()
	im.importSpawns()
	if len(im.Spawns) == 0 {
		return nil, im.noSpawn(world.Line)
	}
	im.importItems()
	im.importLighting(world)
	im.importTeams(f.Entities)
	im.listIgnored()
	im.warnOfPictures(world.Line)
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

// collectEntities keeps the entities of a deathmatch, and returns the world's.
func (im *importer) collectEntities(all []quake.Entity) (world *quake.Entity) {
	for i := range all {
		e := &all[i]
		if e.Class == "worldspawn" {
			world = cmp.Or(world, e)
		} else if !im.inDeathmatch(e) {
			continue
		}
		im.entities = append(im.entities, e)
		if name := strings.ToLower(e.Keys["targetname"]); name != "" {
			im.named[name] = append(im.named[name], e)
		}
	}
	return cmp.Or(world, &quake.Entity{Line: 1})
}

func (im *importer) inDeathmatch(e *quake.Entity) bool {
	const notInDeathmatch = 2048
	if im.game != quake.Quake3 && e.Flag(notInDeathmatch) {
		return false
	}
	return e.Number("notfree", 0) == 0 && strings.Contains(cmp.Or(e.Keys["gametype"], "ffa"), "ffa")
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

func (im *importer) warn(line int, format string, args ...any) {
	if len(im.Warnings) == maxWarnings {
		format, args = "there are more problems than these %d", []any{maxWarnings}
	}
	if len(im.Warnings) <= maxWarnings {
		im.Warnings = append(im.Warnings, fmt.Sprintf("%s:%d: %s", im.file, line, fmt.Sprintf(format, args...)))
	}
}

func (im *importer) listIgnored() {
	for _, e := range im.entities {
		if e.Class == "" {
			im.warn(e.Line, "this entity has no classname")
		} else if !im.used[e] {
			im.Ignored = append(im.Ignored, oneLine(e.Class))
		}
	}
	slices.Sort(im.Ignored)
	im.Ignored = slices.Compact(im.Ignored)
}

// oneLine makes a file's text fit to be shown.
func oneLine(text string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(text, `\n`, " "), func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' })
	letters := []rune(strings.Join(words, " "))
	return string(letters[:min(len(letters), level.MaxTitle)])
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

// target returns the first entity that e names, or nil.
func (im *importer) target(e *quake.Entity) *quake.Entity {
	found := im.named[strings.ToLower(e.Keys["target"])]
	if len(found) == 0 {
		return nil
	}
	im.used[found[0]] = true
	return found[0]
}

// targetsOf returns all that e sets off, directly or through relays.
func (im *importer) targetsOf(e *quake.Entity) (targets []*quake.Entity) {
	seen := map[string]bool{}
	for queue := []*quake.Entity{e}; len(queue) > 0 && im.links <= maxLinks; queue = queue[1:] {
		name := strings.ToLower(queue[0].Keys["target"])
		if seen[name] {
			continue
		}
		seen[name] = true
		for _, t := range im.named[name] {
			switch t.Class {
			case "trigger_relay", "trigger_counter", "target_relay", "target_delay":
				im.used[t], queue = true, append(queue, t)
			default:
				targets = append(targets, t)
			}
		}
		im.links += len(im.named[name])
		if im.links > maxLinks {
			im.warn(e.Line, "entities have over %d links to targets; the rest do nothing", maxLinks)
		}
	}
	return targets
}

// byGame picks the value for the game that the map was made for.
func (im *importer) byGame(quake1, quake2, quake3 float64) float64 {
	return [...]float64{quake1, quake2, quake3}[im.game]
}
