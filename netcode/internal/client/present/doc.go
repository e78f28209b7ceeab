// Package present builds the frame that is drawn, from the predicted local player, the
// interpolated world and the server's events.
//
// # The problem
//
// Prediction is exact but abrupt. It moves in steps, a correction moves the player at once, and a
// replay runs commands whose sounds have been heard already. Drawn as it is, it would jerk and stutter.
//
// # The idea
//
// Keep the picture apart from the simulation: smooth what is drawn, and remember what was played.
// Each part is a small type with its own state:
//
//   - Camera places the eye between two steps, and smooths stairs, ducking and landings.
//   - ErrorSmoother hides a correction (cg_errorDecay, cg_errorSnap).
//   - Events holds sounds and effects until they are due, and Played sees to it that each of the
//     local player's plays once, however often its command is replayed.
//   - Projectiles flies each rocket as the server does, and draws it from its muzzle to where it strikes.
//   - Vitals adds predicted pickups to the health and armour that the server sent.
//   - Scoreboard, Spectator and Killcam do what their names say.
//   - Lagometer, Ghosts, Impacts, HitCounter and DelagDump show the netcode at work.
//
// # The invariant
//
// Nothing here changes the predicted state, so no smoothing can cause a correction.
//
// # Cvars
//
//   - cg_errorDecay is how long a correction is smoothed, and cg_errorSnap the largest error that is.
//   - cg_projectileNudge draws the other players' projectiles ahead by so many ms, or by the ping if it is -1 (the default).
//   - cg_drawGhosts, cg_showImpacts and cg_debugDelag turn on Ghosts, Impacts and DelagDump.
package present

import "hindsight/config"

// Printf prints a line on the console.
type Printf func(colour config.Colour, format string, args ...any)
