package importer

import (
	"slices"
	"strconv"
	"strings"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importTeams reads the flags and team spawns. It takes all the file's entities, since these are often marked as not for a deathmatch.
func (im *importer) importTeams(all []quake.Entity) {
	var flagLine int
	for _, side := range []level.Side{level.RedSide, level.BlueSide} {
		for i := range all {
			e := &all[i]
			switch role := im.teamRoleOf(e, side); role {
			case "flag":
				if im.addFlag(e, side) {
					flagLine = e.Line
				}
			case "player", "spawn":
				im.addTeamSpawn(e, level.TeamSpawn{Side: side, First: role == "player", Later: role == "spawn"})
			}
		}
	}
	if len(im.Flags) == 1 {
		im.warn(flagLine, "the %v flag is left out: the other side has none", im.Flags[0].Side)
		im.Flags = nil
	}
}

// teamRoleOf returns "flag", "player" for a first spawn or "spawn" for a later one, if that is what an entity is to a side.
// It knows the classes of Quake 3, and those of the older games' capture the flag.
func (im *importer) teamRoleOf(e *quake.Entity, side level.Side) string {
	role, ok := strings.CutPrefix(e.Class, "team_ctf_"+side.String())
	switch number := strconv.Itoa(int(side)); {
	case e.Class == "item_flag_team"+number:
		role = "flag"
	case e.Class == "info_player_team"+number:
		role = "player"
	case !ok:
		return ""
	}
	if im.modesOf(e)&captureTheFlag == 0 {
		return ""
	}
	return role
}

func (im *importer) hasFlags(all []quake.Entity) bool {
	has := func(side level.Side) bool {
		return slices.ContainsFunc(all, func(e quake.Entity) bool { return im.teamRoleOf(&e, side) == "flag" })
	}
	return has(level.RedSide) && has(level.BlueSide)
}

func (im *importer) addFlag(e *quake.Entity, side level.Side) (added bool) {
	im.used[e] = true
	if slices.ContainsFunc(im.Flags, func(f level.Flag) bool { return f.Side == side }) {
		im.warn(e.Line, "the %s is left out: the map has a %v flag already", e.Class, side)
		return false
	}
	origin, ok := im.placeItem(e, physics.Vec{})
	if ok {
		im.Flags = append(im.Flags, level.Flag{Side: side, Origin: origin})
	}
	return ok
}

func (im *importer) addTeamSpawn(e *quake.Entity, s level.TeamSpawn) {
	if len(im.TeamSpawns) == level.MaxSpawns {
		im.warn(e.Line, "the %s is left out: a map may have at most %d team spawns", e.Class, level.MaxSpawns)
	} else if spawn, ok := im.spawnAt(e); ok {
		s.Spawn = spawn
		im.TeamSpawns = append(im.TeamSpawns, s)
	}
}
