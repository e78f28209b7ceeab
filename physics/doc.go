// Package physics holds the collision world and player movement. Its results
// are bit-identical on every CPU, because client and server compare them.
// Lengths are in units (u; a player is 56 u tall), speeds in u/s.
//
// Go may fuse a multiplication and an addition into one instruction that rounds
// once, and does so only on some CPUs. A conversion forbids that, which is why
// every product that feeds a sum here is written float64(a*b).
package physics
