// Package prediction is client-side prediction with server reconciliation.
//
// # The problem
//
// The server is authoritative: it decides where every player is. A client that
// waited for its answer would show each key press one round trip late.
//
// # The idea
//
// Prediction (prediction.go): the client runs each user command itself, at once,
// with game.Player.Step, the function that the server will run on the same command.
// It keeps every command together with the state that it gave.
//
// Reconciliation (reconciliation.go): when the server's state for command N arrives,
// it is a round trip old, so the client cannot simply adopt it. It compares it with
// the state that it kept for N. If the two are equal, nothing happens. If they differ,
// it takes the server's state for N, and replays the commands after N on top of it.
// That is a correction.
//
// Two things make corrections rare here. Together they are called Zero Ping Movement.
//
//   - Each packet carries a state checksum of the newest prediction, called a claim. While
//     the server's result has the same checksum, it sends no state at all. When it does not,
//     the server sends its exact state, which is called a veto. That half is in package
//     server/zeroping. It only compares the claim: it never takes a position from a client.
//   - What the server does to the player (knockback, a spawn, a changed setting) cannot
//     be predicted, so it comes as a numbered warp (warps.go). The client's next command
//     acknowledges the warp, and both ends apply it just before that command. Only a warp
//     that goes unacknowledged past its deadline is forced, and leads to a veto.
//
// # The invariant
//
// After Reconcile, the newest state is what Step gives when the later commands are
// run, in order, on the last state that the server sent. Step is deterministic, and each
// command names the view of the other players that it collides with, so with the same
// commands and warps the client and the server agree bit for bit.
//
// This package only simulates. It returns what each step did, and package present turns
// that into sounds and a smooth camera. A sound that a wrong prediction missed comes from
// the server, as an echo.
//
// # Cvars
//
//   - cg_nopredict 1 draws the local player from the snapshots, a round trip late.
//     Commands still run here, for the checksum and the weapon.
//   - cg_optimizePrediction 0 replays every unacknowledged command in every frame, as Quake 3 does.
//   - cl_movement_ex 0 has the server apply warps at once and send its state in every snapshot.
//   - cg_showmiss 1 prints each correction.
package prediction
