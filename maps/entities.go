package maps

import (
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

// readSpawns needs the map's collision, to check each spawn and stand it on the floor.
func readSpawns(top document.Table, m *Map) []Spawn {
	var spawns []Spawn
	for _, t := range top.Tables("spawn") {
		t.Allow("at yaw" + copyKeys)
		t.Need("at")
		at, yaw := readPoint(t, "at"), t.Number("yaw", 0, between(-360, 360))
		for _, p := range readCopies(t) {
			if len(spawns) == maxSpawns {
				t.Fail("", "a map may have at most %d spawns", maxSpawns)
				return nil
			}
			feet := p.point(at)
			pos, problem := m.stand(feet)
			if problem != "" {
				t.Fail("at", "the spawn at [%v, %v, %v] %s", feet[0], feet[1], feet[2], problem)
			}
			// A spawn on a mirror's line is its own copy.
			if !slices.ContainsFunc(spawns, func(s Spawn) bool { return s.Pos == pos }) {
				spawns = append(spawns, Spawn{pos, physics.AngleOf(p.yaw(yaw))})
			}
		}
	}
	if len(spawns) == 0 {
		top.Fail("", "the map has no [[spawn]]")
	}
	return spawns
}

// stand returns the origin of a player whose feet are at a point. He is lifted
// by up to a step, as he must be on a ramp, and dropped to the floor.
func (m *Map) stand(feet physics.Vec) (origin physics.Vec, problem string) {
	const step = 18
	body := standing()
	for axis, v := range feet {
		if v < m.Bounds.Min[axis]-step || v > m.Bounds.Max[axis] {
			return origin, "is outside every room"
		}
	}
	for lift := 0.25; lift < step+1; lift += 2 {
		from := feet.Add(physics.Vec{0, 0, lift - body.Box.Min[2]})
		fall := m.Solid.Trace(from, physics.Vec{from[0], from[1], m.Bounds.Min[2]}, body, physics.MaskPlayer)
		if !fall.StartSolid {
			return fall.End, ""
		}
	}
	return origin, "is in a wall: a player needs a space 30 u wide and 56 u tall above it"
}

func standing() physics.Hull { return physics.HullOf(physics.Quat{W: 1}, false, false) }
