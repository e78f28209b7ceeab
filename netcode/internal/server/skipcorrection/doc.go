// Package skipcorrection makes a player on a bad link move smoothly for everyone else.
//
// # The problem
//
// The server moves a player when that player's commands arrive. Under jitter and loss
// they arrive in clumps, so the true position stands still and then jumps. Published
// as it is, the player skips across every screen and is hard to hit.
//
// # The idea
//
// The server keeps the state after each command as a sample, stamped with the player's
// own command clock. Each frame it publishes the path between those samples at an even
// pace, from a jitter buffer just deep enough for that player's link (track.go). When
// the buffer runs dry it extrapolates with the last input for up to 250 ms, and
// afterwards eases out what the guess got wrong.
//
// publish.go turns the result into a snapshot's body, or a corpse. rider.go keeps a
// player on a lift, which runs in the present while the player runs in the past.
//
// The price is that the others see this player later, by the depth of the buffer.
//
// # The invariant
//
// The player's true state is never touched, so prediction is not disturbed. The published
// path is what goes into snapshots and history, so it is both what the others see and
// what their shots are tested against.
//
// # Cvars
//
//   - g_smoothClients 0 publishes the true state in every frame.
package skipcorrection
