// Package replication sends the match to one client: its snapshots, and its reliable events.
//
// # The problem
//
// Packets get lost, and resending one takes a round trip. A position is stale by then,
// so resending it is useless. But a death or an explosion happens once, and must arrive.
// An ordered stream such as TCP would hold everything back behind each loss.
//
// # The idea
//
// State travels in snapshots (stream.go), which are never resent: the next one replaces
// a lost one. Each is encoded against the newest that the client has acknowledged; that
// is delta compression, in package delta.
//
// What happens once travels as a reliable event (events.go). It rides in the same
// datagrams, again and again until it is acknowledged. The first copies go out in
// successive frames, without waiting to hear of a loss, and the worse the link, the more
// of them. Only a link that has never lost a packet gets no copy before the
// acknowledgement is overdue. The client uses each event as it comes, so a lost one delays no other.
//
// # The invariant
//
// A snapshot is sent whole or not at all, so its ID means the same on both ends. An
// event stays queued until the client has acknowledged it and all before it.
//
// # Cvars
//
//   - snaps and rate, on the client, limit the snapshots and bytes a second. Both leave out whole snapshots.
package replication
