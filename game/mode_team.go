package game

import "hindsight/game/rules"

// teamDeathmatch is red against blue, scored by each team's frags.
type teamDeathmatch struct{ freeForAll }

func (teamDeathmatch) describe() Mode {
	return Mode{Name: "team", Title: "Team deathmatch", Label: "Teams", About: "Red against blue.", Teams: true}
}

// arms makes a fresh player weaker and weapons scarcer, so that a team gains by holding them.
func (teamDeathmatch) arms() arms {
	return arms{spawnBullets: 50, bulletDamage: 5, weaponRespawn: 30000, fullAmmo: true}
}

// teamFor grants a wish for a team. A player with no wish joins the smaller team, or else the one that is behind.
func (teamDeathmatch) teamFor(m *Match, s *Seat) rules.Team {
	if s.Wish != rules.Free {
		return s.Wish
	}
	if s.Team == rules.Red || s.Team == rules.Blue {
		return s.Team
	}
	n, frags := m.headcount(s), m.status.TeamFrags
	if n[rules.Blue] < n[rules.Red] || n[rules.Blue] == n[rules.Red] && frags[1] < frags[0] {
		return rules.Blue
	}
	return rules.Red
}

func (teamDeathmatch) lead(m *Match) (best int, tied bool) {
	red, blue := m.status.TeamFrags[0], m.status.TeamFrags[1]
	return max(red, blue), red == blue && m.contested()
}
