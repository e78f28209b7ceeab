package history

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
)

// Timeline is a game.Timeline on a history. It keeps the scenes of recent ticks, since every projectile asks for the same ones.
type Timeline struct {
	history *History
	scenes  [keptTicks]game.Scene
}

const (
	// keptTicks of tickLength cover the default backdating. An older scene is simply posed again.
	keptTicks  = 64
	tickLength = 8
)

// NewTimeline returns the timeline of a map. It reads h as it changes.
func NewTimeline(h *History, m *maps.Map) *Timeline {
	t := &Timeline{history: h}
	for i := range t.scenes {
		t.scenes[i].Map = m
	}
	return t
}

// SceneAt returns the world at a time, between the closest snapshots. There must be at least one.
// The scene is valid until the next call.
func (t *Timeline) SceneAt(at rules.Millis) *game.Scene {
	scene := &t.scenes[uint64(at)/tickLength%keptTicks]
	t.history.Pose(scene, t.history.ViewAt(at))
	return scene
}
