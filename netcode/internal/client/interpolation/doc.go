// Package interpolation is entity interpolation: it decides at which time, and between
// which two snapshots, the other players are drawn.
//
// # The problem
//
// Snapshots come at the server's rate and not the screen's, unevenly (jitter), and some not at all.
// Drawing the newest one would make the other players stutter. They cannot be predicted like the
// local player, since their input is unknown.
//
// # The idea
//
// Draw them slightly in the past, at a time that has a snapshot on either side, and blend the two.
// In each frame:
//
//  1. The jitter buffer (timing.JitterBuffer) says how far back that must be: the least delay at which
//     the snapshots of the last 8 s would almost never have run out. A steady link gets about one
//     snapshot interval, and a bad one more.
//  2. The view time (timing.Playhead) follows the local clock at that delay. It changes the delay by
//     running at 0.6 to 1.8 times real time, so the picture does not jump.
//  3. History.ViewAt picks the closest snapshots that arrived, before and after the view time. A lost
//     snapshot only makes the pair wider. The pair and the time are a game.View.
//  4. Scene.Set, in game/interpolation.go, blends the pair: positions linearly, angles the short way
//     round, and nothing across a teleport: that player is extrapolated on the old side.
//
// If no later snapshot has come, the view names the newest one twice, and Scene.Set extrapolates:
// it carries each player on by velocity and gravity for up to 250 ms, and then stops.
//
// The price is that the others are seen late. Lag compensation makes up for it: every user command
// carries the View that was on screen, and a shot the one at its click. The server calls the same
// Scene.Set on the same snapshots to test it. That is why the blending is in package game and not here.
//
// # The invariant
//
// The view time never goes backwards on a map, and a view names only snapshots that this client holds.
// The clock knows nothing of commands, so a change of delay never touches the local player's movement.
//
// # Cvars
//
//   - cl_interp, if not 0, fixes the delay at that many ms after a snapshot's mean arrival.
//   - cl_timenudge adds to the delay. Below 0 it shows the others sooner, and extrapolates more.
package interpolation
