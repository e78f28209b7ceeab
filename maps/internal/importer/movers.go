package importer

import (
	"math"
	"slices"

	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importMover returns false for an entity that should stand still as a part of the world.
func (im *importer) importMover(e *quake.Entity) bool {
	im.used[e] = true
	warned := len(im.Warnings)
	drawn := im.bodyOf(e, physics.Vec{})
	im.Warnings = im.Warnings[:warned] // it is built again, where it rests
	if !slices.ContainsFunc(drawn.solids, func(b physics.Brush) bool { return b.Contents()&physics.MaskPlayer != 0 }) {
		return false
	}
	if len(im.Movers) == level.MaxMovers {
		im.warn(e.Line, "the %s is left out: a map may have at most %d movers", e.Class, level.MaxMovers)
		return true
	}
	m, rest, ok := im.motionOf(e, drawn)
	if !ok {
		return false
	}
	b := im.bodyOf(e, rest)
	if len(b.solids) > 0 {
		m.Solid, im.moverOf[e] = physics.NewTree(b.solids), len(im.Movers)
		m.Brushes, m.Sheets, m.Models = b.volumes, b.sheets, b.models
		im.Movers = append(im.Movers, m)
	}
	return true
}

// motionOf returns how an entity moves, and how far from where it is drawn it rests.
func (im *importer) motionOf(e *quake.Entity, b *body) (m level.Mover, rest physics.Vec, ok bool) {
	const startOpen = 1
	m = level.Mover{Pivot: b.bounds.Centre(), Axis: level.Zenith(), Stroke: 1}
	m.Damage = int(within(e.Number("dmg", 2), 0, level.MaxHazardDamage))
	at, ok := e.Vec("origin")
	if b.pivot != nil {
		m.Pivot = *b.pivot
	} else if ok && at != (physics.Vec{}) && inReach(physics.Bounds{Min: at, Max: at}) {
		m.Pivot = at
	}
	size := b.bounds.Max.Sub(b.bounds.Min)
	switch e.Class {
	case "func_door", "func_door_secret":
		setSlide(&m, e, slideOf(e, size, 8), im.byGame(100, 100, 400), im.byGame(3, 3, 2))
		m.Crushes = im.game != quake.Quake1 && e.Flag(4)
		if e.Class == "func_door" && e.Flag(startOpen) {
			rest, m.Shift = m.Shift, physics.Scale(m.Shift, -1)
			m.Wait = min(m.Wait, 10000) // so that it cannot shut a way for good
		}
	case "func_button":
		m.Kind = level.Button
		setSlide(&m, e, slideOf(e, size, 4), 40, 1)
	case "func_plat", "func_plat2":
		m.Kind = level.Lift
		rest[2] = -within(e.Number("height", size[2]-e.Number("lip", 8)), -level.MaxCoordinate, level.MaxCoordinate)
		setSlide(&m, e, physics.Scale(rest, -1), im.byGame(150, 200, 200), 1)
	case "func_door_rotating":
		setSpin(&m, e, within(e.Number("distance", 90), -360, 360), 64, 128)
		m.Wait = waitOf(e, 3)
	case "func_rotating":
		m.Kind = level.Rotator
		setSpin(&m, e, 360, 4, 8)
	case "func_bobbing":
		m.Kind = level.Train
		rest, m.Path = bobbingPath(e)
	case "func_train":
		m.Kind = level.Train
		anchor := b.bounds.Min
		if im.game == quake.Quake3 {
			anchor = m.Pivot
		}
		rest, m.Path = im.trainPath(e, anchor)
		if m.Path == nil {
			im.warn(e.Line, "the func_train stands still: its target must be a path_corner")
			return m, rest, false
		}
	}
	return m, rest, true
}

func within(v, lo, hi float64) float64 { return max(lo, min(v, hi)) }

func speedOf(e *quake.Entity, usual float64) float64 {
	return within(math.Abs(e.Number("speed", usual)), 1, level.MaxSpeed)
}

// waitOf returns ms. A negative wait, which means for ever, is the longest there is.
func waitOf(e *quake.Entity, usual float64) int64 {
	seconds := e.Number("wait", usual)
	if seconds < 0 || seconds > level.MaxWait {
		seconds = level.MaxWait
	}
	return int64(math.Round(seconds * 1000))
}

// slideOf returns a stroke of the mover's own length, less the lip that stays in sight.
func slideOf(e *quake.Entity, size physics.Vec, lip float64) physics.Vec {
	d := e.Direction()
	if e.Class == "func_door_secret" { // it goes sideways
		d = quake.Heading(e.Yaw()-90, 0)
	}
	length := physics.Dot(size, physics.Vec{math.Abs(d[0]), math.Abs(d[1]), math.Abs(d[2])})
	return physics.Scale(d, within(length-e.Number("lip", lip), -level.MaxCoordinate, level.MaxCoordinate))
}

func setSlide(m *level.Mover, e *quake.Entity, shift physics.Vec, speed, wait float64) {
	m.Shift, m.Stroke, m.Wait = shift, level.Millis(physics.Length(shift), speedOf(e, speed)), waitOf(e, wait)
}

// setSpin takes the spawnflags that choose the X and the Y axis.
func setSpin(m *level.Mover, e *quake.Entity, degrees float64, aboutX, aboutY int) {
	const reverse = 2
	if e.Flag(aboutX) {
		m.Axis = physics.Vec{1, 0, 0}
	} else if e.Flag(aboutY) {
		m.Axis = physics.Vec{0, 1, 0}
	}
	m.Turn = degrees
	if e.Flag(reverse) != (e.Number("speed", 0) < 0) {
		m.Turn = -degrees
	}
	m.Stroke = level.Millis(degrees, speedOf(e, 100))
}

// bobbingPath takes the speed as the seconds of one round.
func bobbingPath(e *quake.Entity) (rest physics.Vec, path []level.Stop) {
	axis := 2
	if e.Flag(1) {
		axis = 0
	} else if e.Flag(2) {
		axis = 1
	}
	rest[axis] = -within(e.Number("height", 32), -level.MaxCoordinate, level.MaxCoordinate)
	half := level.Millis(speedOf(e, 4), 2)
	return rest, []level.Stop{{Travel: half}, {Shift: physics.Scale(rest, -2), Travel: half}}
}

// trainPath follows the corners, on which the train's anchor rides. A path that ends is run there and back.
func (im *importer) trainPath(e *quake.Entity, anchor physics.Vec) (rest physics.Vec, path []level.Stop) {
	var corners []*quake.Entity
	next := im.target(e)
	for ; next != nil && !slices.Contains(corners, next) && len(corners) < level.MaxStops/2; next = im.target(next) {
		corners = append(corners, next)
	}
	if loop := slices.Index(corners, next); loop >= 0 {
		corners = corners[loop:]
	} else {
		for i := len(corners) - 2; i > 0; i-- {
			corners = append(corners, corners[i])
		}
	}
	var first physics.Vec
	for i, corner := range corners {
		at, ok := im.origin(corner)
		if !ok {
			return rest, nil
		} else if i == 0 {
			first = at
		}
		path = append(path, level.Stop{Shift: at.Sub(first), Wait: waitOf(corner, 0)})
		if corner.Number("wait", 0) < 0 { // nothing would start it again
			path[i].Wait = 2000
		}
	}
	for i := range path {
		path[i].Travel = level.Millis(physics.Distance(path[i].Shift, path[(i+1)%len(path)].Shift), speedOf(corners[i], speedOf(e, 100)))
	}
	return first.Sub(anchor), path
}

// wireMovers joins buttons and triggers to what they open. A door that nothing opens, opens for whoever comes near.
func (im *importer) wireMovers() {
	opened := func(e *quake.Entity) (movers []int) {
		for _, t := range im.targetsOf(e) {
			if i, ok := im.moverOf[t]; ok && !im.Movers[i].Kind.Restless() {
				movers = append(movers, i)
			}
		}
		return movers
	}
	for _, e := range im.entities {
		// A button that must be shot may be out of reach, so its doors are left to open by themselves.
		if i, ok := im.moverOf[e]; ok && !im.Movers[i].Kind.Restless() && e.Number("health", 0) <= 0 {
			im.Movers[i].Opens = opened(e)
		}
	}
	compile.WireMovers(im.Movers)
	for _, e := range im.entities {
		if !isTouchTrigger(e) {
			continue
		}
		doors, boxes := opened(e), im.boxesOf(e)
		for _, i := range doors {
			im.used[e] = true
			widenTrigger(&im.Movers[i], boxes)
		}
	}
}

func isTouchTrigger(e *quake.Entity) bool {
	return e.Class == "trigger_multiple" || e.Class == "trigger_once"
}

// widenTrigger widens the mover's trigger to hold the boxes.
func widenTrigger(m *level.Mover, boxes []physics.Bounds) {
	for _, box := range boxes {
		if m.Trigger != (physics.Bounds{}) {
			box = box.Union(m.Trigger)
		}
		m.Trigger = box
	}
}
