package zeroping_test

import (
	"fmt"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server/zeroping"
	"hindsight/netcode/internal/wire"
)

// Each datagram claims a checksum for its newest command, and says which veto that prediction builds on.
func Example() {
	verifier := zeroping.NewVerifier(0, new(wire.Stats))
	run := func(id rules.CommandID, heeded wire.VetoID, predicted, actual wire.Checksum) {
		verifier.Claim(&wire.ClientDatagram{Newest: id, Veto: heeded, Checksum: predicted}, id-1)
		if verifier.Mispredicted(&game.Command{ID: id}, zeroping.Result{Checksum: actual}) {
			verifier.Veto()
		}
		veto, open := verifier.LastVeto()
		fmt.Printf("command %d: vetoes so far: %d, send the state: %v\n", id, veto, open)
	}

	run(1, 0, 0xAAAA, 0xAAAA) // the prediction is right, so nothing is sent
	run(2, 0, 0xBBBB, 0xCCCC) // it is wrong
	run(3, 0, 0xDDDD, 0xEEEE) // still wrong, but the client made it before it heard of the veto
	run(4, 1, 0xFFFF, 0xFFFF) // the client has reconciled
	// Output:
	// command 1: vetoes so far: 0, send the state: false
	// command 2: vetoes so far: 1, send the state: true
	// command 3: vetoes so far: 1, send the state: true
	// command 4: vetoes so far: 1, send the state: false
}
