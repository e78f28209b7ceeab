// Package wire defines the messages between client and server, and their encoding. docs/protocol.md gives the format.
//
// What must be fresh travels in datagrams, which may be lost: a [ClientDatagram] carries user
// commands and acknowledgements, and a [ServerDatagram] carries a snapshot (see package delta),
// corrections, warps and reliable events. What may wait, such as chat and maps, is a [Message]
// on the reliable stream.
//
// Each function named code both writes and reads, as package bitpack explains.
package wire

import "hindsight/netcode/internal/bitpack"

// ErrMalformed is the error for a message that cannot be read.
var ErrMalformed = bitpack.ErrMalformed
