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
	m.readGravities(top)
	m.readTriggers(top)
	m.readSpawns(top)
	m.readItems(top)
	m.readDummies(top)
	m.readDecorations(top)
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
	pos, problem := m.settle(feet, playerFigure())
	if problem == "" {
		problem = m.peril(m.space(playerFigure(), pos))
	}
	if problem != "" {
		t.Fail(key, "the %s at %s %s", what, written(feet), problem)
	}
	return Spawn{pos, yawOf(t.Number("yaw", 0, between(-360, 360)), m.PullAt(pos).Up, p)}
}

// written gives a point as a map file would.
func written(p physics.Vec) string { return fmt.Sprintf("[%v, %v, %v]", p[0], p[1], p[2]) }
