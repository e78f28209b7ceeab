package importer

import (
	"slices"
	"strings"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importSpawns falls back on the starts of other modes if no deathmatch spawn is usable.
func (im *importer) importSpawns() {
	for _, prefixes := range [][]string{
		{"info_player_deathmatch"},
		{"info_player_start", "info_player_coop", "info_player_team", "team_ctf_redspawn", "team_ctf_bluespawn"},
	} {
		for _, e := range im.entities {
			if slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(e.Class, p) }) {
				im.addSpawn(e)
			}
		}
		if len(im.Spawns) > 0 {
			return
		}
	}
}

func (im *importer) addSpawn(e *quake.Entity) {
	im.used[e] = true
	if len(im.Spawns) == level.MaxSpawns {
		im.warn(e.Line, "the %s is left out: a map may have at most %d spawns", oneLine(e.Class), level.MaxSpawns)
	} else if pos, ok := im.stand(e, physics.Vec{}, level.PlayerHull(level.Zenith())); ok {
		im.Spawns = append(im.Spawns, level.Spawn{Pos: pos, Yaw: physics.AngleOf(e.Yaw())})
	}
}

func (im *importer) importItems() {
	for _, e := range im.entities {
		kind, ok := im.itemKindOf(e)
		if !ok {
			continue
		}
		im.used[e] = true
		if len(im.Items) == level.MaxItems {
			im.warn(e.Line, "the %s is left out: a map may have at most %d items", e.Class, level.MaxItems)
			continue
		}
		if pos, ok := im.placeItem(e, im.itemOffset(e, kind)); ok {
			im.Items = append(im.Items, level.Item{Kind: kind, Pos: pos})
		}
	}
}

// placeItem returns the middle of an item or a flag, or warns that it has no place.
func (im *importer) placeItem(e *quake.Entity, offset physics.Vec) (physics.Vec, bool) {
	const suspended = 1
	place := im.stand
	if im.game == quake.Quake3 && e.Flag(suspended) {
		place = im.freeSpot
	}
	return place(e, offset, level.ItemHull(level.Zenith()))
}

// itemOffset leads from an item's origin to its middle. Quake's boxes have theirs at a corner.
func (im *importer) itemOffset(e *quake.Entity, kind string) physics.Vec {
	switch {
	case im.game != quake.Quake1 || kind == "quad":
		return physics.Vec{}
	case slices.Contains([]string{"item_health", "item_shells", "item_spikes", "item_rockets", "item_cells"}, e.Class):
		return physics.Vec{16, 16, 16}
	}
	return physics.Vec{0, 0, 16}
}

func (im *importer) itemKindOf(e *quake.Entity) (string, bool) {
	if e.Class == "item_health" && im.game == quake.Quake1 {
		const rotten, mega = 1, 2
		if e.Flag(mega) {
			return "mega_health", true
		} else if e.Flag(rotten) {
			return "small_health", true
		}
	}
	for _, item := range [...]struct{ kind, classes string }{
		{"small_health", "item_health_small"},
		{"health", "item_health"},
		{"large_health", "item_health_large"},
		{"mega_health", "item_health_mega"},
		{"shard", "item_armor_shard"},
		{"yellow_armour", "item_armor1 item_armor2 item_armor_jacket item_armor_combat"},
		{"red_armour", "item_armorinv item_armor_body"},
		{"quad", "item_artifact_super_damage item_quad"},
		{"feather", "item_flight"},
		{"machinegun", "weapon_machinegun weapon_chaingun"},
		{"shotgun", "weapon_shotgun weapon_supershotgun"},
		{"grenade_launcher", "weapon_grenadelauncher"},
		{"rocket_launcher", "weapon_rocketlauncher"},
		{"lightning_gun", "weapon_lightning"},
		{"railgun", "weapon_railgun"},
		{"plasma_gun", "weapon_plasmagun weapon_nailgun weapon_supernailgun weapon_hyperblaster weapon_bfg"},
		{"bullets", "ammo_bullets"},
		{"shells", "item_shells ammo_shells"},
		{"grenades", "ammo_grenades"},
		{"rockets", "item_rockets ammo_rockets"},
		{"charges", "item_cells ammo_lightning"},
		{"slugs", "ammo_slugs"},
		{"cells", "item_spikes ammo_cells ammo_bfg"},
	} {
		for class := range strings.FieldsSeq(item.classes) {
			if class == e.Class {
				return item.kind, true
			}
		}
	}
	return "", false
}

// stand returns where a hull rests under an entity, or warns that it cannot.
func (im *importer) stand(e *quake.Entity, offset physics.Vec, hull physics.Hull) (physics.Vec, bool) {
	pos, ok := im.freeSpot(e, offset, hull)
	if !ok {
		return pos, false
	}
	pos, ok = im.floorUnder(pos, hull)
	if !ok || im.Touches(hull.Bounds().Shift(pos), level.Void) {
		im.warn(e.Line, "the %s is left out: it has no safe floor under it", oneLine(e.Class))
		return pos, false
	}
	return pos, true
}

// freeSpot returns a place for a hull at or near an entity. Only a move that the map's author would notice gets a warning.
func (im *importer) freeSpot(e *quake.Entity, offset physics.Vec, hull physics.Hull) (physics.Vec, bool) {
	const unnoticed, mostSearches = 8, 1024
	at, ok := im.origin(e)
	if !ok {
		return at, false
	}
	at = at.Add(offset).Add(physics.Vec{0, 0, 0.25})
	if !im.sweep(at, at, hull).StartSolid {
		return at, true
	}
	im.searches++
	for _, reach := range []float64{2, unnoticed, 16, 24, 32, 48} {
		for i := 0; i < 27 && im.searches <= mostSearches; i++ {
			steps := [3]float64{0, reach, -reach}
			pos := at.Add(physics.Vec{steps[i/3%3], steps[i/9], steps[i%3]})
			if im.sweep(pos, pos, hull).StartSolid {
				continue
			}
			if _, ok := im.floorUnder(pos, hull); !ok {
				continue // outside the map
			}
			if reach > unnoticed {
				im.warn(e.Line, "the %s is in a wall, and was moved %.0f u", oneLine(e.Class), physics.Distance(pos, at))
			}
			return pos, true
		}
	}
	im.warn(e.Line, "the %s is left out: it is in a wall", oneLine(e.Class))
	return at, false
}

func (im *importer) floorUnder(pos physics.Vec, hull physics.Hull) (physics.Vec, bool) {
	fall := im.sweep(pos, physics.Vec{pos[0], pos[1], min(pos[2], im.Bounds.Min[2]) - 1}, hull)
	return fall.End, fall.Fraction < 1 && im.Bounds.Contains(fall.End)
}

// sweep meets the world, and the movers where they rest.
func (im *importer) sweep(from, to physics.Vec, hull physics.Hull) physics.Trace {
	first := im.Solid.Trace(from, to, hull, physics.MaskPlayer)
	for i := range im.Movers {
		t := im.Movers[i].Solid.Trace(from, to, hull, physics.MaskPlayer)
		if !first.StartSolid && (t.StartSolid || t.Fraction < first.Fraction) {
			first = t
		}
	}
	return first
}
