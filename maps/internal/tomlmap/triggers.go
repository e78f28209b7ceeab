package tomlmap

import (
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// readTriggers takes voids first, so that no teleporter can lead into one.
func (r entityReader) readTriggers(top document.Table) {
	for _, t := range top.Tables("void") {
		r.readTrigger(t, "", func(placement) level.Trigger { return level.Trigger{Kind: level.Void} })
	}
	for _, t := range top.Tables("hazard") {
		damage := t.Count("damage", 5, between(1, level.MaxHazardDamage))
		r.readTrigger(t, " damage", func(placement) level.Trigger { return level.Trigger{Kind: level.Hazard, Damage: damage} })
	}
	for _, t := range top.Tables("wind") {
		r.readTrigger(t, " velocity force", func(p placement) level.Trigger { return readWind(t, p) })
	}
	for _, t := range top.Tables("pad") {
		r.readTrigger(t, " to", func(p placement) level.Trigger { return level.Trigger{Kind: level.Pad, Target: r.readApex(t, p)} })
	}
	for _, t := range top.Tables("teleporter") {
		r.readTrigger(t, " to yaw", func(p placement) level.Trigger {
			t.Need("to")
			exit := r.readSpawn(t, "to", "teleporter's exit", p)
			return level.Trigger{Kind: level.Teleporter, Target: exit.Pos, Yaw: exit.Yaw}
		})
	}
	for _, t := range top.Tables("teleporter") {
		eachCopy(t, func(p placement) { r.checkExit(t, p) })
	}
}

// readTrigger adds each copy of a table's box, with the effect that read returns.
func (r entityReader) readTrigger(t document.Table, ownKeys string, read func(placement) level.Trigger) {
	t.Allow("min max" + ownKeys + copyKeys)
	box := readBounds(t)
	eachCopy(t, func(p placement) {
		trigger := read(p)
		trigger.Box = geom.Polygon{p.point(box.Min), p.point(box.Max)}.Bounds()
		if !trigger.Box.Overlaps(r.Bounds) {
			t.Fail("min", "the trigger at %s %s", pointText(trigger.Box.Centre()), level.OutsideRooms)
		}
		r.Triggers = addOnce(t, r.Triggers, trigger, level.MaxTriggers, "pads, teleporters, winds, hazards and voids")
	})
}

func boxBetween(a, b physics.Vec) physics.Bounds {
	return physics.Bounds{Min: a, Max: a}.Union(physics.Bounds{Min: b, Max: b})
}

func readWind(t document.Table, p placement) level.Trigger {
	t.Need("velocity")
	velocity := physics.Vec(t.Numbers("velocity", 3, between(-level.MaxSpeed, level.MaxSpeed)))
	if velocity == (physics.Vec{}) {
		t.Fail("velocity", `"velocity" must point somewhere`)
	}
	return level.Trigger{Kind: level.Wind, Target: p.direction(velocity), Force: t.Number("force", 2000, between(1, level.MaxForce))}
}

func (r entityReader) readApex(t document.Table, p placement) physics.Vec {
	t.Need("to")
	box, apex := readBounds(t), p.point(readPoint(t, "to"))
	box = boxBetween(p.point(box.Min), p.point(box.Max))
	if pull := r.PullAt(box.Centre()); pull.Strength == 0 {
		t.Fail("to", "the pad at %s has no gravity to throw against; use a [[wind]]", pointText(box.Centre()))
	} else if physics.Dot(apex.Sub(box.Nearest(apex)), pull.Up) <= 0 {
		t.Fail("to", `"to" is the top of the throw, so it must be above the pad, and %s is not`, pointText(apex))
	}
	return apex
}

// checkExit refuses a teleporter that would hand a player straight to another, perhaps for ever.
func (r entityReader) checkExit(t document.Table, p placement) {
	body := r.Space(level.PlayerFigure(), r.readSpawn(t, "to", "teleporter's exit", p).Pos)
	if r.Touches(body.Grow(1), level.Teleporter) {
		t.Fail("to", "the teleporter's exit at %s is in a teleporter", pointText(p.point(readPoint(t, "to"))))
	}
}

// voidProblem says why nothing may be put in a box, if there is a reason.
func (r entityReader) voidProblem(box physics.Bounds) string {
	if r.Touches(box, level.Void) {
		return "is in a void, or has no floor above one"
	}
	return ""
}
