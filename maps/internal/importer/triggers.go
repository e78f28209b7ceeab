package importer

import (
	"math"
	"slices"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importTriggers takes what hurts first, so that no teleporter can lead into a void.
func (im *importer) importTriggers() {
	for _, e := range im.entities {
		switch e.Class {
		case "trigger_hurt":
			im.addHurt(e)
		case "trigger_void":
			im.addTrigger(e, level.Trigger{Kind: level.Void})
		case "trigger_push":
			im.addPush(e, e)
		}
	}
	for _, e := range im.entities {
		const spectatorsOnly = 1
		i, isMover := im.moverOf[e]
		switch {
		case e.Class == "trigger_teleport" && im.game == quake.Quake3 && e.Flag(spectatorsOnly):
			im.used[e] = true
		case e.Is("misc_teleporter trigger_teleport"):
			im.addTeleporter(e, e)
		case im.isTouchTrigger(e), isMover && im.faithful() && im.Movers[i].Kind == level.Button && !im.Movers[i].Shot:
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

func (im *importer) addHurt(e *quake.Entity) {
	const startOff, toggle, slow, deadly = 1, 2, 16, 300
	im.used[e] = true
	on := im.game == quake.Quake1 || !e.Flag(startOff)
	if im.follows(quake.Quake3) || im.follows(quake.Quake2) && e.Flag(toggle) {
		on = im.startsOn(e, on)
	}
	damage := e.Number("dmg", 5)
	t := level.Trigger{Kind: level.Hazard, Damage: int(within(damage, 1, deadly))}
	switch everySecond := im.game == quake.Quake1 || e.Flag(slow); {
	case !on:
		return
	case damage >= deadly:
		t = level.Trigger{Kind: level.Void}
	case damage < 0 && im.faithful():
		im.differs(e, "is left out: it cannot heal")
		return
	case everySecond && im.faithful():
		t.Slow = true
	case everySecond:
		t.Damage = int(max(1, damage/10))
	}
	im.addTrigger(e, t)
}

// addPush makes a pad of what throws upwards, and a wind of the rest. The speed and the target are read from entity how.
func (im *importer) addPush(e, how *quake.Entity) {
	const leastThrow = 100 // u/s
	im.used[e] = true
	if aim := im.target(how); aim != nil {
		im.addPad(e, how, aim)
		return
	} else if im.game == quake.Quake3 && (how.Keys["target"] != "" || how == e && im.faithful()) {
		im.warn(e.Line, "the %s is left out: nothing has its target %.40q as a targetname", e.Class, how.Keys["target"])
		return
	}
	velocity, gravity := im.pushOf(e, how), float64(usualGravity*im.PullAt(physics.Vec{}).Strength)
	for _, z := range im.zonesOf(e) {
		t := level.Trigger{Kind: level.Wind, Target: velocity, Force: level.MaxForce}
		if velocity[2] > leastThrow {
			mean := physics.Vec{velocity[0], velocity[1], velocity[2] / 2}
			t = level.Trigger{Kind: level.Pad, Target: physics.MulAdd(z.box.Centre(), velocity[2]/gravity, mean)}
		}
		im.addZones(e, []zone{z}, t)
	}
}

func (im *importer) pushOf(e, how *quake.Entity) physics.Vec {
	const fastest = 2000 // u/s, as in Quake
	speed := how.Number("speed", 1000)
	if how == e {
		speed *= 10
	}
	if math.Abs(speed) > fastest && im.game != quake.Quake1 {
		im.differs(how, "pushes at no more than 2,000 u/s")
	}
	return physics.Scale(how.Direction(), within(speed, -fastest, fastest))
}

// addPad throws a player through the aim. In Quake 3 all of a pad gives one velocity: that for its middle, or for its target_push.
func (im *importer) addPad(e, how, aim *quake.Entity) {
	apex, ok := im.origin(aim)
	zones := im.zonesOf(e)
	for _, z := range zones {
		from, top := z.box.Centre(), apex
		if im.follows(quake.Quake3) && how != e {
			start, _ := im.origin(how)
			top = apex.Add(from.Sub(start))
		} else if im.follows(quake.Quake3) && len(zones) > 1 {
			top = apex.Add(from.Sub(boxRound(zones).Centre()))
		}
		if !ok || top[2] <= from[2] {
			im.warn(e.Line, "the %s is left out: its target must be above it", e.Class)
			continue
		}
		im.addZones(e, []zone{z}, level.Trigger{Kind: level.Pad, Target: top})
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
	} else if im.follows(quake.Quake3) && len(im.namedBy(how, "target")) > 1 {
		im.differs(how, "always leads to the first of its targets, not to one at random")
	}
	t, ok := im.teleporterTo(exit)
	if !ok {
		return
	}
	zones, body := im.zonesOf(e), im.Space(level.PlayerFigure(), t.Target)
	if slices.ContainsFunc(zones, func(z zone) bool { return level.Overlap(z.box, z.brush, body) }) {
		im.warn(e.Line, "the %s is left out: its exit is inside it", e.Class)
		return
	}
	im.addZones(e, zones, t)
}

func (im *importer) teleporterTo(exit *quake.Entity) (t level.Trigger, ok bool) {
	const usualSpeed, high = 400, 64 // u/s, u
	hull, lift := level.PlayerHull(level.Zenith()), 0.0
	if exit.Class == "info_teleport_destination" {
		lift = 27 // it marks the feet, not the middle
	}
	t = level.Trigger{Kind: level.Teleporter, Yaw: physics.AngleOf(exit.Yaw()), Brake: usualSpeed - im.figure(usualSpeed, 300, 0, usualSpeed)}
	im.used[exit] = true
	if t.Target, ok = im.freeSpot(exit, physics.Vec{0, 0, lift}, hull); !ok {
		return t, false
	}
	// An exit high above the floor stays there, since the map's author meant it.
	rest, floored := im.floorUnder(t.Target, hull)
	if !floored || t.Target[2]-rest[2] >= high {
		return t, true
	}
	t.Target = rest
	// On a floor, friction soon takes the difference from Quake. To follow it there would keep the first release out of most such maps.
	if im.follows(quake.Quake1) {
		t.Brake, im.Ignored = 0, append(im.Ignored, "a teleporter's exit speed (400 u/s on a floor, not 300)")
	}
	return t, true
}
