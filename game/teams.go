package game

import (
	"hindsight/config"
	"hindsight/game/rules"
)

const (
	duellists = 2
	// seatingTime is how long into a duel a player with an earlier ticket, who was
	// still loading the map, may take his place.
	seatingTime rules.Millis = 3000
)

// headcount returns how many are in each team, leaving out the dummies and one player.
func (m *Match) headcount(except *Seat) (n [rules.Teams]int) {
	for _, s := range m.Seats {
		if s != except && !s.Dummy {
			n[s.Team]++
		}
	}
	return n
}

// placeInLine returns how many who want to duel come before s. Those who are
// fighting come first, so that nobody is put out in the middle of a match.
func (m *Match) placeInLine(s *Seat) (ahead int) {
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

// teamFor returns the team that a player belongs in now.
func (m *Match) teamFor(s *Seat) rules.Team {
	switch mode := m.status.Mode; {
	case s.Dummy:
		return rules.Free
	case s.Wish == rules.Spectators, mode == config.Duel && m.placeInLine(s) >= duellists:
		return rules.Spectators
	case mode != teamDeathmatch:
		return rules.Free
	case s.Wish != rules.Free:
		return s.Wish
	case s.Team == rules.Red || s.Team == rules.Blue:
		return s.Team
	}
	n, frags := m.headcount(s), m.status.TeamFrags
	if n[rules.Blue] < n[rules.Red] || n[rules.Blue] == n[rules.Red] && frags[1] < frags[0] {
		return rules.Blue
	}
	return rules.Red
}

// assignTeam moves a player who is not where he belongs. He starts afresh there.
func (m *Match) assignTeam(s *Seat) {
	if team := m.teamFor(s); team != s.Team && m.status.Phase != rules.Intermission {
		m.cancelMissiles(s)
		s.Team, s.frags, s.Deaths = team, 0, 0
		m.spawn(s)
	}
}

// Ask takes a player's wish for a team. One who stops watching joins the back of the queue.
func (m *Match) Ask(s *Seat, team rules.Team) {
	if s.Wish == rules.Spectators {
		s.Ticket = m.now
	}
	s.Wish = team
}
