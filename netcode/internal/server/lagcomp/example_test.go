package lagcomp_test

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server/lagcomp"
	"hindsight/netcode/internal/wire"
)

// A target runs across the line of fire at 250 u/s. The shooter fires when the target is
// in the crosshair, and the server gets that command 200 ms later.
func Example() {
	vars := config.Defaults().Server
	past := lagcomp.New(&vars)
	past.StartMap(room())
	for id := game.SnapshotID(1); id <= 20; id++ {
		past.Record(snapshot(id)) // at 16 ms times id, with the target at y = 4*id - 30
	}
	shooter := past.NewShooter(&wire.Settings{Delag: 1}, new(wire.Stats))

	// The shooter drew the moment halfway between snapshots 7 and 8, and aimed along y = 0.
	command := game.Command{ID: 1, View: game.View{From: 7, To: 8, At: 120}}
	shooter.CheckAndPose(320*time.Millisecond, 320*time.Millisecond, &command, new(game.NewPlayer()))
	shot := rail()

	// With lag compensation off, a shot is tested where a client with no ping would draw: one frame back.
	for _, vars.DelagHitscan = range []bool{true, false} {
		scene := shooter.SceneFor(shot, command.ShotView())
		ray := scene.Cast(shot, 0)
		fmt.Printf("lag compensation %v: tested at %d ms, target at y = %.0f, hit: %v\n",
			vars.DelagHitscan, scene.View.At, scene.Find(target).Pos[1], ray.First() != rules.Nobody)
	}
	// Output:
	// lag compensation true: tested at 120 ms, target at y = 0, hit: true
	// lag compensation false: tested at 304 ms, target at y = 46, hit: false
}
