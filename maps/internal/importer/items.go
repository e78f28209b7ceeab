package importer

import (
	"math"
	"slices"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

func (im *importer) importItems() {
	teams := map[string]uint16{}
	for _, e := range im.entities {
		kind, ok := im.itemKindOf(e)
		if !ok {
			continue
		}
		im.used[e] = true
		if im.awaitsCall(e) && im.wiring.causes[e] == 0 { // such as one that is only there for a target_give
			continue
		} else if len(im.Items) == level.MaxItems {
			im.warn(e.Line, "the %s is left out: a map may have at most %d items", e.Class, level.MaxItems)
			continue
		}
		if pos, ok := im.placeItem(e, im.itemOffset(e, kind)); ok {
			im.itemOf[e] = len(im.Items)
			im.Items = append(im.Items, level.Item{Kind: kind, Pos: pos, Supply: im.supplyOf(e, teams)})
		}
		if im.faithful() && e.Is(standInClasses) {
			im.Ignored = append(im.Ignored, e.Class+" ("+kind+" stands in)")
		}
	}
}

// standInClasses are the weapons and powers that this game lacks, and has something else for.
const standInClasses = "weapon_chaingun weapon_nailgun weapon_supernailgun weapon_hyperblaster weapon_bfg weapon_prox_launcher item_flight"

func (im *importer) awaitsCall(e *quake.Entity) bool {
	return im.follows(quake.Quake3) && e.Keys["targetname"] != ""
}

// supplyOf numbers the teams as it meets them.
func (im *importer) supplyOf(e *quake.Entity, teams map[string]uint16) (s level.Supply) {
	if team := e.Keys["team"]; team != "" && im.follows(quake.Quake2, quake.Quake3) {
		if teams[team] == 0 {
			teams[team] = uint16(len(teams) + 1)
		}
		s.Team = teams[team]
	}
	if im.faithful() {
		s.AbsentIn = uint8(im.modes &^ im.modesOf(e))
	}
	if im.follows(quake.Quake3) {
		s.Wait = int64(math.Ceil(within(e.Number("wait", 0), 0, level.MaxWait) * 1000))
		if e.Number("wait", 0) == -1 {
			s.Wait = -1
		}
		s.Spread = int64(min(math.Abs(e.Number("random", 0)), level.MaxWait) * 1000)
	}
	if how := im.wiring.causes[e]; im.awaitsCall(e) && how&atStart == 0 {
		s.Called = how&byTouch != 0
		if !s.Called {
			im.differs(e, "is there from the start: what would bring it in cannot do so here")
		}
	}
	return s
}

// placeItem returns the middle of an item or a flag, or warns that it has no place.
func (im *importer) placeItem(e *quake.Entity, offset physics.Vec) (physics.Vec, bool) {
	const suspended = 1
	hull, hangs := level.ItemHull(level.Zenith()), im.game == quake.Quake3 && e.Flag(suspended)
	at, placed := e.Vec("origin")
	at[2] += clearance
	// The later games' items pass through what stops only players, and one that hangs may be in anything.
	if placed && im.follows(quake.Quake2, quake.Quake3) && im.Bounds.Contains(at) && im.sweep(at, at, hull).StartSolid {
		fall := im.Solid.Trace(at, physics.Vec{at[0], at[1], im.Bounds.Min[2]}, hull, physics.Solid)
		if hangs {
			return at, true
		} else if !fall.StartSolid && fall.Hit() && im.Solid.Trace(at, at, hull, physics.PlayerClip).StartSolid {
			return fall.End, true
		}
	}
	if hangs {
		return im.freeSpot(e, offset, hull)
	}
	return im.stand(e, offset, hull)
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
	if !e.Is("item_* weapon_* ammo_*") {
		return "", false
	}
	if e.Class == "item_health" && im.game == quake.Quake1 {
		const rotten, mega = 1, 2
		if e.Flag(mega) {
			return "mega_health", true
		} else if e.Flag(rotten) {
			return "small_health", true
		}
	}
	if kind, ok := teamArenaKindOf(e); ok && im.follows(quake.Quake3) {
		return kind, true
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
		if e.Is(item.classes) {
			return item.kind, true
		}
	}
	return "", false
}

// teamArenaKindOf knows the later weapons of Quake 3, and their ammunition, that the plain reading does not.
func teamArenaKindOf(e *quake.Entity) (string, bool) {
	switch e.Class {
	case "weapon_prox_launcher":
		return "grenade_launcher", true
	case "ammo_mines":
		return "grenades", true
	case "ammo_nails":
		return "cells", true
	case "ammo_belt":
		return "bullets", true
	}
	return "", false
}
