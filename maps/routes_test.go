package maps

import (
	"math"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

const gridStep = 16

func standing() physics.Hull { return level.PlayerHull(level.Zenith()) }

// foothold is a place to stand: a point of a grid, and the height of the origin there.
type foothold struct{ x, y, z int }

func footholdAt(pos physics.Vec) foothold {
	return foothold{int(math.Round(pos[0] / gridStep)), int(math.Round(pos[1] / gridStep)), int(pos[2])}
}

func (f foothold) pos() physics.Vec {
	return physics.Vec{float64(f.x * gridStep), float64(f.y * gridStep), float64(f.z + 1)}
}

// routes maps each foothold that can be reached to those that lead to it.
type routes map[foothold][]foothold

// routesFrom follows steps, jumps up to climb, falls, pads and teleporters, but never into harm.
func routesFrom(m *Map, start foothold, climb float64) routes {
	sources := routes{start: nil}
	for queue := []foothold{start}; len(queue) > 0; queue = queue[1:] {
		for _, pos := range movesFrom(m, queue[0].pos(), climb) {
			if harmful(m, pos) {
				continue
			}
			to := footholdAt(pos)
			if _, known := sources[to]; !known {
				queue = append(queue, to)
			}
			sources[to] = append(sources[to], queue[0])
		}
	}
	return sources
}

func movesFrom(m *Map, pos physics.Vec, climb float64) (ends []physics.Vec) {
	for _, t := range m.Triggers {
		switch {
		case !t.Box.Overlaps(standing().Box.Shift(pos)):
		case t.Kind == Teleporter:
			return []physics.Vec{t.Target}
		case t.Kind == Pad:
			return []physics.Vec{throw(m, t, pos).end.Pos}
		}
	}
	sweep := func(from, by physics.Vec) physics.Trace {
		return m.Solid.Trace(from, from.Add(by), standing(), physics.MaskPlayer)
	}
	top := sweep(pos, physics.Vec{0, 0, climb}).End
	for _, by := range []physics.Vec{{gridStep}, {-gridStep}, {0, gridStep}, {0, -gridStep}} {
		if over := sweep(top, by); !over.Hit() {
			ends = append(ends, sweep(over.End, physics.Vec{0, 0, -4096}).End)
		}
	}
	return ends
}

// harmful tells whether a player who stands at pos gets hurt.
func harmful(m *Map, pos physics.Vec) bool {
	body := standing().Box.Shift(pos)
	feet := m.Solid.Contents(pos.Sub(physics.Vec{0, 0, 23}), physics.MaskAll)
	return m.touches(body, Void) || m.touches(body, Hazard) || feet&(physics.Lava|physics.Slime) != 0
}

// flight is a throw by a pad, of a player who presses no key.
type flight struct {
	end     physics.State
	landing physics.Outcome
	bumped  bool // the player met something on the way
}

func throw(m *Map, pad Trigger, from physics.Vec) (f flight) {
	params := physics.DefaultParams()
	launch := physics.PadVelocity(pad.Box.Centre(), pad.Target, physics.Vec{0, 0, 1}, params.Gravity)
	s := &f.end
	s.Pos = from
	for range 1000 {
		if pad.Box.Overlaps(s.Hull().Box.Shift(s.Pos)) {
			s.Vel = launch
		}
		f.landing = physics.Move(s, physics.Input{Msec: 8}, &params, m.Solid)
		if f.landing.Landed {
			break
		}
		f.bumped = f.bumped || s.Vel[0] != launch[0] || s.Vel[1] != launch[1]
	}
	return f
}

// slide returns where a player who presses no key comes to rest.
func slide(m *Map, s physics.State) physics.Vec {
	params := physics.DefaultParams()
	for range 400 {
		physics.Move(&s, physics.Input{Msec: 8}, &params, m.Solid)
	}
	return s.Pos
}
