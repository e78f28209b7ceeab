package game

import "hindsight/game/rules"

// teamDeathmatch is red against blue, scored by each team's frags.
type teamDeathmatch struct{ twoTeams }

func (teamDeathmatch) describe() Mode {
	return Mode{Name: "team", Title: "Team deathmatch", Label: "Teams", About: "Red against blue.", Teams: true, Limit: "fraglimit"}
}

// arms makes a fresh player weaker and weapons scarcer, so that a team gains by holding them.
func (teamDeathmatch) arms() arms {
	a := freeForAll{}.arms()
	a.ammo[rules.Machinegun], a.bulletDamage, a.weaponRespawn, a.fullAmmo = 50, 5, 30000, true
	return a
}

func (teamDeathmatch) fragged(m *Match, s *Seat, frags int) {
	if s.Team == rules.Red || s.Team == rules.Blue {
		m.status.TeamFrags[s.Team-rules.Red] += frags
	}
}
