package rules

import "hindsight/config"

// Team is a player's side.
type Team uint8

// The teams. Free is everyone's in a mode with no teams.
const (
	Free Team = iota
	Red
	Blue
	Spectators
	Teams
)

// String returns the name that the team command takes.
func (t Team) String() string {
	return [...]string{"free", "red", "blue", "spectator", "none"}[min(t, Teams)]
}

// Allied tells whether two different players of these teams are on one side.
func (t Team) Allied(other Team) bool { return t == other && (t == Red || t == Blue) }

// Opponent returns Blue for Red, and Red for Blue.
func (t Team) Opponent() Team { return Red + Blue - t }

// Phase is a part of a match.
type Phase uint8

// The phases, in order.
const (
	Warmup    Phase = iota // waiting for an opponent, or for the players to be ready
	Countdown              // to the start
	Playing
	Intermission
	Phases
)

// Status is how a match stands. Its times are on the server's clock.
type Status struct {
	Mode     config.GameType
	Instagib bool
	Phase    Phase
	// Began and Ends bound the phase. Ends is 0 if no time limits it. A tie plays on past it.
	Began, Ends Millis
	// FragLimit is the score that wins, and TeamFrags the scores of red and blue. They count frags, rounds or captures, by the mode.
	FragLimit int
	TeamFrags [2]int
	Round     Round
	Flags     Flags
}
