package game

import (
	"cmp"

	"hindsight/config"
	"hindsight/game/rules"
)

// clanArena is red against blue in rounds. Everyone starts a round fully armed, and the dead stay out until it ends.
type clanArena struct{ twoTeams }

// The lengths of a round's stages.
const (
	armingTime   rules.Millis = 5000
	fightingTime rules.Millis = 180000
	decidedTime  rules.Millis = 3000
)

func (clanArena) describe() Mode {
	return Mode{
		Name: "ca", Title: "Clan Arena", Label: "Clan Arena", About: "Rounds with every weapon. The last team alive scores.",
		Teams: true, Rounds: true, Limit: "roundlimit",
	}
}

func (clanArena) arms() arms {
	return arms{
		health: rules.Most, armour: rules.Full, lasting: true, noItems: true, bulletDamage: rules.Machinegun.Spec().Damage,
		ammo: [...]int16{
			rules.Gauntlet: rules.Endless, rules.Machinegun: 150, rules.Shotgun: 50, rules.Grenade: 25,
			rules.Rocket: 50, rules.Lightning: 200, rules.Rail: 25, rules.Plasma: 150,
		},
	}
}

func (clanArena) limit(v *config.Server) int { return v.RoundLimit }

func (clanArena) needsOpponent() bool { return true }

// lead counts a round that is being fought as a tie, so that the time limit waits for its end.
func (c clanArena) lead(m *Match) (best int, tied bool) {
	best, tied = c.twoTeams.lead(m)
	return best, tied || m.status.Round.Stage == rules.Fighting
}

func (clanArena) start(m *Match) { m.status.Round = rules.Round{} }

func (clanArena) admits(m *Match) bool { return m.status.Round.Stage < rules.Fighting }

func (clanArena) harms(m *Match, s *Seat, b injury) bool {
	by, stage := m.Seat(b.by), m.status.Round.Stage
	own := by != nil && (by == s || by.Team.Allied(s.Team))
	return !own && b.cause != rules.CauseFall && stage != rules.Arming && stage != rules.Decided
}

func (c clanArena) advance(m *Match) {
	round := &m.status.Round
	switch {
	case m.status.Phase != rules.Playing:
	case round.Stage == rules.Fighting:
		c.judge(m)
	case !m.contested():
		*round = rules.Round{Number: round.Number}
	case round.Stage == rules.NoRound, round.Stage == rules.Decided && m.now >= round.Ends:
		round.Number++
		c.enter(m, rules.Arming, armingTime)
		m.spawnAll()
	case round.Stage == rules.Arming && m.now >= round.Ends:
		c.enter(m, rules.Fighting, fightingTime)
	}
	round.Living = 0
	for _, s := range m.Seats {
		// Whoever is dead when the fight is about to start gets back in at once.
		if round.Stage == rules.Arming {
			m.respawnAfter(s, 0)
		} else if round.Stage != rules.NoRound {
			m.respawnAfter(s, respawnDelay)
		}
		if s.Health > 0 {
			round.Living |= 1 << s.ID
		}
	}
}

func (clanArena) enter(m *Match, stage rules.RoundStage, length rules.Millis) {
	round := &m.status.Round
	round.Stage, round.Began, round.Ends, round.Winner = stage, m.now, m.now+length, rules.Free
}

// judge ends the round when a team is dead. When its time is up, more players win, and then more health and armour.
func (c clanArena) judge(m *Match) {
	var alive, strength [rules.Teams]int
	for _, s := range m.Seats {
		if s.Health > 0 {
			alive[s.Team]++
			strength[s.Team] += s.Health + s.Armour
		}
	}
	if alive[rules.Red] > 0 && alive[rules.Blue] > 0 && m.now < m.status.Round.Ends {
		return
	}
	c.enter(m, rules.Decided, decidedTime)
	m.Happened[rules.Rounds]++
	winner := rules.Red
	switch cmp.Or(cmp.Compare(alive[rules.Red], alive[rules.Blue]), cmp.Compare(strength[rules.Red], strength[rules.Blue])) {
	case 0:
		return
	case -1:
		winner = rules.Blue
	}
	m.status.Round.Winner = winner
	m.status.TeamFrags[winner-rules.Red]++
	for _, s := range m.Seats {
		if s.Team == winner && s.Health > 0 {
			s.Stats.RoundsSurvived++
		}
	}
}
