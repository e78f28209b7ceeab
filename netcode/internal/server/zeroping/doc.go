// Package zeroping is the server's half of Zero Ping Movement. The client's half is in client/prediction.
//
// # The problem
//
// A client predicts its own movement, but it cannot predict what the server does to its
// player: knockback, a spawn, a changed setting. If the server applies a push at once,
// the client has already predicted a round trip's worth of commands without it, and is
// corrected with a jump that grows with the ping.
//
// # The idea
//
// The server does not apply the push at once. It sends it as a warp: a numbered change to
// the player, repeated until it is acknowledged (warps.go). The client acknowledges the
// warp in a user command, and both ends apply it just before that command. They agree,
// so there is nothing to correct. A client that does not acknowledge a warp within its
// grace has the warp forced on it.
//
// The client also sends a claim: a state checksum of its newest prediction (verifier.go).
// While claims match the server's results, the server sends no state. When one does not,
// or a warp was forced, the server sends its exact state until the client has built on it.
// That correction is called a veto.
//
// The price is that knockback moves its victim one round trip later.
//
// # The invariant
//
// The server stays authoritative. A claim is compared and never believed, and every warp
// takes effect once, in order, at most sv_maxWarpDelay of the player's commands after it was made.
// Holding commands back stretches that to sv_maxCommandLag of real time, if that is longer, and no further (overdue.go).
//
// # Cvars
//
//   - sv_allowFreeMove 0 on the server, or cl_movement_ex 0 on a client, turns it off:
//     warps apply at once, and the state goes in every snapshot.
//   - sv_maxWarpDelay bounds the grace.
package zeroping
