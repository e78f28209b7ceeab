package importer

import (
	"slices"

	"hindsight/maps/internal/importer/quake"
)

// harmlessClasses change nothing in a match of their own game, or do so only through their targets.
const harmlessClasses = relayClasses + " " + touchClasses + " trigger_always func_timer " +
	"light* ambient_* air_bubbles misc_model misc_portal_* _decal _skybox func_areaportal func_episodegate func_illusionary_visblocker " +
	"target_speaker target_print target_help target_location target_splash target_temp_entity target_lightramp target_secret target_goal " +
	"info_* target_position misc_teleporter_dest path_corner point_combat item_botroam trigger_monsterjump trigger_setskill " +
	"team_* domination_point"

// actsOnPlay tells whether players would notice it if the entity were gone.
func (im *importer) actsOnPlay(e *quake.Entity) bool {
	return !e.Is(harmlessClasses+" monster_*") || e.Is(touchClasses+" "+relayClasses) && im.movesSomething(e)
}

// idle tells whether an entity waits for a call that never comes.
func (im *importer) idle(e *quake.Entity) bool {
	const startOn = 1
	running := e.Class == "target_laser" && e.Flag(startOn)
	return im.faithful() && e.Is("target_* shooter_* func_killbox") && im.wiring.causes[e] == 0 && !running
}

// listDifferences names what would act on play in the map's own game, and does nothing or something else here.
func (im *importer) listDifferences() {
	for _, e := range im.entities {
		switch {
		case e.Class == "":
			im.warn(e.Line, "this entity has no classname")
		case !im.used[e] && !e.Is(harmlessClasses) && !im.idle(e):
			im.Ignored = append(im.Ignored, oneLine(e.Class))
		case im.faithful():
			im.compareKeys(e)
			im.compareCalls(e)
		}
	}
	slices.Sort(im.Ignored)
	im.Ignored = slices.Compact(im.Ignored)
}

// compareKeys warns of the keys and spawnflags that are not followed.
func (im *importer) compareKeys(e *quake.Entity) {
	q1, q2, q3 := im.game == quake.Quake1, im.game == quake.Quake2, im.game == quake.Quake3
	has := func(key string) bool { return e.Number(key, 0) != 0 }
	called := im.wiring.causes[e] != 0
	_, isItem := im.itemOf[e]
	_, isSpawn := im.spawnOf[e]
	for _, d := range [...]struct {
		classes string
		applies bool
		how     string
	}{
		{"func_door func_door_rotating", !q3 && e.Flag(32), "does not toggle: it goes back after its wait"},
		{"func_door", q1 && e.Flag(8|16), "needs no key"},
		{"func_door_rotating", q2 && e.Flag(1), "starts shut, not open"},
		{"func_door* func_plat*", q2 && (has("accel") || has("decel")), "keeps one speed: accel and decel are not read"},
		{"func_door_secret", true, "opens in one slanted stroke, not in two"},
		{"func_rotating", q2 && e.Flag(16), "hurts only those who block it, not all who touch it"},
		{"func_pendulum", e.Yaw() != 0, "is not turned by its angle"},
		{"func_water", called, "does not move"},
		{"trigger_push", !q3 && e.Flag(1), "pushes every time, not once"},
		{"item_* weapon_* ammo_*", isItem && q3 && has("count"), "gives the usual amount: count is not read"},
		{"info_player_* team_ctf_*", isSpawn && q3 && (has("nobots") || has("nohumans")), "serves both people and bots"},
	} {
		if d.applies && e.Is(d.classes) {
			im.differs(e, d.how)
		}
	}
}

// compareCalls warns where an entity would set off its targets otherwise. That matters only if one of them does something here.
func (im *importer) compareCalls(e *quake.Entity) {
	const redOnly, blueOnly, random = 1, 2, 4
	q3 := im.game == quake.Quake3
	if im.causeFrom(e)|im.wiring.causes[e] == 0 || !e.Is(relayClasses+" "+touchClasses+" func_button func_door*") {
		return
	}
	var how string
	switch {
	case e.Is("target_delay"), !q3 && e.Number("delay", 0) > 0:
		how = "sets off its targets at once, with no delay"
	case e.Is("trigger_counter"):
		how = "passes on every call, and does not count them"
	case q3 && e.Is("target_relay") && e.Flag(random):
		how = "sets off all its targets, not one at random"
	case q3 && e.Is("target_relay trigger_multiple") && e.Flag(redOnly|blueOnly):
		how = "works for both teams"
	case e.Is(touchClasses) && im.waitsToWork(e) && im.wiring.causes[e]&^atStart != 0:
		how = "works from the start, and not only once it is set off"
	case !q3 && im.isTouchTrigger(e) && e.Yaw() != 0:
		how = "works whichever way the player faces"
	}
	if how != "" && im.movesSomething(e) {
		im.differs(e, how)
	}
}

// movesSomething tells whether one of the entity's targets is of a class that a call acts on here.
func (im *importer) movesSomething(e *quake.Entity) (moves bool) {
	const acting = "func_door* func_plat* func_button target_teleporter target_push target_kill target_give item_* weapon_* ammo_*"
	im.quietly(func() {
		moves = slices.ContainsFunc(im.targetsOf(e), func(t *quake.Entity) bool { return t.Is(acting) })
	})
	return moves
}
