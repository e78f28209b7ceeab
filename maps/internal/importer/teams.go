package importer

import (
	"cmp"
	"slices"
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
			role, ok := strings.CutPrefix(e.Class, "team_ctf_"+side.String())
			switch {
			case !ok || !inCaptureTheFlag(e):
			case role == "flag":
				if im.addFlag(e, side) {
					flagLine = e.Line
				}
			case role == "player", role == "spawn":
				im.addTeamSpawn(e, level.TeamSpawn{Side: side, First: role == "player", Later: role == "spawn"})
			}
		}
	}
	if len(im.Flags) == 1 {
		im.warn(flagLine, "the %v flag is left out: the other side has none", im.Flags[0].Side)
		im.Flags = nil
	}
}

func inCaptureTheFlag(e *quake.Entity) bool {
	return e.Number("notteam", 0) == 0 && strings.Contains(cmp.Or(e.Keys["gametype"], "ctf"), "ctf")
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
	if im.used[e] { // it stands in for a deathmatch spawn, and has had its warnings
		defer func(before []string) { im.Warnings = before }(im.Warnings)
	}
	im.used[e] = true
	if len(im.TeamSpawns) == level.MaxSpawns {
		im.warn(e.Line, "the %s is left out: a map may have at most %d team spawns", e.Class, level.MaxSpawns)
	} else if pos, ok := im.stand(e, physics.Vec{}, level.PlayerHull(level.Zenith())); ok {
		s.Spawn = level.Spawn{Pos: pos, Yaw: physics.AngleOf(e.Yaw())}
		im.TeamSpawns = append(im.TeamSpawns, s)
	}
}
