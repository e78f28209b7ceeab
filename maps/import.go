package maps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/quake"
	"hindsight/physics"
)

// importer fills a map and its level from a .map file.
type importer struct {
	*Map
	level
	file     string
	game     quake.Game
	entities []*quake.Entity            // those that are there in a deathmatch
	named    map[string][]*quake.Entity // by targetname
	used     map[*quake.Entity]bool     // the rest are ignored
	moverOf  map[*quake.Entity]int
	fixed    []physics.Brush
	wardrobe wardrobe
	mostCuts int // each way, in a cell of a patch
	links    int // from an entity to its target, followed so far
	searches int // for a way out of a wall
}

// importMap compiles a .map file. An error starts with a line number.
func (m *Map) importMap(file, text string, pictures pictureFolder) (*level, error) {
	f, err := quake.Parse(text, quake.Limits{Brushes: maxBrushes, Sides: maxImportSides, Entities: maxEntities})
	if err != nil {
		return nil, err
	}
	im := &importer{Map: m, file: file, game: f.Game, wardrobe: newWardrobe(pictures),
		named: map[string][]*quake.Entity{}, used: map[*quake.Entity]bool{}, moverOf: map[*quake.Entity]int{}}
	m.Brushes = f.Brushes
	world := im.gather(f.Entities)
	m.Title = cmp.Or(oneLine(world.Keys["message"]), m.Name)
	if err := im.planCurves(); err != nil {
		return nil, err
	}
	for _, e := range im.entities {
		im.importShapes(e)
	}
	if err := im.enclose(world.Line); err != nil {
		return nil, err
	}
	m.Solid = physics.NewTree(im.fixed)
	im.wireMovers()
	im.importTriggers()
	if im.importSpawns(); len(m.Spawns) == 0 {
		return nil, im.noSpawn(world.Line)
	}
	im.importItems()
	im.importLighting(world)
	im.listIgnored()
	for _, s := range m.Spawns {
		im.seeds = append(im.seeds, s.Pos)
	}
	for _, t := range m.Triggers {
		if t.Kind == Teleporter {
			im.seeds = append(im.seeds, t.Target)
		}
	}
	l := im.level // a copy, so that the parsed file can be freed
	l.materials = im.wardrobe.materials
	return &l, nil
}

// gather keeps the entities of a deathmatch, and returns the world's.
func (im *importer) gather(all []quake.Entity) (world *quake.Entity) {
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
	if at, ok := im.crowded(); ok {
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
	sky := skin{material: im.wardrobe.pick("sky", quake.Sky).material}
	im.rooms = []volume{{shape: geom.NewConvex(geom.BoxPlanes(box)), bounds: box, skins: slices.Repeat([]skin{sky}, 6)}}
	return nil
}

// warnOfReach warns if a player could stand where a snapshot cannot show him.
func (im *importer) warnOfReach(line int) {
	if reach := max(-slices.Min(im.Bounds.Min[:]), slices.Max(im.Bounds.Max[:])); reach > maxPlayCoordinate {
		im.warn(line, "the map reaches %.0f u from zero, but past %d u players and shots are drawn and hit in the wrong place: move it nearer",
			reach, maxPlayCoordinate)
	}
}

// crowded finds a heap of brushes, which would take time by its square to draw.
func (im *importer) crowded() (line int, found bool) {
	contacts := 0
	for _, m := range append([]machine{{brushes: im.brushes}}, im.machines...) {
		set := newVolumeSet(m.brushes)
		for _, v := range set.all {
			if contacts += len(set.index.Touching(v.bounds)) - 1; contacts > 2*maxContacts {
				return v.line, true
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
	return string(letters[:min(len(letters), maxTitle)])
}

// origin warns of an entity that is nowhere.
func (im *importer) origin(e *quake.Entity) (physics.Vec, bool) {
	at, ok := e.Vec("origin")
	if !ok && e.Keys["origin"] != "" || !inReach(physics.Bounds{Min: at, Max: at}) {
		im.warn(e.Line, "the %s is left out: its origin must be three numbers within %d of zero", oneLine(e.Class), maxImportCoordinate)
		return at, false
	}
	return at, true
}

func inReach(b physics.Bounds) bool {
	reach := physics.Bounds{}.Grow(maxImportCoordinate)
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

// fired returns all that e sets off, directly or through relays.
func (im *importer) fired(e *quake.Entity) (targets []*quake.Entity) {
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
		if im.links += len(im.named[name]); im.links > maxLinks {
			im.warn(e.Line, "entities have over %d links to targets; the rest do nothing", maxLinks)
		}
	}
	return targets
}

// byGame picks the value for the game that the map was made for.
func (im *importer) byGame(quake1, quake2, quake3 float64) float64 {
	return [...]float64{quake1, quake2, quake3}[im.game]
}
