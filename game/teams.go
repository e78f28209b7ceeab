package game

import "hindsight/game/rules"

// headcount returns how many are in each team, leaving out the dummies and one player.
func (m *Match) headcount(except *Seat) (n [rules.Teams]int) {
	for _, s := range m.Seats {
		if s != except && !s.Dummy {
			n[s.Team]++
		}
	}
	return n
}

// teamFor returns the team that a player belongs in now.
func (m *Match) teamFor(s *Seat) rules.Team {
	switch {
	case s.Dummy:
		return rules.Free
	case s.Wish == rules.Spectators:
		return rules.Spectators
	}
	return m.mode().teamFor(m, s)
}

// assignTeam moves a player who is in the wrong team, with a fresh start.
func (m *Match) assignTeam(s *Seat) {
	if team := m.teamFor(s); team != s.Team && m.status.Phase != rules.Intermission {
		m.cancelMissiles(s)
		m.mode().removed(m, s, nil)
		s.joinTeam(team)
		m.spawn(s)
	}
}

// joinTeam starts a player's figures again if the team is a new one. A bot that was sent there is then free to make up the numbers.
func (s *Seat) joinTeam(team rules.Team) {
	if team == s.Team {
		return
	}
	s.Team, s.frags, s.Deaths, s.Stats = team, 0, 0, rules.Stats{}
	if s.sent && s.Bot {
		s.Wish = rules.Free
	}
	s.sent = false
}

// Ask takes a player's wish for a team. One who stops watching joins the back of the queue.
func (m *Match) Ask(s *Seat, team rules.Team) {
	if s.Wish == rules.Spectators {
		s.Ticket, s.Joined = m.now, m.now
	}
	s.Wish, s.sent = team, false
}
