// Package timing is the jitter buffer.
//
// # The problem
//
// Packets that were sent evenly arrive unevenly, and some not at all. Whatever
// shows them as they come moves in jerks.
//
// # The idea
//
// Show the stream a little late, so that the next piece has nearly always
// arrived. [JitterBuffer] measures how late that must be, and [Playhead] follows
// the stream at that delay. The client does this with snapshots (interpolation),
// and the server with each player's user commands (skip correction).
//
// # The invariant
//
// A playhead never jumps and never runs backwards. It changes its delay by running slow or fast.
package timing

import (
	"time"

	"hindsight/game/rules"
)

// Millis rounds a reading of the local clock down to game time.
func Millis(d time.Duration) rules.Millis { return rules.Millis(d / time.Millisecond) }

// Duration is the inverse of Millis.
func Duration(m rules.Millis) time.Duration { return time.Duration(m) * time.Millisecond }

// FrameTime returns the length of a server frame at sv_fps.
func FrameTime(fps int) rules.Millis { return rules.Millis(1000 / fps) }
