package present_test

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/present"
)

// A correction moves the player 20 u back. The simulation takes that at once, and the picture over cg_errorDecay.
func ExampleErrorSmoother() {
	vars := config.Defaults().Client
	var predicted, corrected game.Player
	predicted.Pos[0], corrected.Pos[0] = 100, 80

	var smoother present.ErrorSmoother
	smoother.Corrected(0, &predicted, &corrected, &vars)
	for now := time.Duration(0); now <= 100*time.Millisecond; now += 25 * time.Millisecond {
		fmt.Printf("after %v the player is drawn at %.0f\n", now, corrected.Pos.Add(smoother.Offset(now))[0])
	}

	// Output:
	// after 0s the player is drawn at 100
	// after 25ms the player is drawn at 95
	// after 50ms the player is drawn at 90
	// after 75ms the player is drawn at 85
	// after 100ms the player is drawn at 80
}

// A landing is predicted for command 1. A correction moves it to command 2, and the server echoes it too.
func ExamplePlayed() {
	landing := rules.Event{Kind: rules.EventLand, Command: 2}
	played := present.NewPlayed()

	fmt.Println("predicted:", played.Predicted([]rules.Event{landing}).Has(&landing))
	played.Predicted(nil)

	played.Replayed(1, nil)
	played.Replayed(2, []rules.Event{landing})
	fmt.Println("replayed: ", played.Missed(2).Has(&landing))
	fmt.Println("echoed:   ", played.Echoed(&landing))

	// Output:
	// predicted: true
	// replayed:  false
	// echoed:    false
}
