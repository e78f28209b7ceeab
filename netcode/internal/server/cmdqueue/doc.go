// Package cmdqueue is the server's queue of one client's user commands.
//
// # The problem
//
// A client predicts its player by running each command once, in order. The server
// must do exactly the same, or the prediction is wrong. But commands arrive late,
// twice, out of order or not at all. And a cheating client could send more of them
// than time allows, to run faster, or hold them back, to hang in the air.
//
// # The idea
//
// Commands are numbered. The queue (queue.go) stores each in its place, ignores copies,
// and releases them in order. It waits at a gap if the client resends lost commands.
// If the client does not, it fills the gap with the movement of the next command.
//
// Each command lasts some milliseconds, and is paid for with credit that only real time
// earns (credit.go). A command that cannot be paid for waits.
//
// If commands stop for longer than sv_maxCommandLag, the player is idle (idle.go): the
// server moves the player on with empty input. When commands come again the queue drops
// its backlog and goes on from the newest, and the client must be corrected.
//
// # The invariant
//
// No command runs twice or before an earlier one, and a player's commands never add
// up to more time than has really passed (plus 0.1% for a fast clock, and one step).
//
// # Cvars
//
//   - sv_maxCommandLag is how late commands may be before the player is idle.
//   - cl_resend, on the client, decides whether lost commands are resent.
package cmdqueue
