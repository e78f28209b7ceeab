package importer

import (
	"math"
	"slices"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// The movers here go round and round by the clock.

// setBobbing takes the speed as the seconds of one round. The plain reading goes to and fro at one speed, and Quake 3 on a sine.
func (im *importer) setBobbing(m *level.Mover, e *quake.Entity) (rest physics.Vec) {
	const alongX, alongY, stops = 1, 2, 32
	axis := 2
	if e.Flag(alongX) {
		axis = 0
	} else if e.Flag(alongY) {
		axis = 1
	}
	m.Kind = level.Train
	height := stroke(im.number(e, "height", 32))
	if !im.follows(quake.Quake3) {
		rest[axis] = -height
		half := level.Millis(speedOf(e, 4), 2)
		m.Path = []level.Stop{{Travel: half}, {Shift: physics.Scale(rest, -2), Travel: half}}
		return rest
	}
	round := max(stops, level.Millis(min(math.Abs(e.Number("speed", 4)), level.MaxWait), 1))
	offset := func(i int64) float64 {
		return float64(height * physics.Sin(float64(2*math.Pi*(float64(i)/stops-phaseOf(e)))))
	}
	rest[axis], m.Damage = offset(0), level.MaxHazardDamage // nothing may hold it up
	for i := range int64(stops) {
		stop := level.Stop{Travel: round*(i+1)/stops - round*i/stops}
		stop.Shift[axis] = offset(i) - rest[axis]
		m.Path = append(m.Path, stop)
	}
	return rest
}

// phaseOf returns the share of a round by which an entity is behind the clock, from 0 to 1.
func phaseOf(e *quake.Entity) float64 {
	phase := e.Number("phase", 0)
	return phase - math.Floor(phase)
}

// setPendulum takes the speed as the degrees of a swing. The time follows from how far it hangs below its pivot.
func (im *importer) setPendulum(m *level.Mover, e *quake.Entity, bounds physics.Bounds) {
	const shortest = 8 // u
	length := max(shortest, math.Abs(m.Pivot[2]-bounds.Min[2]))
	m.Kind, m.Swings, m.Axis, m.Damage = level.Rotator, true, physics.Vec{1, 0, 0}, level.MaxHazardDamage
	m.Turn = within(im.number(e, "speed", 30), -360, 360)
	m.Stroke = level.Millis(2*math.Pi, math.Sqrt(usualGravity/(3*length)))
	m.Lead = int64((1 - phaseOf(e)) * float64(m.Stroke))
}

func (im *importer) setTrain(m *level.Mover, e *quake.Entity, b *body) (rest physics.Vec, moves bool) {
	const startOn, blockStops = 1, 4
	m.Kind = level.Train
	anchor := b.bounds.Min // the point of it that rides on the corners
	if im.game == quake.Quake3 {
		anchor = m.Pivot
	}
	if im.follows(quake.Quake3) && b.pivot == nil {
		anchor = physics.Vec{}
		for _, model := range b.models {
			anchor = model.Shift
		}
	}
	first, path := im.trainPath(e)
	if path == nil {
		im.warn(e.Line, "the func_train stands still: its target must be a path_corner")
		return rest, false
	}
	m.Path, rest = path, first.Sub(anchor)
	if im.follows(quake.Quake2, quake.Quake3) && e.Flag(blockStops) {
		m.Damage = 0
	} else if im.follows(quake.Quake2) {
		m.Damage = int(within(e.Number("dmg", 100), 0, level.MaxHazardDamage))
	}
	if !im.follows(quake.Quake1, quake.Quake2) || e.Keys["targetname"] == "" {
		return rest, true
	}
	how := im.wiring.causes[e]
	if how&^atStart != 0 {
		im.differs(e, "runs from the start, and cannot be started or stopped")
	}
	return rest, how != 0 || im.game == quake.Quake2 && e.Flag(startOn)
}

// cornersOf returns the corners of a train's round. A path that ends is run there and back.
func (im *importer) cornersOf(e *quake.Entity) (corners []*quake.Entity) {
	next := im.cornerAfter(e)
	for ; next != nil && !slices.Contains(corners, next) && len(corners) < level.MaxStops/2; next = im.cornerAfter(next) {
		corners = append(corners, next)
	}
	if loop := slices.Index(corners, next); loop >= 0 {
		return corners[loop:]
	}
	if len(corners) > 1 {
		im.differs(e, "runs there and back: its path does not come round")
	}
	for i := len(corners) - 2; i > 0; i-- {
		corners = append(corners, corners[i])
	}
	return corners
}

// cornerAfter is target, but passes over what else a corner names.
func (im *importer) cornerAfter(e *quake.Entity) *quake.Entity {
	if !im.faithful() {
		return im.target(e)
	}
	corners := slices.DeleteFunc(slices.Clone(im.follow(e, "target")), func(t *quake.Entity) bool { return t.Class != "path_corner" })
	if len(corners) == 0 {
		return im.target(e)
	} else if len(corners) > 1 && im.game == quake.Quake2 {
		im.differs(e, "always leads to the first of its targets, not to one at random")
	}
	return corners[0]
}

// trainPath returns where a train starts, and its round from there.
func (im *importer) trainPath(e *quake.Entity) (first physics.Vec, path []level.Stop) {
	const teleport = 1
	corners := im.cornersOf(e)
	for i, corner := range corners {
		at, ok := im.origin(corner)
		if !ok {
			return first, nil
		} else if i == 0 {
			first = at
		}
		path = append(path, level.Stop{Shift: at.Sub(first), Wait: waitOf(corner, 0)})
		if corner.Number("wait", 0) < 0 { // nothing would start it again
			im.differs(corner, "holds its train for 2 s, not until it is set off")
			path[i].Wait = 2000
		}
	}
	for i := range path {
		next, speed := (i+1)%len(path), speedOf(e, 100)
		if !im.follows(quake.Quake1, quake.Quake2) {
			speed = speedOf(corners[i], speed)
		}
		path[i].Travel = level.Millis(physics.Distance(path[i].Shift, path[next].Shift), speed)
		if im.follows(quake.Quake2) && corners[next].Flag(teleport) {
			path[i].Travel = 1
		}
	}
	return first, path
}
