package server

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Observer watches what a server decides. It must change nothing and keep no pointer.
type Observer interface {
	// Ran gets a player's state after each of his commands.
	Ran(id rules.PlayerID, c *game.Command, p *game.Player, out *game.Outcome)
	// Judged gets the verdict on each hitscan shot.
	Judged(id rules.PlayerID, v *wire.Verdict)
	// Published tells which moment of a player's command clock a frame shows.
	Published(id rules.PlayerID, at rules.Millis, clock time.Duration)
	// Happened gets each event.
	Happened(e *rules.Event)
}

// NoObserver ignores everything.
type NoObserver struct{}

// Ran implements Observer.
func (NoObserver) Ran(rules.PlayerID, *game.Command, *game.Player, *game.Outcome) {}

// Judged implements Observer.
func (NoObserver) Judged(rules.PlayerID, *wire.Verdict) {}

// Published implements Observer.
func (NoObserver) Published(rules.PlayerID, rules.Millis, time.Duration) {}

// Happened implements Observer.
func (NoObserver) Happened(*rules.Event) {}

// Stats returns what the server has counted for the match, and for a player
// or, given Nobody, for all who have ever been its guests.
func (s *Server) Stats(id rules.PlayerID) wire.Stats {
	var t wire.Stats
	if id == rules.Nobody {
		t = s.departed
	}
	for _, m := range s.members {
		if m != nil && m.guest != nil && (m.id == id || id == rules.Nobody) {
			t.Add(m.tally)
		}
	}
	t.StateHash, t.Happened = s.stateHash, s.match.Happened
	t.Happened.Add(s.departed.Happened)
	return t
}

// Seat returns a player's true state, or nil if he is not in the match.
func (s *Server) Seat(id rules.PlayerID) *game.Seat { return s.match.Seat(id) }
