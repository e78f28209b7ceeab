package rules

import (
	"strconv"

	"hindsight/maps"
)

// Award is something that a player did best in a match.
type Award uint8

// The awards.
const (
	Marksman Award = iota
	HeavyHitter
	Unstoppable
	Collector
	Runner
	Keeper
	Survivor
	Awards
)

// String returns the award's name.
func (a Award) String() string {
	return [...]string{"Marksman", "Heavy hitter", "Unstoppable", "Collector", "Runner", "Keeper", "Survivor", "none"}[min(a, Awards)]
}

// Figure words a Merit.
func (a Award) Figure(merit int) string {
	plural := "s"
	if merit == 1 {
		plural = ""
	}
	unit := [...]string{
		"% accuracy", " damage", " frags in one life", " major item" + plural, " captured",
		" flag" + plural + " saved", " round" + plural + " survived", "",
	}[min(a, Awards)]
	return strconv.Itoa(merit) + unit
}

// Merit returns the figure that the award goes by, or 0 for a player who has done too little for it.
func (a Award) Merit(s *Stats) int {
	const leastShots, leastStreak = 20, 3
	switch total := s.Total(); {
	case a == Marksman && total.Shots >= leastShots:
		return total.Accuracy()
	case a == HeavyHitter:
		return total.Damage
	case a == Unstoppable && s.Streak >= leastStreak:
		return s.Streak
	case a == Collector:
		return s.Items[maps.MegaHealth] + s.Items[maps.YellowArmour] + s.Items[maps.RedArmour] + s.Items[maps.Quad]
	case a == Runner:
		return s.Captures
	case a == Keeper:
		return s.Returns + s.CarrierFrags
	case a == Survivor:
		return s.RoundsSurvived
	}
	return 0
}

// AwardSet is a set of awards.
type AwardSet uint32

// Has tells whether a is in the set.
func (s AwardSet) Has(a Award) bool { return s&(1<<a) != 0 }
