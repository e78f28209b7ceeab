package game

import "hindsight/game/rules"

// duel is one against one. The others spectate in a queue, and the loser goes to the back of it.
type duel struct{ freeForAll }

const (
	duellists = 2
	// seatingTime is how long into a duel a player with an earlier ticket, who was
	// still loading the map, may take a place in it.
	seatingTime rules.Millis = 3000
)

func (duel) describe() Mode {
	return Mode{Name: "duel", Title: "Duel", Label: "Duel", About: "One against one. The others wait for their turn.", Limit: "fraglimit"}
}

func (duel) teamFor(m *Match, s *Seat) rules.Team {
	if placeInLine(m, s) >= duellists {
		return rules.Spectators
	}
	return rules.Free
}

func (duel) queuePlace(m *Match, s *Seat) int { return placeInLine(m, s) - duellists + 1 }

func (duel) needsOpponent() bool { return true }

// placeInLine returns how many who want to duel come before s. Those who are
// fighting come first, so that nobody is put out in the middle of a match.
func placeInLine(m *Match, s *Seat) (ahead int) {
	settled := m.status.Phase == rules.Intermission || m.status.Phase == rules.Playing && m.now-m.status.Began > seatingTime
	for _, other := range m.Seats {
		before := other.Ticket < s.Ticket || other.Ticket == s.Ticket && other.ID < s.ID
		if settled && other.Spectating() != s.Spectating() {
			before = s.Spectating()
		}
		if other != s && !other.Dummy && other.Wish != rules.Spectators && before {
			ahead++
		}
	}
	return ahead
}
