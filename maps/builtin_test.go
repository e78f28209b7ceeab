package maps

import (
	"slices"
	"testing"

	"hindsight/physics"
)

// foothold is a place to stand: a square of a grid, and the height there.
type foothold struct{ x, y, z int }

// walkFrom returns, for each foothold that steps, jumps and falls reach from
// start, the footholds that lead to it.
func walkFrom(m *Map, start foothold, climb float64) map[foothold][]foothold {
	sources := map[foothold][]foothold{start: nil}
	for queue := []foothold{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		pos := physics.Vec{float64(from.x * gridStep), float64(from.y * gridStep), float64(from.z + 1)}
		top := m.Solid.Trace(pos, pos.Add(physics.Vec{0, 0, climb}), standing(), physics.MaskPlayer).End
		for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			over := top.Add(physics.Vec{float64(d[0] * gridStep), float64(d[1] * gridStep)})
			if m.Solid.Trace(top, over, standing(), physics.MaskPlayer).Hit() {
				continue
			}
			fall := m.Solid.Trace(over, over.Sub(physics.Vec{0, 0, 4096}), standing(), physics.MaskPlayer)
			to := foothold{from.x + d[0], from.y + d[1], int(fall.End[2])}
			if _, known := sources[to]; !known {
				queue = append(queue, to)
			}
			sources[to] = append(sources[to], from)
		}
	}
	return sources
}

const gridStep = 16

func footholdOf(s Spawn) foothold {
	return foothold{int(s.Pos[0] / gridStep), int(s.Pos[1] / gridStep), int(s.Pos[2])}
}

func TestTheArenasSpawnsAreAWalkApartOnTwoLevels(t *testing.T) {
	m := mustLoad(t, Default)
	reached := walkFrom(m, footholdOf(m.Spawns[len(m.Spawns)-1]), 17)
	for _, s := range m.Spawns {
		if _, ok := reached[footholdOf(s)]; !ok {
			t.Errorf("no walk leads to %v", s.Pos)
		}
	}
	upstairs := func(s Spawn) bool { return s.Pos[2] > 128 }
	if len(m.Spawns) < 8 || !slices.ContainsFunc(m.Spawns, upstairs) || upstairs(m.Spawns[len(m.Spawns)-1]) {
		t.Errorf("spawns %v", m.Spawns)
	}
}

func TestTheArenaHasNoTrap(t *testing.T) {
	m := mustLoad(t, Default)
	start := footholdOf(m.Spawns[0])
	sources := walkFrom(m, start, 43)
	for queue := []foothold{start}; len(queue) > 0; queue = queue[1:] {
		queue = append(queue, sources[queue[0]]...)
		delete(sources, queue[0])
	}
	if len(sources) > 0 {
		t.Errorf("no way back from %v", sources)
	}
}
