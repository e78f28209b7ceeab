//go:build long

package bots_test

import (
	"testing"
	"time"

	"hindsight/game/bot"
)

func TestInTenMinutesNoBotIsStuckAndEveryItemIsTaken(t *testing.T) {
	for seed := range uint64(2) {
		tourMaps(t, 10*time.Minute, 0, seed+1)
	}
}

func TestEachSkillBeatsTheOneBelow(t *testing.T) {
	for lower := bot.Beginner; lower < bot.Expert; lower++ {
		if kills := duel(t, lower, lower+1, 20*time.Minute); kills[1] <= kills[0] {
			t.Errorf("skill %d against %d ended %v", lower, lower+1, kills)
		}
	}
}
