package importer

import (
	"slices"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importSpawns falls back on the starts of other modes if no deathmatch spawn is usable.
func (im *importer) importSpawns() {
	choices := []string{
		"info_player_deathmatch*",
		"info_player_start* info_player_coop* info_player_team* team_ctf_redspawn* team_ctf_bluespawn*",
	}
	if im.current() {
		choices = append(choices, "team_ctf_redplayer team_ctf_blueplayer")
	}
	// In Quake 3 these two are one class. But a map with only the second was not made for a deathmatch, and needs its team spawns.
	if im.follows(quake.Quake3) && slices.ContainsFunc(im.entities, func(e *quake.Entity) bool { return e.Is(choices[0]) }) {
		choices[0] += " info_player_start"
	}
	for _, classes := range choices {
		for _, e := range im.entities {
			if e.Is(classes) {
				im.addSpawn(e)
			}
		}
		if len(im.Spawns) > 0 {
			return
		}
	}
}

func (im *importer) addSpawn(e *quake.Entity) {
	if len(im.Spawns) == level.MaxSpawns {
		im.warn(e.Line, "the %s is left out: a map may have at most %d spawns", oneLine(e.Class), level.MaxSpawns)
	} else if spawn, ok := im.spawnAt(e); ok {
		im.Spawns = append(im.Spawns, spawn)
	}
}

// spawnAt returns the spawn of an entity, which may serve twice, or warns that it has no place.
func (im *importer) spawnAt(e *quake.Entity) (spawn level.Spawn, ok bool) {
	place := func() { spawn.Pos, ok = im.stand(e, physics.Vec{}, level.PlayerHull(level.Zenith())) }
	if im.used[e] {
		im.quietly(place)
	} else {
		place()
	}
	im.used[e], spawn.Yaw = true, physics.AngleOf(e.Yaw())
	if ok {
		im.spawnOf[e] = spawn.Pos
	}
	return spawn, ok
}
