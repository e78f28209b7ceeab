package rules

// Round is how a round of Clan Arena stands.
type Round struct {
	Number int // from 1
	Stage  RoundStage
	// Began and Ends bound the stage, on the server's clock.
	Began, Ends Millis
	// Winner is the team that won a round that is Decided, or Free after a draw.
	Winner Team
	// Living has a bit for each slot whose player is alive.
	Living uint64
}

// Lives tells whether a player is still in the round.
func (r *Round) Lives(id PlayerID) bool { return id >= 0 && r.Living&(1<<id) != 0 }

// RoundStage is a part of a round.
type RoundStage uint8

// The stages, in order.
const (
	NoRound  RoundStage = iota // another mode, the warm-up, or a team is empty
	Arming                     // the countdown: players move, and cannot fire
	Fighting                   // the dead stay out
	Decided                    // the result shows
	RoundStages
)
