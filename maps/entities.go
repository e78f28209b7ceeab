package maps

import (
	"fmt"
	"slices"

	"hindsight/maps/internal/document"
	"hindsight/physics"
)

func (r *reader) readLights(top document.Table) {
	for _, t := range top.Tables("light") {
		t.Allow("at to color brightness radius" + copyKeys)
		t.Need("at")
		from := readPoint(t, "at")
		to := from
		if t.Has("to") {
			to = readPoint(t, "to")
		}
		color := readColor(t, "color", "#ffffff").Mul(float32(t.Number("brightness", 1, between(0, 16))))
		radius := t.Number("radius", 512, between(1, maxCoordinate))
		for _, p := range readCopies(t) {
			r.lights = append(r.lights, light{p.point(from), p.point(to), color, radius})
		}
		if len(r.lights) > maxLights {
			t.Fail("", "a map may have at most %d lights", maxLights)
		}
	}
}

// readEntities needs the map's collision, to check each thing and stand it on the floor.
func (m *Map) readEntities(top document.Table) {
	m.readTriggers(top)
	m.readSpawns(top)
	m.readItems(top)
	m.readDummies(top)
}

// addOnce appends a copy of a table's thing, unless it lies on a mirror's line
// and so is there already.
func addOnce[T comparable](t document.Table, list []T, thing T, limit int, plural string) []T {
	if slices.Contains(list, thing) {
		return list
	}
	if len(list) == limit {
		t.Fail("", "a map may have at most %d %s", limit, plural)
		return list
	}
	return append(list, thing)
}

// eachCopy stops at the file's first fault.
func eachCopy(t document.Table, place func(placement)) {
	for _, p := range readCopies(t) {
		if t.Err() == nil {
			place(p)
		}
	}
}

func (m *Map) readSpawns(top document.Table) {
	for _, t := range top.Tables("spawn") {
		t.Allow("at yaw" + copyKeys)
		t.Need("at")
		eachCopy(t, func(p placement) {
			s := m.readFooting(t, "at", "spawn", p)
			if !slices.ContainsFunc(m.Spawns, func(o Spawn) bool { return o.Pos == s.Pos }) {
				m.Spawns = addOnce(t, m.Spawns, s, maxSpawns, "spawns")
			}
		})
	}
	if len(m.Spawns) == 0 {
		top.Fail("", "the map has no [[spawn]]")
	}
}

func (m *Map) readDummies(top document.Table) {
	for _, t := range top.Tables("dummy") {
		t.Allow("at yaw drill" + copyKeys)
		t.Need("at")
		drill := Drill(t.Choice("drill", "stand", "strafe", "jump", "run"))
		eachCopy(t, func(p placement) {
			s := m.readFooting(t, "at", "dummy", p)
			if !slices.ContainsFunc(m.Dummies, func(o Dummy) bool { return o.Pos == s.Pos }) {
				m.Dummies = addOnce(t, m.Dummies, Dummy{s, drill}, maxDummies, "dummies")
			}
		})
	}
}

// readFooting stands a player at the point under a key, facing the table's yaw.
func (m *Map) readFooting(t document.Table, key, what string, p placement) Spawn {
	feet := p.point(readPoint(t, key))
	pos, problem := m.stand(feet)
	if problem == "" {
		problem = m.peril(standing().Box.Shift(pos))
	}
	if problem != "" {
		t.Fail(key, "the %s at %s %s", what, written(feet), problem)
	}
	return Spawn{pos, physics.AngleOf(p.yaw(t.Number("yaw", 0, between(-360, 360))))}
}

// written gives a point as a map file would.
func written(p physics.Vec) string { return fmt.Sprintf("[%v, %v, %v]", p[0], p[1], p[2]) }

// stand returns the origin of a player whose feet are at a point.
func (m *Map) stand(feet physics.Vec) (origin physics.Vec, problem string) {
	return m.settle(feet, standing(), "a player needs a space 30 u wide and 56 u tall above it")
}

// settle returns the origin of a body whose base is at a point. It is lifted
// by up to a step, as it must be on a ramp, and dropped to the floor.
func (m *Map) settle(base physics.Vec, body physics.Hull, needs string) (origin physics.Vec, problem string) {
	const step = 18
	for axis, v := range base {
		if v < m.Bounds.Min[axis]-step || v > m.Bounds.Max[axis] {
			return origin, outside
		}
	}
	for lift := 0.25; lift < step+1; lift += 2 {
		from := base.Add(physics.Vec{0, 0, lift - body.Box.Min[2]})
		fall := m.Solid.Trace(from, physics.Vec{from[0], from[1], m.Bounds.Min[2]}, body, physics.MaskPlayer)
		if !fall.StartSolid {
			return fall.End, ""
		}
	}
	return origin, "is in a wall: " + needs
}

const outside = "is outside every room"

func standing() physics.Hull { return physics.HullOf(physics.Quat{W: 1}, false, false) }
