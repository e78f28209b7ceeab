package importer

import (
	"slices"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importSwitches lets triggers, buttons, items and spawns set off their targets. In the plain reading, doors.go does a part of that.
func (im *importer) importSwitches() {
	for _, e := range im.entities {
		if !im.faithful() || im.causeFrom(e) != byTouch {
			continue
		}
		calls := im.callsOf(e)
		if calls == nil {
			continue
		}
		if i, ok := im.itemOf[e]; ok {
			im.Items[i].Calls = calls
			continue
		}
		t := level.Trigger{Kind: level.Switch, Calls: calls}
		if pos, ok := im.spawnOf[e]; ok {
			calls.AtSpawn = true
			im.addZones(e, []zone{{box: physics.Bounds{Min: pos, Max: pos}}}, t)
		} else if i, ok := im.moverOf[e]; ok {
			calls.Wait = 2*im.Movers[i].Stroke + im.Movers[i].Wait
			im.addTrigger(e, t)
		} else if e.Is(touchClasses) {
			calls.Wait = im.rearmTime(e)
			im.addTrigger(e, t)
		}
	}
}

// rearmTime returns after how many ms a trigger works again.
func (im *importer) rearmTime(e *quake.Entity) int64 {
	const least = 100 // or a gift would come with every step
	if e.Class != "trigger_multiple" {
		return forGood
	}
	return max(least, waitOf(e, im.byGame(0.2, 0.2, 0.5)))
}

// callsOf returns nil if nothing that e sets off works here.
func (im *importer) callsOf(e *quake.Entity) *level.Calls {
	var calls level.Calls
	targets := im.targetsOf(e)
	if e.Class != "func_button" { // which opens them itself
		calls.Movers = im.moversAmong(targets)
	}
	falling := im.overVoid(e)
	for _, t := range targets {
		if i, ok := im.itemOf[t]; ok && im.follows(quake.Quake3) {
			calls.Items = append(calls.Items, i)
		} else if t.Class == "target_give" {
			im.used[t], calls.Gifts = true, append(calls.Gifts, im.giftsOf(t)...)
		} else if t.Class == "target_remove_powerups" && falling {
			im.used[t] = true // the fall takes them anyway
		}
	}
	if len(calls.Gifts) > maxGifts {
		im.warn(e.Line, "the %s gives only the first %d of its items", oneLine(e.Class), maxGifts)
		calls.Gifts = calls.Gifts[:maxGifts]
	}
	if calls.Movers == nil && calls.Items == nil && calls.Gifts == nil {
		return nil
	}
	return &calls
}

func (im *importer) giftsOf(giver *quake.Entity) (kinds []string) {
	for _, item := range im.follow(giver, "target") {
		if kind, ok := im.itemKindOf(item); ok {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// overVoid tells whether a player in a trigger is falling to a sure death.
func (im *importer) overVoid(e *quake.Entity) bool {
	var zones []zone
	im.quietly(func() { zones = im.zonesOf(e) })
	return zones != nil && !slices.ContainsFunc(zones, func(z zone) bool {
		z.box.Min[2] = -level.MaxImportCoordinate
		return !im.Touches(z.box, level.Void)
	})
}
