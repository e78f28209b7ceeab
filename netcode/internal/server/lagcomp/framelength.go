package lagcomp

import (
	"hindsight/game"
	"hindsight/game/rules"
)

// frameLength bounds a frame by when its commands arrive, which a client cannot lie about. They are all made at the
// frame's end. So the first is late by the frame's length, and one that came on time began no long frame.
type frameLength struct {
	// least is the least lateness of the commands in this period and in the one before.
	least     [2]rules.Millis
	nextTurn  rules.Millis
	firstLate rules.Millis // the lateness of the frame's first command
}

// latenessPeriod is longer than any frame.
const latenessPeriod = 2 * game.MaxCatchUp

// start begins in the middle of a frame, with a command that arrived at this time and is run at this command time.
func (f *frameLength) start(arrived, clock rules.Millis) {
	late := arrived - clock
	*f = frameLength{least: [2]rules.Millis{late, late}, nextTurn: arrived + latenessPeriod, firstLate: late + longestFrame}
}

// longest takes a command, and returns how much command time can lie before it in the present frame.
func (f *frameLength) longest(arrived, clock rules.Millis) rules.Millis {
	late := arrived - clock
	if arrived >= f.nextTurn {
		f.least, f.nextTurn = [2]rules.Millis{late, f.least[0]}, arrived+latenessPeriod
	}
	f.least[0] = min(f.least[0], late)
	// The margin is for jitter between the datagrams of one frame.
	return min(longestFrame, f.firstLate-min(f.least[0], f.least[1])+game.MaxStep)
}

// begin notes that a command is the first of its frame.
func (f *frameLength) begin(arrived, clock rules.Millis) { f.firstLate = arrived - clock }
