package present_test

import (
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/maps"
	"hindsight/physics"
)

const (
	ms       = time.Millisecond
	standing = 24.125 // the height of a standing player's origin
)

func defaults() *config.Client { return new(config.Defaults().Client) }

// snapshotOf has players who stand at these places on the X axis.
func snapshotOf(xs ...float64) *game.Snapshot {
	s := &game.Snapshot{ID: 1}
	for _, x := range xs {
		s.Bodies = append(s.Bodies, game.Publish(&playerAt(x).State, physics.Aim{}))
	}
	return s
}

// sceneOf is a room whose east wall is at 1000, with players at these places.
func sceneOf(t *testing.T, xs ...float64) *game.Scene {
	t.Helper()
	m, err := maps.Parse("room", []byte(`format = 1
room = [{ min = [-100, -500, 0], max = [1000, 500, 300] }]
spawn = [{ at = [0, 0, 0] }]`))
	if err != nil {
		t.Fatal(err)
	}
	scene, s := &game.Scene{Map: m}, snapshotOf(xs...)
	scene.Set(s, s, 0)
	return scene
}

func playerAt(x float64) *game.Player {
	p := game.NewPlayer()
	p.Mode, p.Flags, p.Pos = physics.Normal, physics.OnGround, physics.Vec{x, 0, standing}
	return &p
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
