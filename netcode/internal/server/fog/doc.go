// Package fog is the fog of war: the server withholds from each client what its player can neither see nor hear.
//
// # The problem
//
// A snapshot holds every player and item. An altered client can draw them through the walls, and time every
// item. But a server that sends only who is in sight now makes enemies pop in: a client's own player
// is ahead of the server's, and comes round a corner a round trip before the server knows.
//
// # The idea
//
// For each client and frame, work out the box that the eye can reach before that frame's snapshot goes out
// of use (lag.go and reach.go), and the box in which each enemy may be drawn meanwhile. An enemy is
// withheld only if one wall meets every line between the two (occlusion.go). The walls
// are large boxes, which are found in the map's opaque brushes when it starts (grid.go and occluders.go).
//
// The server still takes one snapshot. A client's mask says which players it lacks, and holds the items as
// that client last saw them (masks.go and items.go). The masked snapshot is an ordinary one, so a client needs to know
// nothing of the fog. Its deltas, and the scenes of its commands, are made from masked snapshots on both ends.
//
// Events would give the same away, so each is passed on whole, as a sound with a coarse place, or not
// at all (events.go and footsteps.go). A projectile is sent when it comes into sight (flights.go).
// A spawn waits until the client has snapshots that were masked for the new place (arrivals.go).
//
// # The invariant
//
// A snapshot's ID and a client together mean one snapshot, on both ends. So the fog causes no correction and no
// disagreed shot, whatever it hides. Margins that are too small can only make an enemy appear late.
//
// # Cvars
//
//   - sv_fogOfWar 1 turns it on, at any time.
package fog
