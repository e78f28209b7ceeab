// Package delta is delta compression of snapshots.
//
// # The problem
//
// The server sends each client a snapshot of the whole match 60 times a second.
// Sent whole, a player takes 18 bytes, though little changes in 16 ms. But a
// difference from the previous snapshot is useless to a client that lost that
// one, and resending it would take a round trip.
//
// # The idea
//
// Encode each snapshot as its difference from a baseline: the newest snapshot
// that this client has acknowledged ([Baseline]). Every delta names its
// baseline. A lost snapshot is never resent. The client just does not acknowledge
// it, so the next deltas use an older baseline and are a little larger. With no
// baseline (on joining, or after a long outage) the snapshot is sent whole.
//
// What has not changed takes one bit. A moving player is sent as the change in
// velocity, and the distance from where the mean of the old and new velocities would
// have led, or whole if that is shorter (bodies.go). Small numbers take few bits.
// A client that also has a snapshot from just before the baseline shows each player's trend: how
// fast that player was turning and speeding up. Only the miss from that is sent (trend.go).
// Items and movers are in world.go, and the match's status in status.go. Clients with the same
// baseline share one encoding, or under the fog of war that of each player (cache.go).
//
// Each function named code... both writes and reads, so the two cannot drift apart.
// Its c.When(condition) codes one bit, and returns it.
//
// # The invariant
//
// Decoding gives exactly the snapshot that was encoded, whatever was lost before
// it. Snapshots are quantised once (positions to 1/8 u), when the server takes them, and
// nothing here loses precision. So an ID means the same snapshot on the server and
// on a client, which lag compensation depends on.
//
// There is no switch for it. The cvars snaps and rate leave out whole snapshots.
package delta
