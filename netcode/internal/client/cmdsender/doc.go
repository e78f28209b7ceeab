// Package cmdsender gets every user command to the server over a link that loses packets.
//
// # The problem
//
// The server must run the same commands as the client predicted, in order, so one lost
// command holds up all later ones or causes a correction. Resending it once the loss is
// reported, as TCP does, costs a round trip.
//
// # The idea
//
// Send redundantly, before any loss is known. A command takes about 4 bytes, so copies are cheap.
// A packet holds:
//
//   - The recent commands (sender.go): the new ones, and those of the last few packets. The more
//     loss is measured, the more packets a command rides in. This covers scattered loss at no delay.
//   - Older commands, in blocks of 8 (blocks.go). A block is repeated at growing intervals,
//     and in every packet once its acknowledgement is overdue. This covers bursts and outages.
//
// Every datagram from the server acknowledges the last command that it has run.
// The server drops the copies.
//
// # The invariant
//
// A command is sent again until it is acknowledged, and never after that. The one exception is
// an outage longer than the 6 s for which commands are kept. Redundancy gives way to congestion
// control: under a byte budget packets are fewer and smaller, and the blocks take turns.
//
// # Cvars
//
//   - cl_resend 0 gives Quake 3's scheme: a command is repeated in cl_packetdup later packets, and can be lost.
//   - cl_maxpackets caps the packets in a second.
package cmdsender
