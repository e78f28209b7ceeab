package importer

import (
	"cmp"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/maps/internal/importer/quake"
)

// modeSet has a bit for each config.GameType.
type modeSet uint8

const (
	freeForAll     modeSet = 1 << config.FreeForAll
	duel           modeSet = 1 << config.Duel
	teamDeathmatch modeSet = 1 << config.TeamDeathmatch
	captureTheFlag modeSet = 1 << config.CaptureTheFlag
)

// modesOf returns the modes that an entity is in.
func (im *importer) modesOf(e *quake.Entity) (modes modeSet) {
	const notInDeathmatch = 2048
	if im.game != quake.Quake3 && e.Flag(notInDeathmatch) || im.follows(quake.Quake3) && e.Number("notq3a", 0) != 0 {
		return 0
	}
	for _, m := range [...]struct {
		mode      modeSet
		name, not string
	}{
		{freeForAll, "ffa", "notfree"}, {duel, "tournament", "notfree"},
		{teamDeathmatch, "team", "notteam"}, {captureTheFlag, "ctf", "notteam"},
	} {
		barred := e.Number(m.not, 0) != 0 || im.follows(quake.Quake3) && strings.Contains(e.Keys["!gametype"], m.name)
		if !barred && strings.Contains(cmp.Or(e.Keys["gametype"], m.name), m.name) {
			modes |= m.mode
		}
	}
	return modes
}

// collectEntities keeps the entities that are there when a match starts, and returns the world's.
// One level serves every mode, so it is built for one: capture the flag if it has flags, and else free for all.
func (im *importer) collectEntities(all []quake.Entity) (world *quake.Entity) {
	im.modes = freeForAll | duel | teamDeathmatch
	main := freeForAll
	if im.faithful() && im.hasFlags(all) {
		im.modes, main = im.modes|captureTheFlag, captureTheFlag
	}
	for i := range all {
		e := &all[i]
		if e.Class == "worldspawn" {
			world = cmp.Or(world, e)
		} else if !im.inMode(e, main) {
			continue
		}
		im.entities = append(im.entities, e)
		im.wiring.add(e)
	}
	if im.faithful() {
		im.findCauses()
		killed := im.killedAtStart()
		im.entities = slices.DeleteFunc(im.entities, func(e *quake.Entity) bool { return e != world && (killed[e] || !im.spawned(e)) })
	}
	return cmp.Or(world, &quake.Entity{Line: 1})
}

// inMode tells whether an entity is kept in a level that is built for a mode. Only items and spawns can differ from mode to mode.
func (im *importer) inMode(e *quake.Entity, main modeSet) bool {
	modes := im.modesOf(e) & im.modes
	_, isItem := im.itemKindOf(e)
	kept := modes&main != 0
	switch {
	case e.Is("info_player_* team_* item_flag_team*"), isItem && modes&(main|freeForAll) != 0:
		return modes&(main|freeForAll) != 0
	case modes == 0 || modes == im.modes || !isItem && !e.Is("func_* trigger_*"):
	case kept:
		im.differs(e, "is meant for only some modes, but is there in all")
	default:
		im.differs(e, "is meant for only some modes, but is left out of all")
	}
	return kept
}

// spawned tells whether an entity's own game has it at the start of a deathmatch.
func (im *importer) spawned(e *quake.Entity) bool {
	const triggerSpawn, toggle, startOn = 1, 2, 4
	switch {
	case im.game == quake.Quake2 && e.Is("func_explosive misc_explobox"):
		return false
	case im.game == quake.Quake2 && e.Is("func_wall") && e.Flag(triggerSpawn|toggle|startOn):
		return im.startsOn(e, e.Flag(startOn))
	case im.game == quake.Quake2 && e.Is("func_object") && e.Flag(triggerSpawn):
		return im.startsOn(e, false)
	case im.game == quake.Quake1 && e.Is("trigger_teleport") && e.Keys["targetname"] != "":
		if im.wiring.causes[e] != 0 {
			im.differs(e, "is always on, and not only when it is set off")
		}
		return im.wiring.causes[e] != 0
	}
	return true
}
