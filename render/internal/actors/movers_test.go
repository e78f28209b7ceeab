package actors

import (
	"slices"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
)

func TestARidersShadowLiesOnTheLift(t *testing.T) {
	s := newStudio(t)
	m, err := maps.Parse("lift", append(s.Map.Source, "\nlift = [{ min = [250, 10, 0], max = [350, 110, 8], move = [0, 0, 40] }]"...))
	if err != nil {
		t.Fatal(err)
	}
	s.Map, s.Movers = m, []frame.Mover{{Pose: m.Movers[0].PoseAt(m.Movers[0].Stroke)}}
	s.Players[0].Pos[2] = 48 + 24
	if seen := s.after(time.Second); !seen.comesWithin(1, vec{324, 84, 48}) || seen.comesWithin(1, vec{324, 84, 0}) {
		t.Error("the shadow is not on the lift")
	}
}

func TestStreaksGoWithTheWindInItsBox(t *testing.T) {
	s := newStudio(t)
	wind := maps.Trigger{Kind: maps.Wind, Box: physics.Bounds{Min: vec{300, -150, 0}, Max: vec{400, 150, 100}}, Target: vec{0, -200, 0}}
	s.Players, s.Map.Triggers = nil, []maps.Trigger{wind}
	before, later := s.after(time.Second), s.after(50*time.Millisecond)
	moved := 0
	for _, c := range before.corners {
		if later.comesWithin(0.5, c.Add(vec{0, -10, 0})) {
			moved++
		}
	}
	if moved <= len(before.corners)/2 || slices.ContainsFunc(before.corners, func(c vec) bool { return !wind.Box.Grow(25).Contains(c) }) {
		t.Errorf("%d of %d corners moved with the wind, or one is outside it", moved, len(before.corners))
	}
}
