package importer

import (
	"slices"
	"strings"

	"hindsight/maps/internal/importer/quake"
)

// wiring is how a map's entities set each other off.
type wiring struct {
	named   map[string][]*quake.Entity // by targetname in lower case
	spelled map[string][]*quake.Entity // by targetname as it is written
	causes  map[*quake.Entity]cause    // empty in the plain reading
	links   int                        // from an entity to its target, followed so far
}

// cause is a set of the ways in which an entity can be set off.
type cause uint8

const (
	byTouch cause = 1 << iota // of a trigger, a button, an item or a spawn
	byMover                   // a door, or a button that is shot; here these can only start other movers
	atStart
	byOther // something that does not work here, such as a timer
)

func (w *wiring) add(e *quake.Entity) {
	if w.named == nil {
		w.named, w.spelled, w.causes = map[string][]*quake.Entity{}, map[string][]*quake.Entity{}, map[*quake.Entity]cause{}
	}
	if name := e.Keys["targetname"]; name != "" {
		lower := strings.ToLower(name)
		w.named[lower], w.spelled[name] = append(w.named[lower], e), append(w.spelled[name], e)
	}
}

// namedBy returns the entities that a key of e names. Only Quake minds the letter case.
func (im *importer) namedBy(e *quake.Entity, key string) []*quake.Entity {
	found := im.wiring.named[strings.ToLower(e.Keys[key])]
	if len(found) > 0 && im.follows(quake.Quake1) {
		if exact := im.wiring.spelled[e.Keys[key]]; exact != nil {
			return exact
		}
		im.differs(e, "finds its target only here: the letter case differs, which Quake minds")
	}
	return found
}

// target returns the first entity that e names, or nil.
func (im *importer) target(e *quake.Entity) *quake.Entity {
	found := im.namedBy(e, "target")
	if len(found) == 0 {
		return nil
	}
	im.used[found[0]] = true
	return found[0]
}

const tooManyLinks = "entities have over %d links to targets; the rest do nothing"

// follow is namedBy within the budget for links.
func (im *importer) follow(e *quake.Entity, key string) []*quake.Entity {
	if im.wiring.links > maxLinks {
		return nil
	}
	found := im.namedBy(e, key)
	im.wiring.links += len(found)
	if im.wiring.links > maxLinks {
		im.warn(e.Line, tooManyLinks, maxLinks)
	}
	return found
}

// targetsOf returns all that e sets off, with the relays on the way.
func (im *importer) targetsOf(e *quake.Entity) (targets []*quake.Entity) {
	seen := map[string]bool{}
	for queue := []*quake.Entity{e}; len(queue) > 0; queue = queue[1:] {
		name := queue[0].Keys["target"]
		if !im.follows(quake.Quake1) {
			name = strings.ToLower(name)
		}
		if seen[name] {
			continue
		}
		seen[name] = true
		for _, t := range im.follow(queue[0], "target") {
			targets = append(targets, t)
			if im.relays(t) {
				queue = append(queue, t)
			}
		}
	}
	return targets
}

const relayClasses = "trigger_relay trigger_counter target_relay target_delay"

func (im *importer) relays(e *quake.Entity) bool {
	return e.Is(relayClasses) || im.faithful() && e.Is(touchClasses) && !im.waitsToWork(e)
}

const touchClasses = "trigger_multiple trigger_once trigger_secret"

// waitsToWork tells whether a trigger of Quake 2 is off until it is set off.
func (im *importer) waitsToWork(e *quake.Entity) bool {
	const triggered, onceTriggered = 4, 1
	return im.follows(quake.Quake2) && (e.Flag(triggered) || e.Class == "trigger_once" && e.Flag(onceTriggered))
}

// isTouchTrigger tells whether an entity is a trigger that sets off its targets when a player is in it.
func (im *importer) isTouchTrigger(e *quake.Entity) bool {
	const noTouch, notPlayer = 1, 2
	switch {
	case !im.faithful():
		return e.Is("trigger_multiple trigger_once")
	case !e.Is(touchClasses), im.game == quake.Quake1 && (e.Flag(noTouch) || isShot(e)), im.game == quake.Quake2 && e.Flag(notPlayer):
		return false
	}
	return !im.waitsToWork(e) || im.wiring.causes[e] != 0
}

func isShot(e *quake.Entity) bool { return e.Number("health", 0) > 0 }

// causeFrom returns the way in which an entity sets off its targets of its own accord, if it does.
func (im *importer) causeFrom(e *quake.Entity) cause {
	// These only pass a call on, or aim at their targets, or are not in a deathmatch.
	const passive = relayClasses + " worldspawn light* monster_* misc_* info_* path_* point_* shooter_* turret_* target_* func_train " +
		"func_explosive trigger_teleport trigger_push trigger_hurt trigger_key trigger_changelevel"
	_, isItem := im.itemKindOf(e)
	switch {
	case e.Is("func_door*"), e.Is("func_button") && isShot(e):
		return byMover
	case isItem, e.Is("func_button"), im.isTouchTrigger(e), im.callsAtSpawn(e):
		return byTouch
	case e.Is("trigger_always"):
		return atStart
	case e.Is(passive), e.Is(touchClasses) && !isShot(e) && !im.waitsToWork(e):
		return 0
	}
	return byOther
}

func (im *importer) callsAtSpawn(e *quake.Entity) bool {
	return im.follows(quake.Quake3) && e.Is("info_player_deathmatch info_player_start team_ctf_redplayer team_ctf_redspawn "+
		"team_ctf_blueplayer team_ctf_bluespawn")
}

func (im *importer) findCauses() {
	im.quietly(func() {
		for _, e := range im.entities {
			var called []*quake.Entity
			how := im.causeFrom(e)
			if im.waitsToWork(e) && e.Is(touchClasses) {
				how = byTouch // if it works at all, which is not known yet
			}
			if how != 0 {
				called = im.targetsOf(e)
			}
			for _, t := range called {
				im.wiring.causes[t] |= how
			}
			for _, key := range [...]string{"pathtarget", "target2", "target3", "target4"} {
				for _, t := range im.follow(e, key) {
					im.wiring.causes[t] |= byOther
				}
			}
		}
	})
	if im.wiring.links > maxLinks {
		im.warn(1, tooManyLinks, maxLinks)
	}
	im.wiring.links = 0
}

// killedAtStart returns what a killtarget removes as the map starts. Nothing can be removed later.
func (im *importer) killedAtStart() map[*quake.Entity]bool {
	killed := map[*quake.Entity]bool{}
	for _, e := range im.entities {
		how := im.wiring.causes[e] | im.causeFrom(e)
		if im.game == quake.Quake3 || how == 0 {
			continue
		}
		victims := im.follow(e, "killtarget")
		if how&atStart != 0 {
			for _, victim := range victims {
				killed[victim] = true
			}
		} else if slices.ContainsFunc(victims, im.actsOnPlay) {
			im.differs(e, "does not remove its killtarget")
		}
	}
	return killed
}

// startsOn returns the state of something that a call switches on or off. It keeps that state for the whole match.
func (im *importer) startsOn(e *quake.Entity, on bool) bool {
	how := im.wiring.causes[e]
	on = on != (how&atStart != 0)
	if how&^atStart != 0 && on {
		im.differs(e, "cannot be switched, and stays on")
	} else if how&^atStart != 0 {
		im.differs(e, "cannot be switched, and stays off")
	}
	return on
}
