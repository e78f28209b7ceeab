package game

import (
	"cmp"
	"slices"

	"hindsight/game/rules"
)

// twoTeams is what the modes of red against blue share.
type twoTeams struct{ freeForAll }

// teamFor grants a wish for a team. A player with no wish joins the smaller team, or else the one that is behind.
// A bot leaves a team that has two more than the other, unless it is needed in a round or carries a flag.
func (twoTeams) teamFor(m *Match, s *Seat) rules.Team {
	if s.sent && !m.mode().admits(m) {
		return s.Team
	}
	if s.Wish != rules.Free {
		return s.Wish
	}
	if s.Team == rules.Red || s.Team == rules.Blue {
		if !s.Bot || !m.mode().admits(m) || m.status.Flags.CarriedBy(s.ID) != rules.Free || m.Loading > 0 {
			return s.Team
		}
		if n := m.headcount(s); n[s.Team] > n[s.Team.Opponent()] {
			return s.Team.Opponent()
		}
		return s.Team
	}
	n, frags := m.headcount(s), m.status.TeamFrags
	if n[rules.Blue] < n[rules.Red] || n[rules.Blue] == n[rules.Red] && frags[1] < frags[0] {
		return rules.Blue
	}
	return rules.Red
}

func (twoTeams) lead(m *Match) (best int, tied bool) {
	red, blue := m.status.TeamFrags[0], m.status.TeamFrags[1]
	return max(red, blue), red == blue && m.contested()
}

// EvenTeams moves players from the larger team until it has at most one more: bots first, then those who joined last.
// It returns them. They change sides in the next frame, or after the round or the intermission.
func (m *Match) EvenTeams() []*Seat {
	var teams [rules.Teams][]*Seat
	for _, s := range m.teamPlayers() {
		team := cmp.Or(s.Wish, s.Team)
		teams[team] = append(teams[team], s)
	}
	larger := rules.Red
	if len(teams[rules.Blue]) > len(teams[rules.Red]) {
		larger = rules.Blue
	}
	place := func(s *Seat) int {
		if s.Bot {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(teams[larger], func(a, b *Seat) int { return cmp.Or(place(a)-place(b), cmp.Compare(b.Joined, a.Joined)) })
	moved := teams[larger][:(len(teams[larger])-len(teams[larger.Opponent()]))/2]
	for _, s := range moved {
		s.Wish, s.sent = larger.Opponent(), true
	}
	return moved
}

// Shuffle makes new teams, and starts the match again. It pairs the people off by score, and then the bots, and splits each pair by chance.
func (m *Match) Shuffle() {
	players := m.teamPlayers()
	m.random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	slices.SortStableFunc(players, func(a, b *Seat) int {
		if a.Bot == b.Bot {
			return cmp.Compare(b.frags, a.frags)
		} else if a.Bot {
			return 1
		}
		return -1
	})
	team := rules.Red
	for i, s := range players {
		if team = team.Opponent(); i%2 == 0 && m.random.IntN(2) == 0 {
			team = team.Opponent()
		}
		// A person keeps the team from map to map. A bot stays free to make up the numbers.
		if s.Team, s.Wish, s.sent = team, team, false; s.Bot {
			s.Wish = rules.Free
		}
	}
	m.Restart()
}

// teamPlayers leaves out one who has asked to watch, and waits for an intermission to end.
func (m *Match) teamPlayers() []*Seat {
	return slices.DeleteFunc(slices.Clone(m.Seats), func(s *Seat) bool {
		return s.Team != rules.Red && s.Team != rules.Blue || s.Wish == rules.Spectators
	})
}
