package game

import (
	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
)

// freeForAll is everyone against everyone. The other modes embed it, and replace what they do differently.
type freeForAll struct{}

func (freeForAll) describe() Mode {
	return Mode{Name: "ffa", Title: "Free-for-all", Label: "Free for all", About: "Everyone against everyone.", Limit: "fraglimit"}
}

func (freeForAll) arms() arms {
	a := arms{health: 125, bulletDamage: rules.Machinegun.Spec().Damage}
	a.ammo[rules.Gauntlet], a.ammo[rules.Machinegun] = rules.Endless, 100
	return a
}

func (freeForAll) limit(v *config.Server) int { return v.FragLimit }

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

func (freeForAll) spawnPoints(m *Match, _ *Seat) []maps.Spawn { return m.Map.Spawns }

func (freeForAll) admits(*Match) bool { return true }

func (freeForAll) harms(*Match, *Seat, injury) bool { return true }

func (freeForAll) start(*Match)                 {}
func (freeForAll) advance(*Match)               {}
func (freeForAll) moved(*Match, *Seat)          {}
func (freeForAll) removed(*Match, *Seat, *Seat) {}
func (freeForAll) fragged(*Match, *Seat, int)   {}
