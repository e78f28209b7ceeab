// Package present builds the frame that is drawn, from the predicted local player, the
// interpolated world and the server's events. Nothing here changes the simulation.
//
// Each part is a small type with its own state:
//
//   - Camera places the eye between two steps, and smooths stairs, ducking and landings.
//   - ErrorSmoother hides a correction (cg_errorDecay, cg_errorSnap).
//   - Events holds sounds and effects until they are due, and Played sees to it that each of the
//     local player's plays once, however often its command is replayed.
//   - Projectiles blends each rocket from its muzzle into the server's flight (cg_projectileNudge).
//   - Vitals adds predicted pickups to the health and armour that the server sent.
//   - Scoreboard, Spectator and Killcam do what their names say.
//   - Lagometer, Ghosts, Impacts, HitCounter and DelagDump show the netcode at work.
package present

import "hindsight/config"

// Printf prints a line on the console.
type Printf func(colour config.Colour, format string, args ...any)
