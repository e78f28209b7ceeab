package game

import "hindsight/game/rules"

// freeForAll is everyone against everyone. The other modes embed it, and replace what they do differently.
type freeForAll struct{}

func (freeForAll) describe() Mode {
	return Mode{Name: "ffa", Title: "Free-for-all", Label: "Free for all", About: "Everyone against everyone."}
}

func (freeForAll) arms() arms {
	return arms{spawnBullets: 100, bulletDamage: rules.Machinegun.Spec().Damage}
}

func (freeForAll) teamFor(*Match, *Seat) rules.Team { return rules.Free }

func (freeForAll) queuePlace(*Match, *Seat) int { return 0 }

func (freeForAll) lead(m *Match) (best int, tied bool) {
	first := true
	for _, s := range m.Seats {
		if !s.Spectating() && !s.Dummy && (first || s.frags >= best) {
			best, tied, first = s.frags, !first && s.frags == best, false
		}
	}
	return best, tied
}

func (freeForAll) needsOpponent() bool { return false }
