package game

import (
	"cmp"
	"slices"

	"hindsight/game/frame"
	"hindsight/game/rules"
)

// Results returns what each player has done so far, best first and without the names. Those who tie for an award share it.
func (m *Match) Results() []frame.Result {
	var results []frame.Result
	for _, s := range m.Seats {
		if !s.Spectating() && !s.Dummy {
			results = append(results, frame.Result{ID: s.ID, Team: s.Team, Bot: s.Bot, Score: s.frags, Deaths: s.Deaths, Stats: s.Stats})
		}
	}
	slices.SortStableFunc(results, func(a, b frame.Result) int { return cmp.Or(b.Score-a.Score, a.Deaths-b.Deaths) })
	for award := range rules.Awards {
		best := 1
		for i := range results {
			best = max(best, award.Merit(&results[i].Stats))
		}
		for i := range results {
			if award.Merit(&results[i].Stats) == best {
				results[i].Awards |= 1 << award
			}
		}
	}
	return results
}
