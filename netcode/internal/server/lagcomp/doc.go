// Package lagcomp is lag compensation: the server tests a shot against the world as the shooter saw it.
//
// # The problem
//
// A client draws the other players in the past: their snapshots took time to arrive,
// and then waited to be interpolated. Its shot takes more time to reach the server. At
// 100 ms of ping a running target has moved on by more than its own width, so a shot
// that was dead on would miss.
//
// # The idea
//
// The server keeps its recent snapshots (compensator.go). Every user command names the
// view that was on screen: the two snapshots that the client blended, and the time between
// them. For a shot, the server blends the same two with the same function, game.Scene.Set,
// and casts the ray in that scene (rewind.go). This is called rewinding, though nothing is
// moved or put back: the past scene is a separate value. The damage is dealt in the present.
//
// A command that fires names two views. Its move collides with Command.View. Its shot uses
// Command.Sight: the view, aim and eye of the frame that was on screen at the click, which
// may be a frame or two earlier (client/trigger.go and game/sight.go).
//
// A client could name whichever past suits it. So a view that no honest client could
// have drawn is replaced by one that it could have (viewcheck.go and viewpace.go).
//
// A projectile is backdated: it is launched at the time of the shooter's view (backdate.go), and
// the match flies it through the kept scenes to the present (game/flight.go). A shooter whose ping
// is over the cap gets a launch delay instead, and is told of it, so that the client can draw that too.
//
// The victim pays the price: a player who has just reached cover can still be hit by a
// shooter who has not seen that yet, and has less time to dodge a rocket.
//
// # The invariant
//
// With the default settings, the scene in which an honest client's hitscan shot is
// tested is, bit for bit, the scene that it drew when the button was pressed, whatever
// the ping, jitter and loss, as long as the ping is within g_maxDelagPing. A projectile
// starts at the time that its client expects, and never further back than its cap reaches (caps.go).
//
// # Cvars
//
//   - g_delagHitscan 0 on the server, or cg_delag 0 on a client, turns it off. A shot is
//     then still rewound by one server frame, unless g_frameCorrection is 0.
//   - g_maxDelagPing, g_delagSpikeClamp, g_delagAddLag and cg_cmdTimeNudge shorten a rewind.
//   - g_maxDelagProjectile limits backdating, and 0 turns it off.
//   - g_delagRule picks the past by time alone, as older games do.
//   - bot_ping makes the server's bots shooters like any other (botview.go).
//   - g_delagMovers 0 leaves doors and lifts in the present.
package lagcomp
