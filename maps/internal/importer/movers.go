package importer

import (
	"math"
	"slices"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// importMover returns false for an entity that should stand still as a part of the world, and then how far from where it is drawn.
func (im *importer) importMover(e *quake.Entity) (rest physics.Vec, moves bool) {
	im.used[e] = true
	var drawn *body
	im.quietly(func() { drawn = im.bodyOf(e, physics.Vec{}) }) // it is built again, where it rests
	if !slices.ContainsFunc(drawn.solids, func(b physics.Brush) bool { return b.Contents()&physics.MaskPlayer != 0 }) {
		return rest, false
	}
	if len(im.Movers) == level.MaxMovers {
		im.warn(e.Line, "the %s is left out: a map may have at most %d movers", e.Class, level.MaxMovers)
		return rest, true
	}
	m := im.moverAt(e, drawn)
	if rest, moves = im.setMotion(&m, e, drawn); !moves {
		return rest, false
	}
	b := im.bodyOf(e, rest)
	if len(b.solids) > 0 {
		m.Solid, im.moverOf[e] = physics.NewTree(b.solids), len(im.Movers)
		m.Brushes, m.Sheets, m.Models = b.volumes, b.sheets, b.models
		im.Movers = append(im.Movers, m)
	}
	return rest, true
}

// moverAt returns a mover that has its pivot and its damage, and does not move yet.
func (im *importer) moverAt(e *quake.Entity, b *body) level.Mover {
	m := level.Mover{Pivot: b.bounds.Centre(), Axis: level.Zenith(), Stroke: 1}
	m.Damage = int(within(im.number(e, "dmg", 2), 0, level.MaxHazardDamage))
	at, ok := e.Vec("origin")
	if b.pivot != nil {
		m.Pivot = *b.pivot
	} else if ok && at != (physics.Vec{}) && inReach(physics.Bounds{Min: at, Max: at}) {
		m.Pivot = at
	}
	return m
}

// setMotion returns how far from where it is drawn an entity rests, and whether it ever moves.
func (im *importer) setMotion(m *level.Mover, e *quake.Entity, b *body) (rest physics.Vec, moves bool) {
	size := b.bounds.Max.Sub(b.bounds.Min)
	switch e.Class {
	case "func_door", "func_door_secret", "func_door_rotating":
		rest = im.setDoor(m, e, size)
	case "func_button":
		m.Kind = level.Button
		im.setSlide(m, e, im.slideOf(e, size, 4), 40, im.figure(1, 1, 3, 1))
	case "func_plat", "func_plat2":
		return im.setLift(m, e, size)
	case "func_rotating":
		const startOn, aboutX, aboutY = 1, 4, 8
		m.Kind = level.Rotator
		im.setSpin(m, e, 360, aboutX, aboutY)
		return rest, !im.follows(quake.Quake2) || im.startsOn(e, e.Flag(startOn))
	case "func_pendulum":
		im.setPendulum(m, e, b.bounds)
	case "func_bobbing":
		rest = im.setBobbing(m, e)
	case "func_train":
		return im.setTrain(m, e, b)
	}
	return rest, true
}

func (im *importer) setDoor(m *level.Mover, e *quake.Entity, size physics.Vec) (rest physics.Vec) {
	const startOpen, crusher, aboutX, aboutY = 1, 4, 64, 128
	const longestShut = 10000 // ms
	switch {
	case e.Class == "func_door_rotating":
		im.setSpin(m, e, within(e.Number("distance", 90), -360, 360), aboutX, aboutY)
		m.Wait, m.Crushes = waitOf(e, 3), im.follows(quake.Quake2) && e.Flag(crusher)
		return rest
	case e.Class == "func_door_secret" && im.faithful():
		im.setSecretDoor(m, e, size)
		return rest
	}
	im.setSlide(m, e, im.slideOf(e, size, 8), im.byGame(100, 100, 400), im.byGame(3, 3, 2))
	if im.follows(quake.Quake2) { // in a deathmatch
		m.Stroke = level.Millis(physics.Length(m.Shift), 2*speedOf(e, 100))
	}
	m.Crushes = im.game != quake.Quake1 && e.Flag(crusher)
	if e.Class == "func_door" && e.Flag(startOpen) {
		rest, m.Shift = m.Shift, physics.Scale(m.Shift, -1)
		if m.Wait > longestShut && (!im.faithful() || m.Wait == forGood) {
			im.differs(e, "opens again after 10 s, so that it cannot shut a way for good")
			m.Wait = longestShut
		}
	}
	return rest
}

// setSecretDoor joins the two strokes of such a door: aside or down by its thickness, and then along its angle by its length.
func (im *importer) setSecretDoor(m *level.Mover, e *quake.Entity, size physics.Vec) {
	const openOnce, firstLeft, firstDown = 1, 2, 4
	aside, along := quake.Heading(e.Yaw()-90, 0), quake.Heading(e.Yaw(), 0)
	if e.Flag(firstDown) {
		aside = physics.Vec{0, 0, -1}
	} else if e.Flag(firstLeft) {
		aside = quake.Heading(e.Yaw()+90, 0)
	}
	first := physics.Scale(aside, stroke(e.Number("t_width", extent(size, aside))))
	im.setSlide(m, e, physics.MulAdd(first, stroke(e.Number("t_length", extent(size, along))), along), 50, 5)
	if im.game == quake.Quake1 && e.Flag(openOnce) {
		m.Wait = forGood
	}
}

func (im *importer) setLift(m *level.Mover, e *quake.Entity, size physics.Vec) (rest physics.Vec, moves bool) {
	m.Kind = level.Lift
	lip := im.number(e, "lip", 8)
	if im.follows(quake.Quake1) {
		lip = 8
	}
	rest[2] = -stroke(e.Number("height", size[2]-lip))
	im.setSlide(m, e, physics.Scale(rest, -1), im.byGame(150, 200, 200), 1)
	if !im.faithful() {
		return rest, true
	}
	m.Wait = int64(im.byGame(3000, 3000, 1000))
	switch {
	case e.Keys["targetname"] == "":
	case im.game == quake.Quake3: // it rises when it is set off, and not under a rider
		m.Kind = level.Door
	case im.wiring.causes[e] == 0:
		return physics.Vec{}, false
	default:
		im.differs(e, "works from the start, and does not wait at the top to be set off")
	}
	return rest, true
}

func within(v, lo, hi float64) float64 { return max(lo, min(v, hi)) }

func speedOf(e *quake.Entity, usual float64) float64 {
	return within(math.Abs(e.Number("speed", usual)), 1, level.MaxSpeed)
}

// forGood is the longest wait, in ms.
const forGood = level.MaxWait * 1000

// waitOf returns ms. A negative wait means for good.
func waitOf(e *quake.Entity, usual float64) int64 {
	seconds := e.Number("wait", usual)
	if seconds < 0 || seconds > level.MaxWait {
		return forGood
	}
	return int64(math.Round(seconds * 1000))
}

func stroke(length float64) float64 { return within(length, -level.MaxCoordinate, level.MaxCoordinate) }

// extent returns how long a box is along a direction.
func extent(size, d physics.Vec) float64 {
	return physics.Dot(size, physics.Vec{math.Abs(d[0]), math.Abs(d[1]), math.Abs(d[2])})
}

// slideOf returns a stroke of the mover's own length, less the lip that stays in sight.
func (im *importer) slideOf(e *quake.Entity, size physics.Vec, lip float64) physics.Vec {
	d := e.Direction()
	if e.Class == "func_door_secret" { // it goes sideways
		d = quake.Heading(e.Yaw()-90, 0)
	}
	return physics.Scale(d, stroke(extent(size, d)-im.number(e, "lip", lip)))
}

func (im *importer) setSlide(m *level.Mover, e *quake.Entity, shift physics.Vec, speed, wait float64) {
	m.Shift, m.Stroke, m.Wait = shift, level.Millis(physics.Length(shift), speedOf(e, speed)), waitOf(e, wait)
	if im.follows(quake.Quake3) && e.Number("wait", 0) < 0 { // it goes back at once there
		m.Wait = 0
	}
}

// setSpin takes the spawnflags that choose the X and the Y axis.
func (im *importer) setSpin(m *level.Mover, e *quake.Entity, degrees float64, aboutX, aboutY int) {
	const reverse = 2
	if e.Flag(aboutX) {
		m.Axis = physics.Vec{1, 0, 0}
	} else if e.Flag(aboutY) {
		m.Axis = physics.Vec{0, 1, 0}
	}
	m.Turn = degrees
	if (e.Flag(reverse) && !im.follows(quake.Quake3)) != (e.Number("speed", 0) < 0) {
		m.Turn = -degrees
	}
	m.Stroke = level.Millis(degrees, speedOf(e, 100))
}
