package prediction_test

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/wire"
)

// printer reports what Reconcile does.
type printer struct{}

func (printer) Mispredicted(c *prediction.Correction) { fmt.Printf("command %d: %s\n", c.Command, c) }
func (printer) Replayed(r prediction.Result) {
	fmt.Printf("replayed  %d: x = %.2f\n", r.Command.ID, r.After.Pos[0])
}

// The player runs east at 320 u/s, in steps of 8 ms. The server's answers come a few commands late.
func Example() {
	vars := config.Defaults().Client
	p := prediction.New(0, room(), oneSnapshot(), &vars)
	*p.Player() = runner()

	// Prediction: each command takes effect at once. This frame is late, so five steps are due.
	const now = 32 * time.Millisecond
	for p.Due(now) {
		r := p.Predict(now, game.Command{Forward: 127})
		fmt.Printf("predicted %d: x = %.2f\n", r.Command.ID, r.After.Pos[0])
	}

	// The server agrees about command 1, so there is nothing to do.
	p.ReceiveState(&wire.State{Command: 1, Player: *p.After(1)})
	fmt.Println("corrected:", p.Reconcile(1, printer{}) != nil)

	// Reconciliation: on the server, something held the player back in command 2.
	authoritative := *p.After(2)
	authoritative.Pos[0] -= 2
	p.ReceiveState(&wire.State{Command: 2, Veto: 1, Player: authoritative})
	fmt.Println("corrected:", p.Reconcile(2, printer{}) != nil)

	// Output:
	// predicted 1: x = 2.56
	// predicted 2: x = 5.12
	// predicted 3: x = 7.68
	// predicted 4: x = 10.24
	// predicted 5: x = 12.80
	// corrected: false
	// command 2: position off by 2.000 u
	// replayed  3: x = 5.68
	// replayed  4: x = 8.24
	// replayed  5: x = 10.80
	// corrected: true
}
