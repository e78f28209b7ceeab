package maps

import (
	"slices"
	"strings"

	"hindsight/maps/internal/quake"
	"hindsight/physics"
)

// importSpawns falls back on the starts of other modes if no deathmatch spawn is usable.
func (im *importer) importSpawns() {
	for _, prefixes := range [][]string{{"info_player_deathmatch"}, {"info_player_start", "info_player_coop", "info_player_team", "team_ctf_redspawn", "team_ctf_bluespawn"}} {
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
	if im.used[e] = true; len(im.Spawns) == maxSpawns {
		im.warn(e.Line, "the %s is left out: a map may have at most %d spawns", oneLine(e.Class), maxSpawns)
	} else if pos, ok := im.stand(e, physics.Vec{}, playerHull(zenith())); ok {
		im.Spawns = append(im.Spawns, Spawn{pos, physics.AngleOf(e.Yaw())})
	}
}

func (im *importer) importItems() {
	const suspended = 1
	for _, e := range im.entities {
		kind, ok := im.itemKindOf(e)
		if !ok {
			continue
		}
		if im.used[e] = true; len(im.Items) == MaxItems {
			im.warn(e.Line, "the %s is left out: a map may have at most %d items", e.Class, MaxItems)
			continue
		}
		place := im.stand
		if im.game == quake.Quake3 && e.Flag(suspended) {
			place = im.freeSpot
		}
		if pos, ok := place(e, im.itemOffset(e, kind), itemHull(zenith())); ok {
			im.Items = append(im.Items, Item{kind, pos})
		}
	}
}

// itemOffset leads from an item's origin to its middle. Quake's boxes have theirs at a corner.
func (im *importer) itemOffset(e *quake.Entity, kind ItemKind) physics.Vec {
	switch {
	case im.game != quake.Quake1 || kind == Quad:
		return physics.Vec{}
	case slices.Contains([]string{"item_health", "item_shells", "item_spikes", "item_rockets", "item_cells"}, e.Class):
		return physics.Vec{16, 16, 16}
	}
	return physics.Vec{0, 0, 16}
}

func (im *importer) itemKindOf(e *quake.Entity) (ItemKind, bool) {
	if e.Class == "item_health" && im.game == quake.Quake1 {
		const rotten, mega = 1, 2
		if e.Flag(mega) {
			return MegaHealth, true
		} else if e.Flag(rotten) {
			return SmallHealth, true
		}
	}
	for kind, classes := range [ItemKinds]string{
		SmallHealth: "item_health_small", Health: "item_health", LargeHealth: "item_health_large", MegaHealth: "item_health_mega",
		Shard: "item_armor_shard", YellowArmour: "item_armor1 item_armor2 item_armor_jacket item_armor_combat",
		RedArmour: "item_armorinv item_armor_body", Quad: "item_artifact_super_damage item_quad", Feather: "item_flight",
		Machinegun: "weapon_machinegun weapon_chaingun", Shotgun: "weapon_shotgun weapon_supershotgun",
		GrenadeLauncher: "weapon_grenadelauncher", RocketLauncher: "weapon_rocketlauncher", LightningGun: "weapon_lightning",
		Railgun: "weapon_railgun", PlasmaGun: "weapon_plasmagun weapon_nailgun weapon_supernailgun weapon_hyperblaster weapon_bfg",
		Bullets: "ammo_bullets", Shells: "item_shells ammo_shells", Grenades: "ammo_grenades", Rockets: "item_rockets ammo_rockets",
		Charges: "item_cells ammo_lightning", Slugs: "ammo_slugs", Cells: "item_spikes ammo_cells ammo_bfg",
	} {
		for class := range strings.FieldsSeq(classes) {
			if class == e.Class {
				return ItemKind(kind), true
			}
		}
	}
	return 0, false
}

// stand returns where a hull rests under an entity, or warns that it cannot.
func (im *importer) stand(e *quake.Entity, offset physics.Vec, hull physics.Hull) (physics.Vec, bool) {
	pos, ok := im.freeSpot(e, offset, hull)
	if !ok {
		return pos, false
	}
	if pos, ok = im.floorUnder(pos, hull); !ok || im.touches(hull.Bounds().Shift(pos), Void) {
		im.warn(e.Line, "the %s is left out: it has no safe floor under it", oneLine(e.Class))
		return pos, false
	}
	return pos, true
}

// freeSpot returns a place for a hull at or near an entity. Only a move that a maker would notice gets a warning.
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
		if t := im.Movers[i].Solid.Trace(from, to, hull, physics.MaskPlayer); !first.StartSolid && (t.StartSolid || t.Fraction < first.Fraction) {
			first = t
		}
	}
	return first
}
