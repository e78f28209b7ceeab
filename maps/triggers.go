package maps

import (
	"hindsight/maps/internal/document"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// readTriggers takes voids first, so that no teleporter can lead into one.
func (m *Map) readTriggers(top document.Table) {
	for _, t := range top.Tables("void") {
		m.readTrigger(t, "", func(placement) Trigger { return Trigger{Kind: Void} })
	}
	for _, t := range top.Tables("hazard") {
		damage := t.Count("damage", 5, between(1, maxHazardDamage))
		m.readTrigger(t, " damage", func(placement) Trigger { return Trigger{Kind: Hazard, Damage: damage} })
	}
	for _, t := range top.Tables("wind") {
		m.readTrigger(t, " velocity force", func(p placement) Trigger { return readWind(t, p) })
	}
	for _, t := range top.Tables("pad") {
		m.readTrigger(t, " to", func(p placement) Trigger { return Trigger{Kind: Pad, Target: m.readApex(t, p)} })
	}
	for _, t := range top.Tables("teleporter") {
		m.readTrigger(t, " to yaw", func(p placement) Trigger {
			t.Need("to")
			exit := m.readFooting(t, "to", "teleporter's exit", p)
			return Trigger{Kind: Teleporter, Target: exit.Pos, Yaw: exit.Yaw}
		})
	}
	for _, t := range top.Tables("teleporter") {
		eachCopy(t, func(p placement) { m.checkExit(t, p) })
	}
}

// readTrigger adds each copy of a table's box, with the effect that read returns.
func (m *Map) readTrigger(t document.Table, ownKeys string, read func(placement) Trigger) {
	t.Allow("min max" + ownKeys + copyKeys)
	box := readBounds(t)
	eachCopy(t, func(p placement) {
		trigger := read(p)
		trigger.Box = geom.Polygon{p.point(box.Min), p.point(box.Max)}.Bounds()
		if !trigger.Box.Overlaps(m.Bounds) {
			t.Fail("min", "the trigger at %s %s", written(trigger.Box.Centre()), outside)
		}
		m.Triggers = addOnce(t, m.Triggers, trigger, maxTriggers, "pads, teleporters, winds, hazards and voids")
	})
}

func boxBetween(a, b physics.Vec) physics.Bounds {
	return physics.Bounds{Min: a, Max: a}.Union(physics.Bounds{Min: b, Max: b})
}

func readWind(t document.Table, p placement) Trigger {
	t.Need("velocity")
	velocity := physics.Vec(t.Numbers("velocity", 3, between(-maxSpeed, maxSpeed)))
	if velocity == (physics.Vec{}) {
		t.Fail("velocity", `"velocity" must point somewhere`)
	}
	return Trigger{Kind: Wind, Target: p.direction(velocity), Force: t.Number("force", 2000, between(1, maxForce))}
}

func (m *Map) readApex(t document.Table, p placement) physics.Vec {
	t.Need("to")
	box, apex := readBounds(t), p.point(readPoint(t, "to"))
	box = boxBetween(p.point(box.Min), p.point(box.Max))
	if pull := m.PullAt(box.Centre()); pull.Strength == 0 {
		t.Fail("to", "the pad at %s has no gravity to throw against; use a [[wind]]", written(box.Centre()))
	} else if physics.Dot(apex.Sub(box.Nearest(apex)), pull.Up) <= 0 {
		t.Fail("to", `"to" is the top of the throw, so it must be above the pad, and %s is not`, written(apex))
	}
	return apex
}

// checkExit refuses a teleporter that would hand a player straight to another, perhaps for ever.
func (m *Map) checkExit(t document.Table, p placement) {
	body := m.space(playerFigure(), m.readFooting(t, "to", "teleporter's exit", p).Pos)
	if m.touches(body.Grow(1), Teleporter) {
		t.Fail("to", "the teleporter's exit at %s is in a teleporter", written(p.point(readPoint(t, "to"))))
	}
}

// peril says why nothing may be put in a box, if there is a reason.
func (m *Map) peril(box physics.Bounds) string {
	if m.touches(box, Void) {
		return "is in a void, or has no floor above one"
	}
	return ""
}

func (m *Map) touches(box physics.Bounds, kind TriggerKind) bool {
	for _, t := range m.Triggers {
		if t.Kind == kind && t.Box.Overlaps(box) {
			return true
		}
	}
	return false
}
