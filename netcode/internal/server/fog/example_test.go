package fog_test

import (
	"fmt"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/server/fog"
	"hindsight/physics"
)

// A player stands behind a wall, 200 u short of its end, and an enemy stands on its other side. On a short link
// the enemy is withheld. On a long one the player could be round the end before the next word from the server.
func Example() {
	world, err := maps.Parse("wall", []byte(`format = 1
		room = [{ min = [-1000, -1000, 0], max = [1000, 1000, 300] }]
		box = [{ min = [-1000, -16, 0], max = [0, 16, 300] }]
		spawn = [{ at = [-200, -50, 0] }]`))
	if err != nil {
		panic(err)
	}
	seat := &game.Seat{Player: game.NewPlayer()}
	seat.Player.Pos, seat.Player.Mode = physics.Vec{-200, -50, 24}, physics.Normal
	enemy := physics.State{Pos: physics.Vec{-100, 800, 24}, Body: seat.Player.Body}
	bodies := []game.Body{game.Publish(&seat.Player.State, physics.Aim{}), game.Publish(&enemy, physics.Aim{})}
	snapshot := &game.Snapshot{ID: 1, Bodies: bodies}

	past, present := new(history.History), &game.Scene{Map: world}
	past.Add(snapshot)
	present.Set(snapshot, snapshot, snapshot.Time)
	f := fog.New(past)
	f.Frame(fog.NewWalls(world.Opaque()), present, 320)

	for _, ping := range []rules.Millis{50, 800} {
		viewer := f.NewViewer()
		viewer.Look(fog.Watcher{Seat: seat, Link: fog.Link{RoundTrip: ping, Interval: 16}})
		sent := viewer.Get(snapshot.ID).Body(1)
		fmt.Printf("at %d ms the enemy is sent: %v\n", ping, sent.Has(game.Present))
	}
	// Output:
	// at 50 ms the enemy is sent: false
	// at 800 ms the enemy is sent: true
}
