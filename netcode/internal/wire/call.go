package wire

// Call is something that a vote or an admin has done to the match.
type Call string

// The calls.
const (
	CallRestart Call = "restart"
	CallShuffle Call = "shuffle"
	CallEven    Call = "even"
	CallPause   Call = "pause"
	CallResume  Call = "resume"
	CallStart   Call = "start" // without waiting for all to be ready
)

// About returns how a vote on the call is worded, or nothing if there is no such call.
func (c Call) About() string {
	switch c {
	case CallRestart:
		return "restart the match"
	case CallShuffle:
		return "shuffle the teams"
	case CallEven:
		return "even the teams"
	case CallPause:
		return "pause the match"
	case CallResume:
		return "resume the match"
	case CallStart:
		return "start the match now"
	}
	return ""
}
