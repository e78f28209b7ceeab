package importer

import (
	"slices"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importTriggers takes what hurts first, so that no teleporter can lead into a void.
func (im *importer) importTriggers() {
	for _, e := range im.entities {
		const startOff = 1
		switch {
		case e.Class == "trigger_hurt" && (im.game == quake.Quake1 || !e.Flag(startOff)):
			im.addTrigger(e, im.hurtOf(e))
		case e.Class == "trigger_void":
			im.addTrigger(e, level.Trigger{Kind: level.Void})
		case e.Class == "trigger_push":
			im.addPush(e, e)
		}
	}
	for _, e := range im.entities {
		const spectatorsOnly = 1
		switch {
		case e.Class == "misc_teleporter", e.Class == "trigger_teleport" && (im.game != quake.Quake3 || !e.Flag(spectatorsOnly)):
			im.addTeleporter(e, e)
		case isTouchTrigger(e):
			im.addTargetEffect(e)
		}
	}
}

// addTargetEffect gives a plain trigger the effect of the first target that has one.
func (im *importer) addTargetEffect(e *quake.Entity) {
	for _, t := range im.targetsOf(e) {
		switch t.Class {
		case "target_teleporter":
			im.addTeleporter(e, t)
		case "target_push":
			im.addPush(e, t)
		case "target_kill":
			im.addTrigger(e, level.Trigger{Kind: level.Void})
		default:
			continue
		}
		im.used[t] = true
		return
	}
}

// boxesOf returns the box round each of a trigger's brushes.
func (im *importer) boxesOf(e *quake.Entity) (boxes []physics.Bounds) {
	if e.Class == "misc_teleporter" {
		if at, ok := im.origin(e); ok {
			boxes = append(boxes, physics.Bounds{Min: physics.Vec{-8, -8, -16}, Max: physics.Vec{8, 8, 16}}.Shift(at))
		}
	}
	for _, brush := range e.Brushes {
		if shape, _ := im.shapeOf(brush, physics.Vec{}); shape != nil {
			boxes = append(boxes, shape.Corners().Bounds())
		}
	}
	return boxes
}

func (im *importer) addTrigger(e *quake.Entity, t level.Trigger) { im.addBoxes(e, im.boxesOf(e), t) }

func (im *importer) addBoxes(e *quake.Entity, boxes []physics.Bounds, t level.Trigger) {
	im.used[e] = true
	for _, t.Box = range boxes {
		if len(im.Triggers) == level.MaxTriggers {
			im.warn(e.Line, "the %s is left out: a map may have at most %d triggers", e.Class, level.MaxTriggers)
			return
		}
		im.Triggers = append(im.Triggers, t)
	}
}

func (im *importer) hurtOf(e *quake.Entity) level.Trigger {
	const slow, deadly = 16, 300
	damage := e.Number("dmg", 5)
	if damage >= deadly {
		return level.Trigger{Kind: level.Void}
	}
	if im.game == quake.Quake1 || e.Flag(slow) { // once a second
		damage /= 10
	}
	return level.Trigger{Kind: level.Hazard, Damage: int(max(1, damage))}
}

// addPush makes a pad of what throws upwards, and a wind of the rest. The speed and the target are read from entity how.
func (im *importer) addPush(e, how *quake.Entity) {
	const gravity, fastest, leastThrow = 800, 2000, 100
	im.used[e] = true
	speed := how.Number("speed", 1000)
	if how == e {
		speed *= 10
	}
	velocity := physics.Scale(how.Direction(), within(speed, -fastest, fastest))
	aim := im.target(how)
	for _, box := range im.boxesOf(e) {
		t, from := level.Trigger{Kind: level.Wind, Target: velocity, Force: level.MaxForce}, box.Centre()
		if aim != nil {
			apex, ok := im.origin(aim)
			t = (level.Trigger{Kind: level.Pad, Target: apex})
			if !ok || apex[2] <= from[2] {
				im.warn(e.Line, "the %s is left out: its target must be above it", e.Class)
				continue
			}
		} else if how.Keys["target"] != "" && im.game == quake.Quake3 {
			im.warn(e.Line, "the %s is left out: nothing has its target %.40q as a targetname", e.Class, how.Keys["target"])
			return
		} else if velocity[2] > leastThrow {
			mean := physics.Vec{velocity[0], velocity[1], velocity[2] / 2}
			t = level.Trigger{Kind: level.Pad, Target: physics.MulAdd(from, velocity[2]/gravity, mean)}
		}
		im.addBoxes(e, []physics.Bounds{box}, t)
	}
}

func (im *importer) addTeleporter(e, how *quake.Entity) {
	im.used[e] = true
	exit := im.target(how)
	if exit == nil && how != e {
		exit = how
	} else if exit == nil {
		im.warn(e.Line, "the %s is left out: nothing has its target %.40q as a targetname", e.Class, e.Keys["target"])
		return
	}
	lift := 0.0
	if exit.Class == "info_teleport_destination" {
		lift = 27 // it marks the feet, not the middle
	}
	pos, ok := im.freeSpot(exit, physics.Vec{0, 0, lift}, level.PlayerHull(level.Zenith()))
	if !ok {
		return
	}
	// An exit high above the floor stays there, since the map's author meant it.
	if rest, ok := im.floorUnder(pos, level.PlayerHull(level.Zenith())); ok && pos[2]-rest[2] < 64 {
		pos = rest
	}
	boxes, body := im.boxesOf(e), im.Space(level.PlayerFigure(), pos)
	if slices.ContainsFunc(boxes, body.Overlaps) {
		im.warn(e.Line, "the %s is left out: its exit is inside it", e.Class)
		return
	}
	im.addBoxes(e, boxes, level.Trigger{Kind: level.Teleporter, Target: pos, Yaw: physics.AngleOf(exit.Yaw())})
}
