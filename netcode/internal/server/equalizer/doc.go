// Package equalizer evens the pings of a match by delaying the better links.
//
// # The problem
//
// Lag compensation lets everyone hit what they see, but the lower ping still sees first.
// Of two players who react equally fast, that one shoots first and gets the item.
//
// # The idea
//
// The server holds back what it sends to each player by the difference between that
// player's ping and the worst one. Only the round trip decides who reacts first, so
// delay in one direction is enough, and the client need know nothing of it.
//
// A ping here is the median of the last 3 s, so that one player's lag spike delays nobody else.
// The delay changes slowly enough for a client's jitter buffer to follow.
//
// The price is that the better links become as slow as the worst, up to the limit.
//
// # The invariant
//
// Pings are measured without the added delay. Otherwise a delayed player could
// become the worst, and the delays would raise each other up to the limit.
//
// # Cvars
//
//   - g_equalizePing is the most delay to add, and 0 adds none.
package equalizer
